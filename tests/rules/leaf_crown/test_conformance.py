from dataclasses import replace

from game.rules.leaf_crown import RULES, Bloom, Discard, Graft, Mode, Options, Play, Take
from game.rules.leaf_crown.events import CardMade, Drew, Invoked, Recovered, Shielded, Struck, StruckBack
from tests.rules.conformance import Conformance, Entry


def redeal(state, seat, rng):
    met = len(state.falls) + 1
    royals = state.royals[:met] + rng.shuffled(state.royals[met:])
    return replace(state, deck=rng.shuffled(state.deck), royals=royals, rng=rng.next(), offer_rng=rng.next())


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


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def every_card(state):
    return state.deck + state.hand + state.discards + state.destroyed


def with_cards_made(step):
    return every_card(step.before) + tuple(event.edit.card for event in of_kind(CardMade, step.events))


def previewed_in_succession(preview, step):
    before, action, after, events = step
    assert preview.loses == (not after.hand and not after.won)
    if isinstance(action, Take | Graft):
        assert preview.deck == len(after.deck)
        return
    assert preview.owed == after.owed
    if isinstance(action, Discard):
        assert after.meter == before.meter - preview.cooled
        return
    assert isinstance(action, Play | Bloom)
    assert preview.total == after.score - before.score
    assert [preview.damage] == [event.damage for event in of_kind(Struck, events)]
    assert preview.falls == (len(after.falls) > len(before.falls))
    assert preview.health == (0 if preview.falls else after.health)
    assert preview.recruits == (len(after.recruits) > len(before.recruits))
    assert preview.shielded == sum(max(0, event.gain) for event in of_kind(Shielded, events))
    assert preview.recovered == sum(len(event.cards) for event in of_kind(Recovered, events))
    assert preview.drawn == sum(len(event.cards) for event in of_kind(Drew, events) if event.by_effect)
    assert set(preview.rules) == {event.name for event in of_kind(Invoked, events)}
    blows = [] if preview.falls else [StruckBack(preview.attack, preview.absorbed, preview.owed)]
    assert of_kind(StruckBack, events) == blows


class TestSuccessionConformance(Conformance):
    game = Entry(
        RULES,
        options=(Options(Mode.SUCCESSION), Options(Mode.SUCCESSION, difficulty=8)),
        cards=every_card,
        redeal=redeal,
        previewed=previewed_in_succession,
        conserved=with_cards_made,
        games=6,
    )
