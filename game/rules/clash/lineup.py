"""Who sits at each side of a Houses duel, with what deck, and how the duel is dealt. All of it is public."""

from collections import Counter
from typing import NamedTuple

from game.rules.clash.cards import IMPROVED, Card
from game.rules.clash.declarations import Courtier, Difficulty, House
from game.rules.clash.interpreter import Duel, run_triggered
from game.rules.clash.model import Options, Side, State, altered, owner
from game.rules.rng import Rng, stream


class _Entrant(NamedTuple):
    house: House
    deck: tuple[str, ...]
    power: Card
    health: int
    rules: tuple[Card, ...] = ()  # besides the house's trait


def house_of(state: State, seat: int) -> House | None:
    """None in Classic."""
    return _entrant(state, seat).house if state.options.ruleset.houses else None


def courtier_of(state: State) -> Courtier | None:
    """The opponent, or the one just beaten in a Gauntlet. None in Classic, and for two people."""
    options = state.options
    ruleset = options.ruleset
    if state.gauntlet:
        return ruleset.courtiers[_duel_number(state) - 1]
    if not ruleset.houses or options.opponent == "human":
        return None
    id = (
        ruleset.twists[options.twist].courtier
        if options.twist
        else ruleset.houses[options.rival_house].patron
    )
    return next(courtier for courtier in ruleset.courtiers if courtier.id == id)


def hardships(options: Options) -> tuple[Difficulty, ...]:
    """The rules of the chosen difficulty, and of all those below it."""
    return options.ruleset.difficulties[: options.difficulty]


def deck_list(state: State, seat: int) -> tuple[str, ...]:
    """The cards that a seat was dealt, in no order of play."""
    if state.options.ruleset.houses:
        return _entrant(state, seat).deck
    return tuple(card.id for id, card in state.options.cards.items() if owner(id) == seat)


def dealt_ids(state: State, seat: int) -> tuple[int, ...]:
    """The permanent ids of `deck_list`."""
    cards = state.options.cards
    if not state.options.ruleset.houses:
        return tuple(id for id in cards if owner(id) == seat)
    # Sorted, so that the order in which a deck was built does not change its deals.
    copies = sorted(Counter(deck_list(state, seat)).items())
    return tuple(cards.dealt_id(id, seat, copy + 1) for id, count in copies for copy in range(count))


def side_of(state: State, seat: int) -> Side:
    """A side before its deck is shuffled."""
    entrant, cards = _entrant(state, seat), state.options.cards
    return Side(
        dealt_ids(state, seat),
        health=entrant.health,
        max_health=entrant.health,
        power=cards.dealt_id(entrant.power.id, seat),
        rules=tuple(cards.dealt_id(rule.id, seat) for rule in (entrant.house.trait, *entrant.rules)),
    )


def chance(luck: int, purpose: str) -> Rng:
    return Rng(stream(str(luck), f"clash {purpose}"))


def seat_players(duel: Duel, luck: int) -> None:
    """Clear the table, shuffle both decks and choose who starts."""
    state = duel.state
    number = state.gauntlet.won if state.gauntlet else 0
    first = chance(luck, f"first {number}").below(2)
    duel.change(
        active=first, turn=-1, phase="mulligan", played=0, discarded=False, last_turn=None, ending=None
    )
    for seat in (0, 1):
        side = side_of(state, seat)
        deck = chance(luck, f"deck {number} {seat}").shuffled(side.deck)
        pool = 0 if seat == first else duel.ruleset.head_start
        duel.change_side(seat, **vars(altered(side, deck=deck, pool=pool)))


def open_duel(duel: Duel) -> None:
    """Draw the opening hands, and do what the rules in play do as a duel begins."""
    first, ruleset = duel.state.active, duel.ruleset
    for seat in (first, 1 - first) * ruleset.opening_hand + (1 - first,) * ruleset.second_player_cards:
        duel.draw(seat)
    for seat, side in enumerate(duel.sides):
        for rule in side.rules:
            duel.trigger("play", rule, seat)
    run_triggered(duel)


def _entrant(state: State, seat: int) -> _Entrant:
    options = state.options
    ruleset = options.ruleset
    if state.gauntlet:
        if seat:
            return _gauntlet_rival(state)
        house = ruleset.houses[options.house]
        health = house.gauntlet_health + sum(each.own_health for each in hardships(options))
        return _Entrant(house, state.gauntlet.deck, house.power, health)
    if options.twist:
        twist = ruleset.twists[options.twist]
        if seat:
            return _courtier(state)._replace(health=twist.rival_health, rules=twist.rival_rules)
        house = ruleset.houses[twist.house]
        return _Entrant(house, twist.deck, house.power, twist.health, twist.rules)
    house = ruleset.houses[options.rival_house if seat else options.house]
    deck = options.rival_deck if seat else options.deck
    return _Entrant(house, deck or house.starter, house.power, ruleset.health)


def _courtier(state: State, improves_prize: bool = False) -> _Entrant:
    courtier = courtier_of(state)
    assert courtier
    deck = tuple(id + IMPROVED if improves_prize and id == courtier.prize else id for id in courtier.deck)
    return _Entrant(state.options.ruleset.houses[courtier.house], deck, courtier.power, courtier.health)


def _duel_number(state: State) -> int:
    """From 1. A duel that has just been won is still the current one."""
    assert state.gauntlet
    is_won = bool(state.ending and state.ending.winner == 0)
    return state.gauntlet.won if is_won else state.gauntlet.won + 1


def _gauntlet_rival(state: State) -> _Entrant:
    rules = hardships(state.options)
    duel = _duel_number(state)
    rival = _courtier(state, any(each.improves_prizes for each in rules))
    return rival._replace(
        health=rival.health + sum(each.rival_health for each in rules),
        rules=tuple(card for each in rules if duel >= each.from_duel for card in each.rival_rules),
    )
