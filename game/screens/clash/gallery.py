"""Every card: Classic's in each theme, and the houses' with their powers and courtiers."""

from collections.abc import Iterable

from game.art.palette import MUTED
from game.rules.clash.cards import Card
from game.rules.clash.content import RULESETS
from game.rules.clash.model import Options
from game.rules.clash.themes import THEMES
from game.runs.settings import Settings
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.figures import power_mark
from game.screens.clash.art.heroes import portrait
from game.screens.clash.art.looks import look_of
from game.screens.clash.decks.faces import HOUSES, described, house_picture
from game.screens.clash.wording import particulars, printed
from game.ui.flow import Flow

_CARD = (134, 188)


def classic_gallery(flow: Flow, settings: Settings) -> None:
    for theme in THEMES:
        flow.keep(_theme, theme)


def _theme(flow: Flow, id: str) -> None:
    theme, look = THEMES[id], look_of(id)
    flow.heading(theme.title)
    pictures = []
    for card in Options(edition=RULESETS.latest_edition).ruleset.cards.values():
        face = printed(theme, card, card.cost)
        pictures.append((card_face(*_CARD, look, face), f"{face.name}. {particulars(face)} {card.text}"))
    flow.exhibit(pictures)


def houses_gallery(flow: Flow, settings: Settings) -> None:
    for house in HOUSES.houses:
        flow.keep(_house, house)
    flow.keep(_common)
    flow.keep(_courtiers)


def _cards(flow: Flow, cards: Iterable[Card]) -> None:
    flow.exhibit([(house_picture(*_CARD, card), f"{card.title}. {described(card)}") for card in cards])


def _cards_of(house: str) -> list[Card]:
    """With its tokens, and without its powers, rules and improved cards."""
    cards = [card for card in HOUSES.cards.values() if card.house == house and not card.is_improved]
    return [card for card in cards if card.kind in ("creature", "spell")]


def _house(flow: Flow, id: str) -> None:
    house = HOUSES.houses[id]
    flow.heading(house.name)
    flow.text(f"{house.plan} {house.weakness}", MUTED, 15)
    flow.entry(power_mark(52, 52, house.power.id), f"Power: {house.power.title}", house.power.text)
    flow.entry(power_mark(52, 52, house.trait.id), house.trait.title, house.trait.text)
    _cards(flow, _cards_of(id))


def _common(flow: Flow) -> None:
    flow.heading("For every house")
    _cards(flow, [HOUSES.cards[card] for card in HOUSES.common])


def _courtiers(flow: Flow) -> None:
    flow.heading("The Gauntlet")
    for courtier in HOUSES.courtiers:
        about = f"{courtier.manner.text} {courtier.power.title}: {courtier.power.text}"
        flow.entry(portrait(56, 70, courtier.id), f"The {courtier.name}", about)
    flow.heading("Their prizes and servants")
    _cards(flow, [card for card in _cards_of("") if card.id not in HOUSES.common])
