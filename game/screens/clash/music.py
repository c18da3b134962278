"""Which voices of the music answer the state of a duel, and how each house's powers sound."""

from game.rules.clash.lineup import courtier_of, house_of
from game.rules.clash.model import View
from game.screens.table.moods import Mood, tension


def mood_of(view: View) -> Mood:
    if view.phase in ("mulligan", "reward"):
        return "rest"
    ours, theirs = view.sides[view.seat], view.sides[1 - view.seat]
    threat = sum(map(view.attack_of, theirs.board))
    in_danger = 3 * ours.health <= ours.max_health or threat >= ours.health
    courtier = courtier_of(view)
    is_boss = courtier is not None and courtier is view.options.ruleset.courtiers[-1]
    return tension(is_boss=is_boss, in_danger=in_danger)


def power_sound(view: View, seat: int) -> str:
    house = house_of(view, seat)
    return f"house-{house.id}" if house else "spell"
