from dataclasses import replace

from game.rules.leaf_crown import RULES, Mode, Options, Play
from game.rules.leaf_crown.events import Drew
from tests.rules.conformance import Conformance, Entry


def redeal(state, seat, rng):
    met = len(state.falls) + 1
    royals = state.royals[:met] + rng.shuffled(state.royals[met:])
    return replace(state, deck=rng.shuffled(state.deck), royals=royals, rng=rng.next())


def previewed(preview, step):
    before, action, after, events = step
    assert after.owed == preview.owed
    assert preview.loses == (not after.hand and not after.won)
    if not isinstance(action, Play):
        assert after.meter == before.meter - preview.cooled
        return
    assert after.score == before.score + preview.points + preview.bounty
    assert after.score == before.score + preview.total
    assert len(after.discards) == len(before.discards) + len(action.cards) - preview.recovered
    assert preview.drawn == sum(len(e.cards) for e in events if isinstance(e, Drew) and e.by_effect)
    spent = preview.absorbed if before.options.mode == Mode.USURPER else 0
    assert after.shield == before.shield + preview.shielded - spent
    assert len(after.falls) == len(before.falls) + bool(preview.bounty)
    if not preview.bounty:
        assert after.health == before.health - preview.damage
        assert after.meter == min(100, before.meter + preview.meter)


class TestConformance(Conformance):
    game = Entry(
        RULES,
        options=(Options(), Options(Mode.USURPER)),
        cards=lambda state: state.deck + state.hand + state.discards,
        redeal=redeal,
        previewed=previewed,
        games=6,
    )
