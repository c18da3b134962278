"""The page's address, read and written. `urllib` would cost more start-up than all of this."""

import re
from typing import NamedTuple

from game.host.protocol import Address
from game.rules.registry import GAMES
from game.runs.seeds import clean_seed
from game.runs.text import has_document

# A link's fragment begins with the letter of its kind, as in "#r=".
REPLAY, CHALLENGE, DECK = "r", "c", "d"
LINK_KINDS = REPLAY + CHALLENGE + DECK

_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_LINK = re.compile(rf"(^|[&?;])[{LINK_KINDS}](\\|%5[Cc])?(=|%(25)?3[Dd])")
_RESERVED = re.compile(r"[^A-Za-z0-9._~-]+|[._~]$")  # a last full stop would pass for a sentence's
_PASTED_QUERY = r"""\?((?:[^\s#<>"?]{0,999}&)?game=[^\s#<>"\]]{0,999})"""
_PASTED_LINK = rf"[#&?;]r=|#[{LINK_KINDS}]="
_AFTER_AN_ADDRESS = ".,;:!?)'`*_~|\u2019\u201d\u2026\u3002\xbb"


class Place(NamedTuple):
    """Where an address leads. What was wrong with it is left out, and told in `problem`."""

    game: str | None = None
    seed: str | None = None
    debug: bool = False
    link: str | None = None  # for `read`
    problem: str | None = None
    is_challenge: bool = False  # the player's own run may have the same seed


def unquote(text: str) -> str:
    return _ESCAPES.sub(lambda match: bytes.fromhex(match[0].replace("%", "")).decode(errors="replace"), text)


def place_of(address: Address) -> Place:
    pairs = (pair.partition("=") for pair in address.query.split("&"))
    query = {name: unquote(value.replace("+", " ")).strip() for name, _, value in pairs}
    game = query.get("game", "").lower().replace("_", "-") or None
    seed = problem = None
    try:
        seed = clean_seed(query["seed"]) if query.get("seed") else None
    except ValueError as error:
        problem = str(error)
    if game and game not in GAMES:
        game = None
        problem = "The address names a game that this court does not have."
    link = f"#{address.fragment}" if _LINK.search(address.fragment) else None
    if link and "deal" in query:
        link = f"?deal={query['deal']}{link}"
    debug = query.get("debug", "0").lower() not in ("0", "false")
    return Place(game, seed, debug, link, problem, "challenge" in query)


def pasted_place(text: str) -> Place | None:
    """Where a deal's address leads, among whatever a chat has put around it. None if there is none."""
    text = text.replace("\\", "").replace("&amp;", "&")
    match = re.search(_PASTED_QUERY, text)
    if not match or has_document(text) or re.search(_PASTED_LINK, unquote(text)):
        return None
    return place_of(Address(match[1].rstrip(_AFTER_AN_ADDRESS)))


def address_of_link(link: str) -> Address:
    """Of a link that names no site."""
    query, _, fragment = link.partition("#")
    return Address(query.removeprefix("?"), fragment)


def address_of(
    game: str | None, seed: str | None = None, *, debug: bool = False, is_challenge: bool = False
) -> Address:
    parts = [f"game={game}"] if game else []
    if seed:
        parts.append("seed=" + _RESERVED.sub(lambda match: "%" + match[0].encode().hex("%").upper(), seed))
    if is_challenge:
        parts.append("challenge")
    return Address("&".join([*parts, "debug"] if debug else parts))
