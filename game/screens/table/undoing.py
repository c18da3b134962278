"""When Undo asks first."""

from game.runs import AnyRun, Crossing, Undo
from game.screens.question import Question

_BECOMES_PRACTICE = (
    "That move showed you something new. You can go back, but this run will then set no record."
)
_BETWEEN_PLAYERS = {
    Crossing.DRAW: "That move showed cards that were hidden. Go back only if you both agree.",
    Crossing.TURN: "This goes back into the other player’s turn. Go back only if you both agree.",
}


def undo_question(run: AnyRun, has_two_players: bool) -> Question | None:
    if has_two_players:
        text = _BETWEEN_PLAYERS.get(run.undo_crosses)
    elif run.undo_cost is Undo.PRACTICE and not run.practice:
        text = _BECOMES_PRACTICE
    else:
        text = None
    return Question("Undo?", text, "Undo Anyway") if text else None
