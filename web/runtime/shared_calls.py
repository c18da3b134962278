"""Sends all of a module's calls by pointer through one small function for each signature.

Chromium guesses where each such call will go. When a guess proves wrong it throws away the optimised code
of the whole function, and for Python's interpreter loop that costs a third of a second each time.
A call that every caller shares goes to too many places for a guess.

The Makefile runs this on the module's text: python3.13 shared_calls.py MODULE.wat
"""

import re
import sys
from pathlib import Path

_CALL = re.compile(r"call_indirect \(type \$(\w+)\)")
_TYPE = re.compile(r"^ \(type \$(\w+) \(func(?: \(param ([^)]*)\))?( \(result [^)]*\))?\)\)$", re.MULTILINE)
# Chromium copies a function of up to 500 bytes into its callers, and its guesses would go with it.
_PADDING = "(drop (i32.const 0))" * 200


def share_calls(module: str) -> str:
    called = set(_CALL.findall(module))
    functions = [_shared_call(*signature) for signature in _TYPE.findall(module) if signature[0] in called]
    body = _CALL.sub(r"call $by_pointer_\1", module).rstrip().removesuffix(")")
    if "call_indirect" in body or len(functions) != len(called):
        sys.exit(
            "shared_calls.py cannot read the calls in this text. Has Binaryen changed how it writes them?"
        )
    return f"{body}{''.join(functions)})\n"


def _shared_call(name: str, parameters: str, result: str) -> str:
    """It takes the pointer last, as `call_indirect` does."""
    taken = [*parameters.split(), "i32"]
    passed = " ".join(f"(local.get {place})" for place in range(len(taken)))
    head = f"func $by_pointer_{name} (param {' '.join(taken)}){result}"
    return f" ({head} {_PADDING} (call_indirect (type ${name}) {passed}))\n"


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(share_calls(path.read_text()))
