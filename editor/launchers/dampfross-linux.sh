#!/bin/sh
# Double-click to open Dampfross Studio on Linux.
here=$(dirname "$(readlink -f "$0")")

# Setting up takes minutes, so a double click gets a terminal that shows it.
if [ ! -t 1 ] && [ ! -e "$here/../../.venv/dampfross-stamp" ] && [ -z "$DAMPFROSS_TERMINAL" ]; then
  export DAMPFROSS_TERMINAL=1
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && $terminal "$0" "$@" && exit
  done
fi

python=$(command -v python3.13 || command -v python3.12 || command -v python3.11 || echo python3)
"$python" "$here/launch.py" "$@" && exit
if [ -t 0 ]; then
  printf '[Enter] '
  read -r _
fi
exit 1
