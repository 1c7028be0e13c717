@echo off
rem Double-click to open Dampfross Studio on Windows.
rem 3.12 comes first, since launch.py asks for it where a newer one lacks a library.
rem Older versions of Wine run both sides of an or, so the status is tested by itself.
set "python=py -3.12"
%python% --version >nul 2>&1
if not %errorlevel%==0 set "python=py -3"
%python% --version >nul 2>&1
if not %errorlevel%==0 set "python=python"
%python% --version >nul 2>&1
if not %errorlevel%==0 goto no_python
%python% "%~dp0launch.py" %*
if not %errorlevel%==0 pause
exit /b

:no_python
echo Dampfross Studio needs Python 3.11 or newer: https://www.python.org/downloads/
echo Dampfross Studio braucht Python 3.11 oder neuer: https://www.python.org/downloads/
pause
exit /b 1
