"""Which voices of the music answer the state of a run."""

from game.rules.jester.model import Phase, View
from game.screens.table.moods import Mood, tension


def mood_of(view: View) -> Mood:
    if view.phase is not Phase.ACT:
        return "rest"
    is_behind = view.hands <= 2 and 2 * view.score < view.target
    in_danger = view.hands <= 1 or (is_behind and bool(view.made))
    return tension(is_boss=view.ruleset.is_royal(view.act), in_danger=in_danger)
