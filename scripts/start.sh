#!/bin/sh
# What the Mac and Linux launchers do. Python 3.13 is the newest that has Numba on every computer.
cd "$(dirname "$0")/.." || exit
stop() { printf 'Press Enter to close. '; read -r _; exit 1; }
if .venv/bin/python run.py is-set-up 2>/dev/null; then .venv/bin/python run.py "$@" || stop; exit; fi

echo "Wartable needs to download uv (from astral.sh), Python and some libraries: about 200 MB."
printf 'Download them now? Type y or n, and press Enter: '
read -r answer
case $answer in [yY]*) ;; *) echo "Nothing was downloaded."; exit 1 ;; esac
installer=https://astral.sh/uv/0.14.0/install.sh
.uv/uv --version 2>/dev/null || { curl -LsSf $installer || wget -qO- $installer; } | UV_UNMANAGED_INSTALL="$PWD/.uv" sh
[ -x .uv/uv ] || { echo "The download failed. Check the internet, and start again."; stop; }
.uv/uv run --no-project --isolated --managed-python --python 3.13 run.py "$@" || stop
