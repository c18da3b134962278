"""Refuse options and states that no duel could reach, so that an imported one cannot upset the engine."""

from typing import get_args

from game.rules.clash import decks, formats, gauntlet, lineup
from game.rules.clash.cards import SIGILS
from game.rules.clash.content import RULESETS
from game.rules.clash.declarations import HouseId
from game.rules.clash.effects import Charge, GiveShield
from game.rules.clash.model import SPAN, Creature, Format, Gauntlet, Opponent, Options, Side, State, owner
from game.rules.clash.themes import LONGEST_NAME
from game.rules.clash.victory import closing_victory, decks_are_empty, victory
from game.rules.protocol import ImpossibleError

_MAX_DEALT = 9999
_MAX_LUCK = 2**64 - 1


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise ImpossibleError(problem)


def _within(name: str, value: int, allowed: range) -> None:
    holds = type(value) is int and value in allowed
    _require(holds, f"{name} must be from {allowed.start} to {allowed.stop - 1}, not {value}")


def verify_options(options: Options) -> None:
    is_known = options.edition in range(1, RULESETS.latest_edition + 1)
    _require(is_known, f"this version has no edition {options.edition} of Card Clash")
    _require(options.format in get_args(Format), f"format must be one of {', '.join(get_args(Format))}")
    ruleset = options.ruleset
    for name, choices in (
        ("house", get_args(HouseId)),
        ("rival_house", get_args(HouseId)),
        ("mode", (*ruleset.win_modes,)),
        ("opponent", get_args(Opponent)),
        ("cards_per_turn", ("many", "one")),
    ):
        _require(getattr(options, name) in choices, f"{name} must be one of {', '.join(choices)}")
    if stray := formats.stray_option(options):
        raise ImpossibleError(stray)
    if ruleset.houses:
        _verify_house_options(options)
    _within("deck_size", options.size, ruleset.deck_sizes)
    _within("starting_resources", options.starting_resources, ruleset.starting_resources)
    _within("collection_target", options.collection_target, ruleset.collection_targets)
    theme = options.theme
    is_name = theme.strip() and len(theme) <= LONGEST_NAME and theme.isprintable()
    _require(is_name, f"theme must be a name of 1 to {LONGEST_NAME} printable characters")


def _verify_house_options(options: Options) -> None:
    ruleset = options.ruleset
    _within("difficulty", options.difficulty, range(1, len(ruleset.difficulties) + 1))
    _require(options.twist in ("", *ruleset.twists), f"twist must be one of {', '.join(ruleset.twists)}")
    for name, house in (("deck", options.house), ("rival_deck", options.rival_house)):
        deck = getattr(options, name)
        is_list = type(deck) is tuple and all(type(id) is str for id in deck)
        _require(is_list, f"{name} must be a tuple of card ids")
        if deck and (problems := decks.problems(house, deck, ruleset)):
            raise ImpossibleError(f"{name} is not legal. {problems[0]}")


def verify(state: State) -> None:
    options = state.options
    verify_options(options)
    ruleset = options.ruleset
    _require(state.mode in ruleset.win_modes, "there is no such win mode")
    _within("the active seat", state.active, range(2))
    _within("starting_resources", state.starting_resources, ruleset.starting_resources)
    _require(bool(state.gauntlet) == bool(gauntlet.begin(options)), "only a Gauntlet has a run, and it must")
    _within("the luck", state.luck, range((_MAX_LUCK if state.gauntlet else 0) + 1))
    if state.gauntlet:
        _verify_gauntlet(state, state.gauntlet)
    longest = max(len(lineup.deck_list(state, seat)) for seat in (0, 1))
    earliest = -1 if ruleset.has_mulligan else 1
    _within("the turn", state.turn, range(earliest, 2 * (longest + ruleset.last_rounds) + 1))
    _require((state.phase == "mulligan") == (state.turn < 1), "the mulligans come before the first turn")
    _require(ruleset.is_adjustable or not state.adjusted, "the rules of this format cannot be changed")
    unchanged = (state.mode, state.starting_resources) == (options.mode, options.starting_resources)
    _require(unchanged or state.adjusted, "the rules differ from the options, but were never changed")
    for seat in (0, 1):
        _verify_player(state, seat)
        _verify_cards(state, seat)
        _verify_counters(state, seat)
    if state.location is not None:
        _require(not ruleset.houses, "this format has no locations")
        _require(options.cards[state.location].kind == "location", "the location is not a location card")
    _verify_turn(state)
    if state.phase == "reward":
        _require(state.gauntlet and state.active == 0, "only the player of a Gauntlet is rewarded")
        _require(state.sides[1].health <= 0 or state.turn == state.last_turn, "the duel has not been won")
        return
    closing = closing_victory(state) if state.ending and state.phase == "end" else None
    _require(state.ending == (victory(state) or closing), "the result does not follow from the table")


def _verify_gauntlet(state: State, run: Gauntlet) -> None:
    ruleset = state.options.ruleset
    is_won = bool(state.ending and state.ending.winner == 0)
    _within("the duels won", run.won, range(is_won, len(ruleset.courtiers) + is_won))
    for score in run.scores:
        _within("a duel's score", score, range(ruleset.scoring.win, _MAX_DEALT + 1))
    is_between = is_won and run.won < len(ruleset.courtiers)
    _require((state.phase == "reward") == is_between, "a reward follows each win but the last")
    _require(run.offer == (gauntlet.offer(state, run.won) if is_between else ()), "the offer was never made")
    _within("the deck's size", len(run.deck), range(ruleset.min_deck, decks.DECK_SIZE + run.won + 1))
    prizes = [courtier.prize for courtier in ruleset.courtiers[: run.won]]
    allowed = [*(card.id for card in decks.choices(state.options.house, ruleset)), *prizes]
    for id in run.deck:
        _require(
            id in ruleset.cards and ruleset.cards[id].base in allowed, "the deck has a card never offered"
        )


def _verify_player(state: State, seat: int) -> None:
    side = state.sides[seat]
    due = (
        lineup.side_of(state, seat)
        if state.options.ruleset.houses
        else Side((), max_health=state.options.ruleset.health)
    )
    _require(side.max_health == due.max_health, "a player's full health is not what was dealt")
    _require((side.power, side.rules) == (due.power, due.rules), "a power or a rule is not what was dealt")
    _require(side.power is not None or not side.power_used, "a power was used by a player who has none")


def _verify_cards(state: State, seat: int) -> None:
    side, cards, ruleset = state.sides[seat], state.options.cards, state.options.ruleset
    _require(len(side.made) <= ruleset.max_made, "too many cards have been made")
    for serial, id in enumerate(side.made):
        card_id = cards[id].id if id >= 2 * SPAN else ""
        is_made = card_id in ruleset.makeable and id == cards.made_id(card_id, seat, serial)
        _require(is_made, "a card was made that no card makes")
    shown = [*(creature.card for creature in side.board), *side.ramp, *side.discards]
    if state.location is not None and owner(state.location) == seat:
        shown.append(state.location)
    deck = lineup.dealt_ids(state, seat)
    found = [*shown, *side.deck, *side.hand, *side.offer]
    _require(sorted(found) == sorted([*deck, *side.made]), "a card is missing or repeated")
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
    could_have_shield = "shield" in card.keywords or state.options.ruleset.uses(GiveShield)
    _require(not creature.shielded or could_have_shield, "a creature has a shield it never had")


def _verify_counters(state: State, seat: int) -> None:
    side, ruleset = state.sides[seat], state.options.ruleset
    _within("health", side.health, range(-ruleset.max_figure, side.max_health + 1))
    _within("damage dealt", side.dealt, range(_MAX_DEALT + 1))
    most_energy = ruleset.max_energy if state.options.energy or ruleset.uses(Charge) else 0
    _within("energy", side.energy, range(most_energy + 1))
    for name, value in (("the pool", side.pool), ("a block", side.block), ("a refund", side.refund)):
        _within(name, value, range(ruleset.max_figure + 1))


def _verify_turn(state: State) -> None:
    side, waiting = state.sides[state.active], state.sides[1 - state.active]
    ruleset = state.options.ruleset
    one_only = state.options.cards_per_turn == "one"
    ever_played = sum(side.sigils) if ruleset.has_sigils else len(side.discards) + len(side.board)
    if state.phase != "reward":  # which can fall in either player's turn
        _within("the cards played this turn", state.played, range((1 if one_only else ever_played) + 1))
    _require(state.phase != "attack" or ruleset.attack_ends_play, "this format has no Attack phase")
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
        drawn = len(lineup.deck_list(state, seat)) - len(other.deck)
        _require(not other.deck or drawn >= state.round, f"seat {seat} has drawn too few cards")
    if state.last_turn is not None:
        _require(decks_are_empty(state), "the last rounds began before the decks were empty")
        _within("the last turn", state.last_turn, range(state.turn, state.turn + 2 * ruleset.last_rounds + 1))
    else:
        _require(state.ending or not decks_are_empty(state), "the decks are empty, but no last turn is set")
