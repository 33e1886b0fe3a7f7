@echo off
setlocal
pushd "%~dp0"
if not exist run.py (echo Unzip the whole folder first: right-click it, and choose Extract All.& goto stop)
.venv\Scripts\python.exe run.py is-set-up 2>nul && (set run=.venv\Scripts\python.exe& goto start)

echo Wartable needs to download uv (from astral.sh), Python and some libraries: about 200 MB.
choice /m "Download them now"
if not "%errorlevel%"=="1" exit /b 1
set "UV_UNMANAGED_INSTALL=%cd%\.uv"
.uv\uv.exe --version 2>nul || powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/0.14.0/install.ps1 | iex"
if not exist .uv\uv.exe (echo The download failed. Check the internet, and start again.& goto stop)
rem The x64 build even on ARM, where the typesetter has none.
set run=.uv\uv.exe run --no-project --isolated --managed-python --python cpython-3.13-windows-x86_64-none

:start
%run% run.py %* && exit /b
:stop
pause
exit /b 1
