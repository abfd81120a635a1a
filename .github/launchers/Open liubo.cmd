@echo off
rem Double-click this to open the workbench. Your files go in the folder my-work, beside it.
if not exist "%~dp0my-work" mkdir "%~dp0my-work"
cd /d "%~dp0my-work"
"%~dp0liubo.exe" open
if errorlevel 1 pause
