#!/bin/sh
start="$(dirname "$0")/scripts/start.sh"
# A file manager may give it no terminal to ask in.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$start" "$@"
  done
fi
exec sh "$start" "$@"
