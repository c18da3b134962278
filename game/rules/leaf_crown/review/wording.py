"""Moves, and why one beats another. Every figure comes from a rehearsal by the real rules."""

from game.rules.leaf_crown import preview
from game.rules.leaf_crown.model import Action, Attack, Bloom, Discard, Graft, Take, View
from game.rules.leaf_crown.ruleset import Goal
from game.rules.leaf_crown.turn import Turn
from game.rules.phrases import listed

_MAX_NAMED = 4  # cards; more are only counted
_MAX_GAINS = 3


def describe(view: View, action: Action) -> str:
    if isinstance(action, Take):
        return f"Take {view.ruleset.heirlooms[action.heirloom].name}"
    if isinstance(action, Graft):
        return f"Graft the {view.faces[action.card].name}"
    names = [view.faces[card].name for card in action.cards]
    cards = f"the {listed(names)}" if len(names) <= _MAX_NAMED else f"{len(names)} cards"
    if isinstance(action, Discard):
        return f"Defend with {cards}" if view.owed else f"Discard {cards}"
    return f"Bloom with {cards}" if isinstance(action, Bloom) else f"Play {cards}"


def explain(view: View, better: Action, worse: Action, hint: str) -> str:
    if isinstance(better, Take):
        return hint or view.ruleset.heirlooms[better.heirloom].text
    ours = preview.rehearse(view, better)
    theirs = preview.rehearse(view, worse)
    if preview.is_doomed(theirs) and not preview.is_doomed(ours):
        return "It keeps the run alive, and the weaker move loses it."
    if isinstance(better, Attack) and (gains := _attack_gains(view, ours, theirs)):
        subject = f"This {ours.combo.name}" if ours.combo.is_named else "It"
        return f"{subject} {listed(gains[:_MAX_GAINS])}."
    if view.owed and len(ours.chosen) < len(theirs.chosen):
        return f"It covers {view.owed} with {len(ours.chosen)} of your cards, not {len(theirs.chosen)}."
    return hint or "It leaves you better cards for the turns to come."


def _attack_gains(view: View, ours: Turn, theirs: Turn) -> list[str]:
    gains = []
    if ours.fell and not theirs.fell:
        gains.append(f"fells {view.enemy.mention}")
    if len(ours.recruits) > len(theirs.recruits):
        gains.append("gains a recruit")
    if view.ruleset.goal is Goal.SCORE and ours.points > theirs.points:
        gains.append(f"scores {ours.points:,} (not {theirs.points:,})")
    elif not ours.fell and ours.damage > theirs.damage:
        gains.append(f"deals {ours.damage} (not {theirs.damage})")
    if ours.owed < theirs.owed:
        gains.append(f"leaves {ours.owed or 'nothing'} to pay (not {theirs.owed})")
    if len(ours.recovered) > len(theirs.recovered):
        gains.append(f"wins back {len(ours.recovered)} of your cards")
    if ours.shielded > theirs.shielded:
        gains.append(f"adds {ours.shielded} to your shield")
    if len(ours.chosen) < len(theirs.chosen):
        gains.append(f"spends {len(ours.chosen)} of your cards (not {len(theirs.chosen)})")
    if ours.meter > theirs.meter:
        gains.append(f"leaves the meter at {ours.meter} (not {theirs.meter})")
    return gains
