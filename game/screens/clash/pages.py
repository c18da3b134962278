"""The pages that a tap opens to explain something: a card, a player, a deck and the Gauntlet's road."""

from collections import Counter

from game.art.palette import GOLD, GOLD_LIGHT, MUTED
from game.rules.clash.lineup import courtier_of, deck_list, hardships, house_of
from game.rules.clash.model import View
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.heroes import portrait
from game.screens.clash.art.looks import PANEL
from game.screens.clash.figures import Figures, sentences
from game.screens.clash.reading import thumbnail
from game.screens.clash.road import draw_road, road_of
from game.screens.clash.wording import CardInfo, glossary, info_of, listed_info, particulars
from game.ui.flow import Flow
from game.ui.geometry import CARD
from game.ui.panel import Page
from game.ui.text import counted

_CARD_WIDTH = 120


def card_page(view: View, info: CardInfo) -> Page:
    """With each of its keywords, and any card that it makes."""
    made = [listed_info(view, card.id) for card in info.card.named_cards]

    def content(flow: Flow) -> None:
        _card_entry(flow, info)
        for meaning in dict.fromkeys(line for each in (info, *made) for line in glossary(each.card)):
            flow.text(meaning, GOLD_LIGHT)
        for each in dict.fromkeys(made):
            _card_entry(flow, each)

    return Page(info.face.short_name, content, fill=PANEL)


def _card_entry(flow: Flow, info: CardInfo) -> None:
    if info.card.kind in ("power", "rule"):
        picture = thumbnail(52, info)
    else:
        picture = card_face(_CARD_WIDTH, _CARD_WIDTH / CARD, info.look, info.face)
    flow.entry(picture, info.face.name, f"{particulars(info.face)} {info.card.text}".strip())


def player_page(view: View, figures: Figures) -> Page:
    seat, sitter = figures.identity.seat, figures.identity.sitter
    side, house, courtier = view.sides[seat], house_of(view, seat), courtier_of(view)
    lasting = [info_of(view, card) for card in (side.power, *side.rules) if card is not None]

    def content(flow: Flow) -> None:
        if seat and courtier and (view.gauntlet or view.options.twist):
            title, about = courtier.manner.name, courtier.manner.text
        else:
            title, about = (f"House {house.name}", house.plan) if house else (sitter.name, "")
        figures_said = " ".join(sentences(figures._replace(power=None)))
        flow.entry(portrait(64, 79, sitter.face), title, about or figures_said)
        for info in lasting:
            _card_entry(flow, info)
        for meaning in dict.fromkeys(line for info in lasting for line in glossary(info.card)):
            flow.text(meaning, GOLD_LIGHT, 15)
        if about:
            flow.text(figures_said, MUTED, 15)

    return Page(sitter.name, content, fill=PANEL)


def deck_page(view: View) -> Page:
    """The list is no secret, and the order of the cards is never shown."""
    cards, side = view.options.ruleset.cards, view.sides[view.seat]
    deck = Counter(deck_list(view, view.seat))
    rows = [(listed_info(view, id), deck[id]) for id in sorted(deck, key=lambda id: (cards[id].cost, id))]
    summary = f"{counted(deck.total(), 'card')}"
    summary += "." if view.ending else f", with {len(side.deck)} left to draw."

    def content(flow: Flow) -> None:
        flow.text(summary, MUTED)
        flow.each(_deck_row, rows)

    return Page("Your Deck", content, fill=PANEL)


def _deck_row(flow: Flow, row: tuple[CardInfo, int]) -> None:
    info, copies = row
    title = info.face.short_name if copies == 1 else f"{info.face.short_name} ×{copies}"
    flow.entry(card_face(66, 78, info.look, info.face), title, info.card.text or particulars(info.face))


def road_page(view: View) -> Page:
    ruleset, road = view.options.ruleset, road_of(view)
    assert road

    def content(flow: Flow) -> None:
        draw_road(flow.scene, flow.take(56), road)
        flow.text(road.words, MUTED)
        for place, courtier in enumerate(ruleset.courtiers):
            house, power = ruleset.houses[courtier.house].name, courtier.power
            about = f"House {house}. {courtier.manner.text} {power.title}: {power.text}"
            is_beaten = place < road.won
            picture = portrait(52, 64, courtier.id, road.mood(place))
            flow.entry(
                picture, courtier.name, "Beaten." if is_beaten else about, MUTED if is_beaten else GOLD
            )
        flow.heading(f"Difficulty {view.options.difficulty}")
        for rule in hardships(view.options):
            flow.text(f"{rule.name}: {rule.text}")

    return Page("The Road", content, fill=PANEL)
