# shellcheck shell=bash
# What the launcher and the scripts need of a machine: a JDK and some system packages.
# Everything here writes to standard error, as standard output belongs to the program.

readonly JDK_VERSION=25

# Where package managers and version managers put a JDK.
JDK_FOLDERS=(/usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/*jdk* /opt/java/*
  ~/.sdkman/candidates/java/* ~/.jdks/* ~/.asdf/installs/java/* ~/.local/share/mise/installs/java/*
  {,~}/Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home)

say() {
  printf 'bundlescope: %s\n' "$*" >&2
}

has() {
  command -v "$1" >/dev/null
}

# Prints the major version of the JDK in a folder, or fails if there is none.
jdk_version() {
  local line
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  while read -r line; do
    if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]]; then
      echo "${BASH_REMATCH[1]}"
      return
    fi
  done <"$1/release"
  return 1
}

# Sets JAVA_HOME to a JDK that is new enough, whatever `java` is.
find_jdk() {
  local home version newer='' on_path=''
  if has javac; then
    on_path=$(readlink -f "$(command -v javac)")
  fi
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" "${JDK_FOLDERS[@]}"; do
    version=$(jdk_version "$home") || continue
    if ((version == JDK_VERSION)) || [[ $version -gt $JDK_VERSION && $home == "${JAVA_HOME:-}" ]]; then
      export JAVA_HOME=$home
      return
    elif ((version > JDK_VERSION)); then
      newer=${newer:-$home}
    fi
  done
  if [[ -z $newer ]]; then
    say "this needs a JDK $JDK_VERSION or later, and none was found."
    say "Install one (the package openjdk-$JDK_VERSION-jdk, or Temurin $JDK_VERSION), or set JAVA_HOME to it."
    exit 2
  fi
  export JAVA_HOME=$newer
}

has_library() {
  : "${libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null)}"
  # Without a list of the libraries there is no telling, and nothing is installed on a guess.
  [[ -z $libraries || $libraries == *"$1 "* ]]
}

# Whether Vulkan's loader would find a manifest such as icd.d/*.json.
has_manifest() {
  local folder
  for folder in /usr/share /usr/local/share /etc ~/.local/share; do
    compgen -G "$folder/vulkan/$1" >/dev/null && return
  done
  return 1
}

# Whether a need is met.
is_present() {
  case $1 in
    loader) has_library libvulkan.so.1 ;;
    driver) [[ -n ${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-} ]] || has_manifest 'icd.d/*.json' ;;
    gtk) has_library libgtk-3.so.0 ;;
    xtst) has_library libXtst.so.6 ;;
    fonts) compgen -G '/usr/share/fonts/*' >/dev/null ;;
    validation) has_manifest 'explicit_layer.d/*khronos_validation*.json' ;;
    *) has "$1" ;;
  esac
}

# Each need, and its package for apt-get, dnf, pacman and zypper.
readonly PACKAGES='
loader     libvulkan1              vulkan-loader            vulkan-icd-loader        libvulkan1
driver     mesa-vulkan-drivers     mesa-vulkan-drivers      vulkan-swrast            libvulkan_lvp
gtk        libgtk-3-0              gtk3                     gtk3                     libgtk-3-0
xtst       libxtst6                libXtst                  libxtst                  libXtst6
fonts      fonts-dejavu-core       dejavu-sans-fonts        ttf-dejavu               dejavu-fonts
validation vulkan-validationlayers vulkan-validation-layers vulkan-validation-layers vulkan-validationlayers
spirv-val  spirv-tools             spirv-tools              spirv-tools              spirv-tools
chromium   chromium                chromium                 chromium                 chromium
zip        zip                     zip                      zip                      zip
pngquant   pngquant                pngquant                 pngquant                 pngquant
shellcheck shellcheck              ShellCheck               shellcheck               ShellCheck
'

# Prints the command that installs the given needs, or fails if this system's package manager is unknown.
install_command() {
  local column install row
  if has apt-get; then
    column=1 install='apt-get install -y --no-install-recommends'
  elif has dnf; then
    column=2 install='dnf install -y'
  elif has pacman; then
    column=3 install='pacman -S --needed --noconfirm'
  elif has zypper; then
    column=4 install='zypper install -y'
  else
    return 1
  fi
  while read -ra row; do
    if [[ ${#row[@]} -gt 0 && " $* " == *" ${row[0]} "* ]]; then
      install+=" ${row[column]}"
    fi
  done <<<"$PACKAGES"
  echo "$install"
}

# Runs an install command as root. On a terminal it asks first; elsewhere it never waits for a password.
run_installer() {
  local answer as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [[ -t 0 && -t 2 ]]; then
    read -rp "Run '$1' now? [Y/n] " answer || return 1
    [[ $answer != [nN]* ]] || return 1
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  else
    ((EUID == 0)) || as_root=(sudo -n "${as_root[@]}")
  fi
  "${as_root[@]}" true 2>/dev/null || return 1
  if [[ $1 == apt-get* ]]; then
    "${as_root[@]}" apt-get update >&2 </dev/null || say "the package lists could not be updated; trying the old ones."
  fi
  # shellcheck disable=SC2086 # The command is words from the table above.
  "${as_root[@]}" $1 >&2 </dev/null
}

# Installs what is missing of the given needs, or prints the command and fails.
# With REMEMBER_REFUSAL naming a file, an install that failed or was declined is not offered again.
require_packages() {
  local need install missing=() refusal=${REMEMBER_REFUSAL:-}
  [[ $OSTYPE == linux* ]] || return 0
  for need in "$@"; do
    is_present "$need" || missing+=("$need")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! install=$(install_command "${missing[@]}"); then
    say "these are missing; install them with this system's package manager: ${missing[*]}"
    return 1
  fi
  if [[ -z $refusal ]] || ! grep -qsxF "$install" "$refusal"; then
    say "some system packages are missing, and are installed with: $install"
    run_installer "$install" && return
    [[ -z $refusal ]] || echo "$install" >>"$refusal"
  fi
  say "system packages are missing. To install them, run: sudo $install"
  return 1
}
