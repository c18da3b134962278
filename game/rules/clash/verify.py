"""Refuse options and states that no duel could reach, so that an imported one cannot upset the engine."""

from typing import get_args

from game.rules.clash.cards import SIGILS
from game.rules.clash.content import RULESETS
from game.rules.clash.model import Creature, Opponent, Options, State, owner
from game.rules.clash.themes import LONGEST_NAME
from game.rules.clash.victory import closing_victory, decks_are_empty, victory
from game.rules.protocol import ImpossibleError

_MAX_DEALT = 9999


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise ImpossibleError(problem)


def _within(name: str, value: int, allowed: range) -> None:
    holds = type(value) is int and value in allowed
    _require(holds, f"{name} must be from {allowed.start} to {allowed.stop - 1}, not {value}")


def verify_options(options: Options) -> None:
    is_known = options.edition in range(1, RULESETS.latest_edition + 1)
    _require(is_known, f"this version has no edition {options.edition} of Card Clash")
    ruleset = options.ruleset
    for name, choices in (
        ("mode", (*ruleset.win_modes,)),
        ("opponent", get_args(Opponent)),
        ("cards_per_turn", ("many", "one")),
    ):
        _require(getattr(options, name) in choices, f"{name} must be one of {', '.join(choices)}")
    _within("deck_size", options.size, ruleset.deck_sizes)
    _within("starting_resources", options.starting_resources, ruleset.starting_resources)
    _within("collection_target", options.collection_target, ruleset.collection_targets)
    theme = options.theme
    is_name = theme.strip() and len(theme) <= LONGEST_NAME and theme.isprintable()
    _require(is_name, f"theme must be a name of 1 to {LONGEST_NAME} printable characters")


def verify(state: State) -> None:
    options = state.options
    verify_options(options)
    ruleset = options.ruleset
    _require(state.mode in ruleset.win_modes, "there is no such win mode")
    _within("the active seat", state.active, range(2))
    _within("starting_resources", state.starting_resources, ruleset.starting_resources)
    _within("the turn", state.turn, range(1, 2 * (options.size + ruleset.last_rounds) + 1))
    unchanged = (state.mode, state.starting_resources) == (options.mode, options.starting_resources)
    _require(unchanged or state.adjusted, "the rules differ from the options, but were never changed")
    for seat in (0, 1):
        _verify_cards(state, seat)
        _verify_counters(state, seat)
    if state.location is not None:
        _require(options.cards[state.location].kind == "location", "the location is not a location card")
    _verify_turn(state)
    closing = closing_victory(state) if state.ending and state.phase == "end" else None
    _require(state.ending == (victory(state) or closing), "the result does not follow from the table")


def _verify_cards(state: State, seat: int) -> None:
    side, cards, ruleset = state.sides[seat], state.options.cards, state.options.ruleset
    _require(len(side.made) <= ruleset.max_made, "too many cards have been made")
    for serial, id in enumerate(side.made):
        possible = [cards.made_id(card_id, seat, serial) for card_id in ruleset.makeable]
        _require(id in possible, "a card was made that no card makes")
    shown = [*(creature.card for creature in side.board), *side.ramp, *side.discards]
    if state.location is not None and owner(state.location) == seat:
        shown.append(state.location)
    deck = [id for id in cards if owner(id) == seat]
    found = [*shown, *side.deck, *side.hand, *side.offer]
    _require(sorted(found) == [*deck, *side.made], "a card is missing or repeated")
    _require(all(cards[id].kind == "resource" for id in side.ramp), "only resource cards add capacity")
    _require(
        len(side.board) <= ruleset.board_limit, f"a side holds more than {ruleset.board_limit} creatures"
    )
    for creature in side.board:
        _verify_creature(state, creature)
    for sigil, count in zip(SIGILS, side.sigils, strict=True):
        _within(f"the {sigil} count", count, range(sum(cards[id].sigil == sigil for id in shown) + 1))


def _verify_creature(state: State, creature: Creature) -> None:
    card = state.options.cards[creature.card]
    _require(card.kind == "creature", "a card on the board is not a creature")
    attack, defence = card.stats
    _within("a creature's attack", creature.attack, range(attack, state.options.ruleset.max_figure + 1))
    _require(creature.defence - defence == creature.attack - attack, "a creature's boosts do not add up")
    _within("a creature's health", creature.health, range(1, creature.defence + 1))
    _require(not creature.shielded or "shield" in card.keywords, "a creature has a shield it never had")


def _verify_counters(state: State, seat: int) -> None:
    side, ruleset = state.sides[seat], state.options.ruleset
    _within("health", side.health, range(-ruleset.max_figure, ruleset.health + 1))
    _within("damage dealt", side.dealt, range(_MAX_DEALT + 1))
    most_energy = ruleset.max_energy if state.options.energy else 0
    _within("energy", side.energy, range(most_energy + 1))
    for name, value in (("the pool", side.pool), ("a block", side.block), ("a refund", side.refund)):
        _within(name, value, range(ruleset.max_figure + 1))


def _verify_turn(state: State) -> None:
    side, waiting = state.sides[state.active], state.sides[1 - state.active]
    ruleset = state.options.ruleset
    one_only = state.options.cards_per_turn == "one"
    _within("the cards played this turn", state.played, range((1 if one_only else sum(side.sigils)) + 1))
    _require(not waiting.offer, "cards are on offer out of turn")
    if state.phase == "draw":
        _require(
            state.options.draft and 1 < len(side.offer) <= ruleset.draft_offer, "there is nothing to draft"
        )
    else:
        _require(not side.offer, "cards are on offer outside the Draw phase")
    if state.phase == "end" and not state.ending:
        _require(len(side.hand) > ruleset.hand_limit, "there is nothing to discard")
    for seat, other in enumerate(state.sides):
        drawn = state.options.size - len(other.deck)
        _require(not other.deck or drawn >= state.round, f"seat {seat} has drawn too few cards")
    if state.last_turn is not None:
        _require(decks_are_empty(state), "the last rounds began before the decks were empty")
        _within("the last turn", state.last_turn, range(state.turn, state.turn + 2 * ruleset.last_rounds + 1))
    else:
        _require(state.ending or not decks_are_empty(state), "the decks are empty, but no last turn is set")
