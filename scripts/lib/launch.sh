# shellcheck shell=bash
# How a build is laid out and started, for the launchers and the packages.
# A build is a folder with jvm.options, the jars in lib, and JavaFX's in javafx/PLATFORM.

# Copies what Maven has made in the checkout $1 to the folder $2.
lay_out() {
  mkdir -p "$2"
  cp -R "$1"/app/target/{lib,javafx} "$1/scripts/lib/jvm.options" "$2"
  cp "$1"/app/target/*.jar "$2/lib"
}

# Prints a name for the contents of some files.
hash_of() {
  cat "$@" | cksum | tr ' ' -
}

# Sets `platform` to JavaFX's name for the system that the JDK is for.
find_platform() {
  platform=linux
  [[ $OSTYPE != darwin* ]] || platform=mac
  [[ $(<"$JAVA_HOME/release") != *'OS_ARCH="aarch64"'* ]] || platform+=-aarch64
}

# Sets `java` to the command that starts the JVM on the build in a folder.
java_for() {
  # An AOT cache fits one order of the jars, whatever the user's locale.
  local platform jars IFS=: LC_ALL=C
  jars=("$1"/lib/*.jar)
  java=("$JAVA_HOME/bin/java" "@$1/jvm.options" -cp "${jars[*]}")
  # The image's runtime has JavaFX linked in.
  if [[ -d $1/javafx ]]; then
    find_platform
    java+=(--module-path "$1/javafx/$platform")
  fi
}

# Makes the AOT cache $2 for the build in $1, which halves the time to start. The program runs without one too.
# The JVM runs a cache of old code without a word, so its name must change with the jars and the JDK.
train() {
  local scratch=$2.$$
  java_for "$1"
  mkdir -p "$scratch"
  if "${java[@]}" "-XX:AOTCacheOutput=$scratch/aot" bundlescope.app.Training "$scratch" </dev/null &&
    [[ -f $scratch/aot ]]; then
    mv "$scratch/aot" "$2"
  fi
  rm -rf "$scratch"
}

# Becomes the build in $1, with the AOT cache $2 if there is one. The other arguments are the program's.
launch() {
  java_for "$1"
  [[ ! -f $2 ]] || java+=("-XX:AOTCache=$2")
  shift 2
  # In these commands the optimising compiler would take a core and never pay it back.
  case ${1:-} in
    check | pixel | export | samples | schema | capture-script | doctor | completion) java+=(-XX:TieredStopAtLevel=1) ;;
  esac
  # Recent lavapipe maps a page for each descriptor set, and crashes at the kernel's limit of mappings, often 65,530.
  # When addresses are handed out upwards, as its pages are, the kernel joins those mappings into one.
  if [[ $OSTYPE == linux* ]] && setarch -L true 2>/dev/null; then
    java=(setarch -L "${java[@]}")
  fi
  # shellcheck disable=SC2086 # The user's options are meant to be split into words.
  exec "${java[@]}" ${BUNDLESCOPE_JAVA_OPTS:-} bundlescope.app.Main "$@"
}

# The JVM cannot open a path with an accent under an ASCII locale.
if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]]; then
  export LC_ALL=C.UTF-8
fi
