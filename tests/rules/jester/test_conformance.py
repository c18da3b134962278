from dataclasses import replace

from game.rules.jester import RULES, Options, Play
from game.rules.jester.events import CardMade, Played
from game.rules.jester.model import Phase
from tests.rules.conformance import Conformance, Entry


def cards(state):
    view = state.view
    if view.phase is Phase.SHOP:
        return tuple(card.id for card in view.deck) + view.gone
    return state.draw + view.hand + view.played + view.discarded + view.gone


def conserved(step):
    made = tuple(event.card.id for event in step.events if isinstance(event, CardMade))
    return cards(step.before) + made


def previewed(preview, step):
    if not isinstance(step.action, Play):
        assert preview is None
        return
    tally = next(event.tally for event in step.events if isinstance(event, Played))
    assert preview.low.score <= tally.score <= preview.high.score
    assert preview.low != preview.high or preview.low == tally


# Debug runs win and take at will, so even random play reaches shops, bosses and edited decks.
GAME = Entry(
    RULES,
    options=(Options(), Options("courtier", debug=True), Options("favourite")),
    cards=cards,
    conserved=conserved,
    redeal=lambda state, _, rng: replace(state, draw=rng.shuffled(state.draw), key=rng.next()),
    previewed=previewed,
    games=4,
)


class TestConformance(Conformance):
    game = GAME
