"""A link's bytes as text that chats leave alone, and back from whatever a chat has made of it."""

import binascii
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.runs.address import CHALLENGE, LINK_KINDS, REPLAY, unquote
from game.runs.documents import refusing
from game.runs.limits import MAX_LINK, MAX_UNPACKED, UnreadableError
from game.runs.short_text import CHANGED, CutShortError, read_short, write_short
from game.runs.text import tidied
from game.runs.upgrades import check_version, version

# Base64 without its two signs, which Markdown would read. "Z" comes first, as the others bring more.
_ESCAPES = {"Z": "Z0", "+": "Z1", "/": "Z2"}
_GROUP = 64  # characters between hyphens: some messengers do not link a very long word
# Tracking parameters may come before or after ours.
_LINK = re.compile(rf"#(?:[^#]{{0,300}}?[&?;])??([{LINK_KINDS}])=([0-9]{{1,4}})\.([A-Za-z0-9_-]*)")
_RIDER = re.compile(r"[?&;]deal=[0-9]{1,4}\.([A-Za-z0-9_-]+)")
_STUMP = re.compile(rf"#[{LINK_KINDS}]=[0-9]{{0,4}}(?![0-9A-Za-z])")
_CUT_SHORT = "This link is cut short: its end is missing."
_RIDER_REACH = 5_000  # characters before the fragment
_MAX_TRIES = 4  # a chat may show a shortened link before the whole one

# What chats, mail and web pages put in, as patterns, and what was there before.
_DRESSINGS = {
    r"\\": "",  # Markdown's escapes
    r"(?i)</?(?:wbr|br) ?/?>|&shy;|&#8203;|&ZeroWidthSpace;": "",
    r"(?i)&#0*95;|&#x5f;|&lowbar;": "_",
    r"(?i)&#0*45;|&#x2d;|[\u2010-\u2012\u2212]": "-",
    r"(?i)&#0*35;|&#x23;|&num;": "#",
    r"(?i)&#0*61;|&#x3d;|&equals;|=3D(?=[0-9])": "=",
    rf"(?<![#&?;][{LINK_KINDS}])(?<![&?;]deal)=\r?\n": "",  # mail's soft line breaks
    r"(?i)</?(?:em|i)>|\*": "_",  # a pair of underscores, taken for emphasis
    r"(?i)</?(?:strong|b|u)>": "__",
}
# What an en dash and an em dash may have been, to programs that "improve" hyphens.
_DASHES = (("--", "---"), ("-", "--"))


class Payload(NamedTuple):
    version: int
    content: bytes
    kind: str = REPLAY
    rider: bytes = b""  # what a challenge had no room for, from the address's query


def fragment_of(content: bytes) -> str:
    packed = zlib.compress(content, 9)
    packed += bytes(3 - len(packed) % 3)  # keeps whatever follows the link out of its last group
    text = binascii.b2a_base64(packed, newline=False).decode()
    for sign, escape in _ESCAPES.items():
        text = text.replace(sign, escape)
    return f"#{REPLAY}={version()}.{_grouped(text)}"


def short_fragment(kind: str, content: bytes) -> str:
    """For content too small to gain by compression: 80 bytes make 120 characters."""
    return f"#{kind}={version()}.{_grouped(write_short(content))}"


def rider_query(content: bytes) -> str:
    return f"?deal={version()}.{_grouped(write_short(content))}"


def _grouped(text: str) -> str:
    return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))


def _ungrouped(text: str) -> str:
    return text.replace("-", "").replace("_", "")


def find_payload(text: str) -> Payload | None:
    """That of the first whole link in the text. If there are only broken ones, the first one's fault."""
    if "#" not in text and "%2" not in text:
        return None
    faults = []
    for reading in _readings(text[: 2 * MAX_LINK]):
        for match in islice(_LINK.finditer(reading), _MAX_TRIES):
            try:
                payload = _payload(match[1], int(match[2]), match[3])
                before = reading[max(0, match.start() - _RIDER_REACH) : match.start()]
                return payload._replace(rider=_rider(before)) if payload.kind == CHALLENGE else payload
            except UnreadableError as fault:
                faults.append(fault)
        if _STUMP.search(reading):
            faults.append(UnreadableError(_CUT_SHORT))
    if faults:
        raise faults[0]
    return None


def _readings(text: str) -> Iterator[str]:
    """The text as it may have been before it was sent, with no spaces."""
    text = unquote(unquote(text))  # a redirect inside a redirect encodes it twice
    for pattern, plain in _DRESSINGS.items():
        text = re.sub(pattern, plain, text)
    text = "".join(tidied(text).split())
    yield from dict.fromkeys(text.replace("\u2013", en).replace("\u2014", em) for en, em in _DASHES)


def _rider(before: str) -> bytes:
    """Nothing, if it is missing or broken: only the challenge knows whether it needs one."""
    for text in reversed(_RIDER.findall(before)):
        with suppress(ValueError):
            return read_short(_ungrouped(text))
    return b""


def _payload(kind: str, written: int, text: str) -> Payload:
    """Any words that followed the link are stuck to the end of `text`, and are ignored."""
    with refusing("link"):
        check_version(written, "link")
        if len(text) > MAX_LINK:
            raise UnreadableError(f"This link is too long: the limit is {MAX_LINK:,} characters.")
        if kind != REPLAY:
            try:
                return Payload(written, read_short(_ungrouped(text)), kind)
            except CutShortError:
                raise UnreadableError(_CUT_SHORT) from None
        if written == 1:  # base64url
            return Payload(written, _inflate(text.replace("-", "+").replace("_", "/")))
        text = _ungrouped(text).removesuffix("Z")
        for sign, escape in reversed(_ESCAPES.items()):
            text = text.replace(escape, sign)
        return Payload(written, _inflate(text))


def _inflate(base64: str) -> bytes:
    whole = base64[:-1] if len(base64) % 4 == 1 else base64  # one character alone holds no byte
    inflater = zlib.decompressobj()
    try:
        unpacked = inflater.decompress(binascii.a2b_base64(whole + "=="), MAX_UNPACKED + 1)
    except zlib.error:
        raise ValueError(CHANGED) from None
    if len(unpacked) > MAX_UNPACKED:
        raise UnreadableError(f"This link holds too much: the limit is {MAX_UNPACKED // 1000} kB unpacked.")
    if not inflater.eof:
        raise UnreadableError(_CUT_SHORT)
    return unpacked
