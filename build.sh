#!/usr/bin/env bash
# Sets up .venv from the `dev` group of pyproject.toml, then hands over to web/. See --help.
set -euo pipefail
project=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$project/.venv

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

python=$(find_python)
requirements=$("$python" - "$project/pyproject.toml" <<'PYTHON'
import sys, tomllib
with open(sys.argv[1], "rb") as file:
    print(*tomllib.load(file)["dependency-groups"]["dev"], sep="\n")
PYTHON
)

# The list is recorded last, so an interrupted set-up starts again. A moved .venv does not work.
wanted="$requirements"$'\n'"# in $venv"
if [[ ! -x $venv/bin/python || $(cat "$venv/installed.txt" 2>/dev/null) != "$wanted" ]]; then
  echo "Setting up $venv"
  if ! "$python" -m venv "$venv"; then
    echo "build.sh: Python could not make a virtual environment. On Debian, install python3-venv." >&2
    exit 1
  fi
  echo "$requirements" >"$venv/wanted.txt"
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --requirement "$venv/wanted.txt"
  echo "$wanted" >"$venv/installed.txt"
fi

PYTHONPATH=$project exec "$venv/bin/python" -P -m web "$@"
