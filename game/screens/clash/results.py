"""The table's part of the results."""

from game.rules.clash.model import State
from game.screens.clash.road import draw_road, road_of
from game.ui.flow import Flow


def draw_headline(flow: Flow, state: State) -> bool:
    """How far along the road a Gauntlet came. A single duel has no picture of its own."""
    road = road_of(state)
    if road:
        box = flow.take(60)
        draw_road(flow.scene, box, road)
        flow.scene.say(road.words, box, "img")
    return road is not None


def list_figures(flow: Flow, state: State) -> None:
    first, second = state.sides
    flow.heading("This run" if state.gauntlet else "This duel")
    if state.gauntlet:
        for courtier, score in zip(state.options.ruleset.courtiers, state.gauntlet.scores, strict=False):
            flow.pair(courtier.name, str(score))
    flow.pair("Rounds in the last duel" if state.gauntlet else "Rounds", str(state.round))
    flow.pair("Health", f"{max(0, first.health)} to {max(0, second.health)}")
    if state.options.format == "classic":
        flow.pair("Damage dealt", f"{first.dealt} to {second.dealt}")
    if state.win_mode.by_matches:
        flow.pair("Matches", f"{state.matches(0)} to {state.matches(1)}")
