"""The reasons that the best bot gives. Every figure in them comes from the move's preview."""

from game.rules.leaf_crown.model import DiscardPreview, View
from game.rules.leaf_crown.preview import is_doomed
from game.rules.leaf_crown.ruleset import Goal
from game.rules.leaf_crown.turn import Turn


def attack_reason(view: View, plan: Turn, *, blooms: bool = False) -> str:
    gains = [f"fells {view.enemy.mention}" if plan.fell else f"deals {plan.damage}"]
    if plan.recruits != view.recruits:
        gains = [f"fells {view.enemy.mention} exactly", "gains a recruit"]
    if plan.ruleset.goal is Goal.SCORE:
        gains.append(f"scores {plan.score - view.score:,}")
    doomed = is_doomed(plan)
    if not doomed:
        gains += _lasting_gains(view, plan)
    subject = f"This {plan.combo.name}" if plan.combo.is_named else "This play"
    if blooms:
        subject += ", as a Bloom,"
    *first, last = gains
    reason = f"{subject} {', '.join(first)} and {last}." if first else f"{subject} {last}."
    return f"No attack can save the run. {reason}" if doomed else reason


def _lasting_gains(view: View, plan: Turn) -> list[str]:
    gains = []
    if plan.shielded:
        gains.append(f"adds {plan.shielded} to your shield")
    if count := len(plan.recovered):
        gains.append("wins back 1 card" if count == 1 else f"wins back {count} cards")
    if not plan.fell and not plan.owed and view.shield < view.blow:
        gains.append("leaves nothing to defend")
    if plan.owed and view.intent:
        gains.append(f"leaves {plan.owed} to pay")
    return gains


def defence_reason(view: View, plan: DiscardPreview) -> str:
    if plan.owed and view.deck:
        return f"Your whole hand cannot cover {view.owed}, so give it all up and draw again."
    if plan.owed:
        return f"Your whole hand cannot cover {view.owed}, and the deck is empty."
    if plan.loses:
        return f"Covering {view.owed} takes your last cards, and loses the run."
    if spare := plan.value - view.owed:
        return f"This covers {view.owed} with {spare} to spare, and keeps your most useful cards."
    return f"This covers {view.owed} exactly, and keeps your most useful cards."
