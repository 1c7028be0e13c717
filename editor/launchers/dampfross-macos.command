#!/bin/sh
# Double-click to open Dampfross Studio on macOS. The system's own python3 may be too old.
PATH="/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin:$PATH"
python=$(command -v python3.13 || command -v python3.12 || command -v python3.11 || echo python3)
exec "$python" "$(dirname "$0")/launch.py" "$@"
