"""Fuzz targets: any bytes must give a run that plays, or one plain sentence.

Blind changes rarely get past JSON or a checksum, so most inputs are read as a list of edits to one
of the frozen examples, made before it is encoded again.
"""

import json
from functools import cache
from itertools import islice
from pathlib import Path

from game.rules import rules_of
from game.runs import UnreadableError, export_run
from game.runs.link_text import find_payload, fragment_of, rider_query, short_fragment
from tests.runs.helpers import FakeStorage, assert_plain, imported

FROZEN = Path(__file__).parent / "frozen"
ODD = [
    None,
    True,
    False,
    "",
    "x",
    "\ud800",
    [],
    {},
    [[]],
    1.5,
    -1,
    0,
    1,
    2,
    5,
    13,
    52,
    64,
    999,
    2**52,
    "9" * 400,
]


@cache
def examples(pattern):
    return [path.read_text(encoding="utf-8") for path in sorted(FROZEN.glob(pattern))]


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def edited(text, edits):
    """Every five bytes choose a place in the JSON, a way to change it, and a value."""
    data = json.loads(text)
    for start in range(0, min(len(edits), 20) - 4, 5):
        if not (spots := list(places(data))):
            break
        high, low, way, first, second = edits[start : start + 5]
        (inner, key), (donor, gift) = (
            spots[n % len(spots)] for n in (high * 256 + low, first * 256 + second)
        )
        if way % 5 == 0:
            del inner[key]
        elif way % 5 == 1 and isinstance(inner, list):
            inner.insert(key, json.loads(json.dumps(inner[key])))
        elif way % 5 == 2 and type(inner[key]) is int:
            inner[key] += first % 9 - 4
        else:
            inner[key] = json.loads(json.dumps(donor[gift] if way % 5 == 3 else ODD[first % len(ODD)]))
    return json.dumps(data)


def spliced(content, edits):
    content = bytearray(content)
    for start in range(0, len(edits) - 3, 4):
        high, low, length, byte = edits[start : start + 4]
        place = (high * 256 + low) % (len(content) + 1)
        content[place : place + length % 2] = bytes([byte]) * (length // 2 % 2)
    return bytes(content)


def exercise(run):
    """What a table does with a run."""
    rules = run.rules
    rules.stages(run.state)
    export_run(run)
    if not run.outcome:
        actions = list(islice(rules.actions(run.view()), 60))
        assert actions, "a dead end"
        for action in actions[::12]:
            rules.preview(run.view(), action)
            rules.summary(rules.apply(run.state, action)[0])


def import_it(content):
    try:
        found = imported(content)
    except UnreadableError as error:
        assert_plain(str(error))
        return False
    for run in found.runs + ([found.challenge] if found.challenge else []):
        exercise(run)
    vault = FakeStorage().vault()
    vault.take(found)
    imported(vault.export())
    return True


def resume_it(game, text):
    storage = FakeStorage()
    storage.texts[f"data/run/{game}"] = text
    if run := storage.vault().load(rules_of(game)):
        exercise(run)
    else:
        assert text in storage.texts.values()  # held if it is damaged, and left in place if it is newer
    return bool(run)


def saves(data):
    """Whether the input was accepted."""
    way, choice, edits = *data[:2].ljust(2, b"\0"), data[2:]
    if way % 8 == 0:
        return import_it(edits)
    if way % 8 > 3:  # a stored save is trusted without a replay, so its snapshot reaches the rules
        stored = examples("*/save-*.json")
        text = stored[choice % len(stored)]
        return resume_it(json.loads(text)["runs"][0]["game"], edited(text, edits))
    exports = examples("*/*.json")
    text = exports[choice % len(exports)]
    return import_it(spliced(text.encode(), edits) if way % 8 == 1 else edited(text, edits))


def links(data):
    way, choice, edits = *data[:2].ljust(2, b"\0"), data[2:]
    frozen = examples("*/link-*.txt")
    link = frozen[choice % len(frozen)].strip()
    if way % 8 < 2:
        return import_it(spliced(link.encode(), edits) if way % 8 else b"#r=" + edits)
    head, _, body = find_payload(link).content.partition(b"\0")
    head, body = (edited(head, edits).encode(), body) if way % 8 < 5 else (head, spliced(body, edits))
    return import_it(fragment_of(head + b"\0" + body))


def flipped(content, edits):
    """A challenge is packed in bits, so one changed bit reaches further than a changed byte."""
    number = int.from_bytes(content)
    for place in range(0, min(len(edits), 6) - 1, 2):
        number ^= 1 << int.from_bytes(edits[place : place + 2]) % (8 * len(content))
    return number.to_bytes(len(content))


def challenges(data):
    way, choice, edits = *data[:2].ljust(2, b"\0"), data[2:]
    frozen = examples("*/challenge-*.txt")
    link = frozen[choice % len(frozen)].strip()
    if way % 8 < 2:
        return import_it(spliced(link.encode(), edits) if way % 8 else short_fragment("c", edits[:500]))
    payload = find_payload(link)
    content = (spliced if way % 8 == 2 else flipped)(payload.content, edits[:500])
    return import_it(rider_query(payload.rider) + short_fragment("c", content))


TARGETS = {"saves": saves, "links": links, "challenges": challenges}
