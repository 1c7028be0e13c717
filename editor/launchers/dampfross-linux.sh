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

# A name on the PATH may be too old, or a version manager's stub. If none will do, launch.py says so.
# 3.12 comes first, since launch.py asks for it where a newer one lacks a library.
for python in python3.12 python3 python3.14 python3.13 python3.11 python3; do
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
done
"$python" "$here/launch.py" "$@" && exit
if [ -t 0 ]; then
  printf '[Enter] '
  read -r _
fi
exit 1
