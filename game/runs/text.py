"""Finds the JSON in a file or in pasted text, however it was saved or sent."""

import json
import re
from typing import Any

from game.rules.codec import MAX_DIGITS
from game.runs.limits import MAX_BYTES, MAX_DEPTH, MAX_VALUES, UnreadableError
from game.runs.seeds import UNSEEN

FORMAT = "velvet-court"
_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_OPENING = re.compile(r'\{\s*"')
_SQUARED = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_BREAKS = re.compile(r"[\r\n]+(?:> ?)*")
_TYPOGRAPHY = {"“": '"', "”": '"', "„": '"', "\xa0": " ", "\0": ""}
_CUT_SHORT = "This save is cut short: its end is missing."
_BROKEN = "This save is damaged: its JSON breaks at line {}, column {}."
_MAX_TRIES = 8  # the chat around an export may have braces of its own


def decoded(content: bytes | str) -> str:
    if len(content) > MAX_BYTES:
        raise UnreadableError(f"This is too large to be a save: the limit is {MAX_BYTES // 10**6} MB.")
    if isinstance(content, str):
        return content
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:  # an editor's own code page, or a file cut short: a save itself is ASCII
        return content.decode("latin-1")


def tidied(text: str) -> str:
    """Without what mail and chat programs add: line wraps, quote marks, curly quotes, unseen spaces."""
    for sign, plain in _TYPOGRAPHY.items():
        text = text.replace(sign, plain)
    if not text.isascii():
        text = re.sub(UNSEEN, "", text)
    return _BREAKS.sub("", text)


def has_document(text: str) -> bool:
    return bool(_MARK.search(tidied(text)))


def parse(text: str) -> Any:
    """JSON with nothing around it."""
    _unclosed(text)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError:
        raise ValueError("its JSON is broken") from None


def find_document(text: str) -> dict[str, Any]:
    if sum(map(text.count, ',[]{}"“”„')) > MAX_VALUES:
        raise UnreadableError("This holds far more entries than any save does.")
    try:
        return _find(text)
    except UnreadableError:
        if (tidy := tidied(text)) != text and _MARK.search(tidy):
            try:
                return _find(tidy)
            except UnreadableError:
                if not _MARK.search(text):  # otherwise the first message has the true line numbers
                    raise
        raise


def _find(text: str) -> dict[str, Any]:
    if len(_MARK.findall(text)) > 1:
        raise UnreadableError("This holds more than one save: import them one at a time.")
    fault = "This is not a Velvet Court save or replay link."
    end = 0
    longest = 0  # the fault that is told is that of the JSON which got furthest
    for _ in range(_MAX_TRIES):
        if not (opening := _OPENING.search(text, end)):
            break
        start = opening.start()
        unclosed = _unclosed(text[start:])
        try:
            data, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            end = max(error.pos, start + 1)
            if end - start > longest:
                longest = end - start
                fault = _CUT_SHORT if unclosed else _BROKEN.format(error.lineno, error.colno)
        else:
            if data.get("format") == FORMAT:
                return dict(data)
    raise UnreadableError(fault)


def _unclosed(text: str) -> int:
    """Count the brackets left open. Deep nesting is refused before it can overflow the parser's stack."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = outside_strings.encode("ascii", "ignore").translate(_SQUARED, _NOT_BRACKETS)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > MAX_DEPTH:
        raise UnreadableError(f"This is nested more than {MAX_DEPTH} levels deep, which no save is.")
    return brackets.count(b"[")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        twice = next(key for (key, _), first in zip(pairs, [*data, None], strict=False) if key != first)
        raise UnreadableError(f"This save is damaged: it gives {twice[:40]!r} twice.")
    return data


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise UnreadableError(f"This save is damaged: a number has more than {MAX_DIGITS} digits.")
    return int(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_whole_number)
