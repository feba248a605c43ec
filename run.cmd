@echo off
rem Sets tableref up if need be, then runs it: run ARGS, or run test [PYTEST ARGS].
setlocal
set "check=import sys; sys.exit(sys.version_info < (3, 11))"

set python="%~dp0.venv\Scripts\python.exe"
%python% -I -S -c "%check%" 2>nul
if %errorlevel% equ 0 goto launch
set python=py -3
%python% -I -S -c "%check%" 2>nul
if %errorlevel% equ 0 goto launch
set python=python
%python% -I -S -c "%check%" 2>nul
if %errorlevel% equ 0 goto launch

echo tableref needs Python 3.11 or later, and none was found. Get it from https://www.python.org/downloads/ 1>&2
exit /b 2

:launch
%python% -I "%~dp0tools\launch.py" %*
exit /b %errorlevel%
