#!/bin/sh
# Double-click to open Dampfross Studio on macOS. The system's own python3 may be too old.
PATH="/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin:$PATH"
# A name on the PATH may be too old, or a version manager's stub. If none will do, launch.py says so.
# 3.12 comes first, since launch.py asks for it where a newer one lacks a library.
for python in python3.12 python3 python3.14 python3.13 python3.11 python3; do
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
done
exec "$python" "$(dirname "$0")/launch.py" "$@"
