"""Who sits at the table, and in what colours."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.clash.lineup import courtier_of, house_of
from game.rules.clash.model import State
from game.rules.clash.report import is_computer, player_name
from game.screens.clash.art.looks import Look, look_of


class Sitter(NamedTuple):
    face: str  # as the portraits know it
    name: str


CLASSIC_COURTIERS: Mapping[str, Sitter] = {
    "easy": Sitter("master_of_hounds", "Master of Hounds"),
    "normal": Sitter("tax_collector", "Tax Collector"),
    "hard": Sitter("spymaster", "Spymaster"),
    "master": Sitter("king", "King"),
}


def sitter_at(state: State, seat: int) -> Sitter:
    options = state.options
    if is_computer(options, seat):
        courtier = courtier_of(state)
        return Sitter(courtier.id, courtier.name) if courtier else CLASSIC_COURTIERS[options.opponent]
    house = house_of(state, seat)
    if house and not (seat and house == house_of(state, 0)):
        return Sitter(house.id, player_name(options, seat))
    return Sitter("human" if seat else "you", player_name(options, seat))


def look_at(state: State, seat: int) -> Look:
    house = house_of(state, seat)
    return look_of(house.id if house else state.options.theme)


def field_look(state: State) -> Look:
    """A duel is fought on the rival's ground."""
    return look_at(state, 1)
