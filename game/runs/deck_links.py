"""A deck as a short link: its name, a zero byte, and then its cards as their game writes them."""

from game.rules.registry import rules_of
from game.runs.address import DECK
from game.runs.decks import DECK_GAME, Deck, clean_deck_name
from game.runs.limits import UnreadableError
from game.runs.link_text import Payload, short_fragment


def link_to_deck(name: str, code: bytes, site: str = "") -> str:
    return site + short_fragment(DECK, clean_deck_name(name).encode() + b"\0" + code)


def read_deck(link: Payload) -> Deck:
    name, _, code = link.content.partition(b"\0")
    try:
        house, cards = rules_of(DECK_GAME).read_deck(code)
    except ValueError as error:
        raise UnreadableError(f"This deck cannot be played. {error}") from None
    return Deck(name=clean_deck_name(name.decode(errors="replace")), house=house, cards=cards)
