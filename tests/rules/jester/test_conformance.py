from dataclasses import replace

from game.rules.jester import RULES, Options, Play
from game.rules.jester.events import Played
from game.rules.jester.model import Phase
from tests.rules.conformance import Conformance, Entry


def cards(state):
    view = state.view
    if view.phase is Phase.SHOP:
        return tuple(card.id for card in view.deck) + view.gone
    return state.draw + view.hand + view.played + view.discarded + view.gone


def previewed(preview, step):
    if not isinstance(step.action, Play):
        assert preview is None
        return
    tally = next(event.tally for event in step.events if isinstance(event, Played))
    assert preview.low.score <= tally.score <= preview.high.score
    assert preview.low != preview.high or preview.low == tally


class TestConformance(Conformance):
    # Debug runs win and take at will, so even random play reaches shops, bosses and edited decks.
    game = Entry(
        RULES,
        options=(Options(), Options("courtier", debug=True), Options("favourite")),
        cards=cards,
        redeal=lambda state, _, rng: replace(state, draw=rng.shuffled(state.draw), key=rng.next()),
        previewed=previewed,
        games=4,
    )
