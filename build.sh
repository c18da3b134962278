#!/usr/bin/env bash
# Sets up .venv with what the command needs, then hands over to web/. See --help.
set -euo pipefail
project=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$project/.venv

if [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then
  echo "build.sh: on Windows, clone and build inside WSL. To play without it: pip install . && velvet-court play" >&2
  exit 1
fi

find_python() {
  for name in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  echo "build.sh: Python 3.11 or later is needed. Install it, or set PYTHON to it." >&2
  return 1
}

# A .venv that has been moved does not work, so its place is recorded, and it is made again.
if [[ ! -x $venv/bin/python || $(cat "$venv/place.txt" 2>/dev/null) != "$venv" ]]; then
  [[ -f $venv/place.txt ]] && rm -rf "$venv"
  python=$(find_python)
  echo "Setting up $venv"
  if ! "$python" -m venv "$venv"; then
    echo "build.sh: Python could not make a virtual environment. On Debian, install python3-venv." >&2
    exit 1
  fi
  echo "$venv" >"$venv/place.txt"
fi

export PYTHONPATH=$project
if [[ $* == --desktop ]]; then
  "$venv/bin/python" -P -m web.packages desktop
  exec "$venv/bin/python" "$project/main.py"
fi
"$venv/bin/python" -P -m web.packages build
exec "$venv/bin/python" -P -m web "$@"
