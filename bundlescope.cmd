@echo off
rem Runs Bundlescope on Windows, from the portable archive or from a checkout, which it builds when needed.
rem It takes the JDK 25 in JAVA_HOME, or else the one on the PATH. BUNDLESCOPE_JAVA_OPTS adds options for the JVM.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" --list-modules 2>nul | findstr /r "^java.base@2[5-9] ^java.base@[3-9][0-9]" >nul || goto no_jdk

set "build=%~dp0app"
set "options=%~dp0app\jvm.options"
if not exist "%~dp0pom.xml" goto run

set "build=%~dp0app\target"
set "options=%~dp0scripts\lib\jvm.options"
pushd "%~dp0"
powershell -NoProfile -Command "$built = (Get-Item app/target/built -ErrorAction Ignore).LastWriteTime; $sources = Resolve-Path */src/main, renderer/*/src/main | Get-ChildItem -Recurse; $sources += Get-Item pom.xml, */pom.xml, renderer/*/pom.xml; exit [int](-not $built -or ($sources | Where-Object LastWriteTime -gt $built))" <nul && goto built
echo bundlescope: building; the first time takes a few minutes. 1>&2
del /q app\target\built app\target\*.jar 2>nul
rmdir /s /q app\target\lib app\target\javafx 2>nul
call .\mvnw.cmd -B -q -Dquick -Dmaven.test.skip package 1>&2 <nul || exit /b 2
type nul >app\target\built
:built
popd

:run
"%java%" "@%options%" --module-path "%build%\javafx\win" -cp "%build%\*;%build%\lib\*" %BUNDLESCOPE_JAVA_OPTS% bundlescope.app.Main %*
exit /b %errorlevel%

:no_jdk
echo bundlescope: this needs a JDK 25 or later. Install one, such as Temurin 25, or set JAVA_HOME to it. 1>&2
exit /b 2
