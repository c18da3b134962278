"""Positions of the Succession, and what a move in one comes to."""

from collections import Counter
from dataclasses import replace
from functools import reduce

from game.rules.leaf_crown import CARDS, RULES, Mode, Options, Play, events
from game.rules.leaf_crown.model import Ally, Edit
from game.rules.leaf_crown.position import card_ids

RULESET = Options(Mode.SUCCESSION).ruleset
ROYALS = {royal.id: place for place, royal in enumerate(RULESET.royals)}
RECRUIT = len(CARDS)  # the id of the first card that a run makes


def position(hand, royal="osric", *, difficulty=1, deck=20, fallen=0, recruit=None, **figures):
    """By default the royal is about to strike, with health to spare. The cards left over are discards."""
    held = card_ids(hand)
    rest = tuple(card for card in range(len(CARDS)) if card not in held)
    state, _ = RULES.start(Options(Mode.SUCCESSION, difficulty=difficulty), "position")
    royals = list(state.royals)
    royals[fallen] = ROYALS[royal]
    enemy = RULESET.royals[ROYALS[royal]]
    state = replace(
        state,
        hand=held,
        deck=rest[:deck],
        discards=rest[deck:],
        royals=tuple(royals),
        falls=(0,) * fallen,
        health=enemy.health,
        rounds=next(place for place, intent in enumerate(enemy.intents) if intent.id in ("strike", "heavy")),
    )
    if recruit:
        face = RULESET.royals[ROYALS[recruit]]
        edits = (Edit(RECRUIT, face.rank, face.suit),)
        state = replace(state, hand=(*held, RECRUIT), edits=edits, recruits=(Ally(RECRUIT, ROYALS[recruit]),))
    return replace(state, **figures)


def view(state):
    return RULES.view(state, 0)


def play(state, cards, kind=Play):
    return RULES.apply(state, kind(card_ids(cards)))


def totals(state, action):
    """What the move did, as figures. It also checks that the events and the preview tell the truth."""
    after, happened = RULES.apply(state, action)
    assert reduce(RULES.follow, happened, view(state)) == view(after)
    assert RULES.preview(view(state), action).owed == after.owed
    found = Counter(meter=after.meter - state.meter, shield=after.shield - state.shield)
    for event in happened:
        match event:
            case events.Struck(damage=damage):
                found["damage"] += damage
            case events.StruckBack(attack, absorbed):
                found["blow"] += attack
                found["shield"] += absorbed
            case events.Wounded(damage):
                found["wounded"] += damage
            case events.Healed(gain):
                found["healed"] += gain
            case events.Recovered(cards):
                found["won_back"] += len(cards)
            case events.Forfeited(cards):
                found["forfeited"] += len(cards)
            case events.CardsDestroyed(cards):
                found["destroyed"] += len(cards)
            case events.CardsChanged(edits):
                found["changed"] += len(edits)
            case events.CardMade():
                found["made"] += 1
    return found


def difference(plain, amended):
    return {name: amended[name] - plain[name] for name in {*plain, *amended} if amended[name] != plain[name]}
