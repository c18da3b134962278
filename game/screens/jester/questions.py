"""What the player is asked before a move that they may regret."""

from game.rules.jester import previews, whims
from game.rules.jester.actions import Action, Play, Retire, Use
from game.rules.jester.model import View
from game.rules.jester.previews import CardChange
from game.screens.jester import wording
from game.screens.jester.selection import known_preview
from game.screens.table import Question
from game.ui.text import figure

_RETIRE = Question(
    "Retire?", "The run ends here, as a win. You cannot come back for the encore.", "Retire", "Not Yet"
)


def question_before(view: View, action: Action) -> Question | None:
    """Of a legal move that does not lose at once."""
    if isinstance(action, Retire):
        return _RETIRE
    preview = known_preview(view, action) if isinstance(action, Play) else None
    if whims.would_break(view, action, preview) and view.wager:
        text = f"You promised the King: {wording.whim_rule(view, view.wager)} {whims.stakes_text(view)}"
        return Question("Break the Whim?", text, "Break It", "Choose Again")
    if preview and preview.low.void:
        forecast = wording.forecast(view, preview, with_score=True)
        return Question(
            "Void Hand", f"{forecast} It will still cost you a hand.", "Play Anyway", "Choose Again"
        )
    if isinstance(action, Use):
        regrets = wording.joined(*(_regret(view, change) for change in previews.card_changes(view, action)))
        return Question("Use This Decree?", regrets, "Use Anyway", "Choose Again") if regrets else None
    return None


def question_before_losing(view: View, action: Action) -> Question:
    return Question.losing(_how_it_loses(view, action))


def _how_it_loses(view: View, action: Action) -> str:
    if isinstance(action, Play) and view.hands == 1:
        cause = (
            f"This is your last hand, and it cannot score the {figure(view.target - view.score)} you need."
        )
    else:
        cause = "That would leave you with no cards, and there are none to draw."
    if view.act < view.ruleset.acts:
        return f"{cause} The run would end here."
    return f"{cause} The encore would end here, though the win stays yours."


def _regret(view: View, change: CardChange) -> str:
    before, after = change.before, change.after
    if after is None:
        return ""
    if change.wraps:
        return f"Nothing is higher than an Ace: the {before.name} would drop to the {after.name}."
    if lost := change.lost_enhancement:
        name = view.ruleset.enhancements[lost].name
        return f"The {before.name} would stop being {name}, and be the {wording.full_name(view, after)}."
    if change.is_idle:
        return f"The {wording.full_name(view, before)} would stay as it is."
    return ""
