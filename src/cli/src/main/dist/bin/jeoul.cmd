@echo off
rem Runs Jeoul on the Java in JAVA_HOME, or else on the PATH. JEOUL_OPTS adds options for the JVM, such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

set "MAJOR=0"
for /f "tokens=2 delims=.+- " %%v in ('call "%JAVA%" --version 2^>nul ^| findstr /r /b /c:"[a-z]* [0-9]"') do set "MAJOR=%%v"
if %MAJOR% lss 21 (
    echo jeoul: found no Java 21 or later. Install one from https://adoptium.net, or set JAVA_HOME to it. 1>&2
    exit /b 2
)

rem Results are UTF-8, so the console must be too while they are printed.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "PAGE=%%p"
chcp 65001 >nul <nul
"%JAVA%" --enable-native-access=ALL-UNNAMED %JEOUL_OPTS% -cp "%~dp0..\lib\*" org.jeoul.cli.Jeoul %*
set "STATUS=%ERRORLEVEL%"
chcp %PAGE% >nul <nul
exit /b %STATUS%
