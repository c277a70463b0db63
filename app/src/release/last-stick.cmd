@echo off
rem Runs Last Stick on Windows, as the last-stick script does elsewhere. Try: last-stick --help
rem Paths may hold spaces, brackets, ampersands and exclamation marks, so each is quoted and there are no blocks.
setlocal DisableDelayedExpansion
set "root=%~dp0"
set "java=java.exe"
if not defined JAVA_HOME goto check
rem JAVA_HOME is often set with quotes in it.
set "java=%JAVA_HOME:"=%\bin\java.exe"

:check
rem This loads the main class and runs nothing. It fails if Java is missing or too old.
"%java%" --dry-run -jar "%root%last-stick.jar" <nul >nul
if errorlevel 1 goto nojava

rem Starts from the class-data archive, or else lists the classes for ClassArchive.java to make one from.
rem Java runs what is in the archive, so it is kept in the user's own folder.
set "classes="
if not defined LOCALAPPDATA goto run
set "cache=%LOCALAPPDATA%\last-stick\class-data"
mkdir "%cache%" 2>nul
if not exist "%cache%\" goto run
set "list=%cache%\%RANDOM%%RANDOM%.list"
set classes="-XX:DumpLoadedClassList=%list%" "-Dlaststick.classes.list=%list%"
set "archive=%cache%\classes.jsa"
if exist "%archive%" set classes="-XX:SharedArchiveFile=%archive%" "-Dlaststick.classes.archive=%archive%"

:run
rem Last Stick writes UTF-8. Without nul as its input, chcp would swallow a piped game's moves.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul 2>nul
"%java%" "@%root%config\jvm.options" %classes% %JAVA_OPTS% -jar "%root%last-stick.jar" %*
set "code=%ERRORLEVEL%"
chcp %page% <nul >nul 2>nul
exit /b %code%

:nojava
>&2 echo Last Stick needs a Java runtime, version 17 or later: install one from https://adoptium.net and point JAVA_HOME at it.
exit /b 1
