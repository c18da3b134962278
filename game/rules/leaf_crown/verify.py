"""Refuses a state that no play could have reached."""

from game.rules.cards import JOKER, KING
from game.rules.leaf_crown.model import State, Tally, faces_of
from game.rules.leaf_crown.ruleset import Ruleset
from game.rules.leaf_crown.vocabulary import Trigger
from game.rules.protocol import ImpossibleError


def verify(state: State) -> None:
    ruleset = state.options.ruleset
    _verify_edits(state, ruleset)
    _verify_cards(state, ruleset)
    _verify_royals(state, ruleset)
    _verify_figures(state, ruleset)
    _verify_recruits(state, ruleset)
    _verify_heirlooms(state, ruleset)


def _require(sound: object, fault: str) -> None:
    if not sound:
        raise ImpossibleError(fault)


def _verify_edits(state: State, ruleset: Ruleset) -> None:
    count = len(ruleset.cards)
    for edit in state.edits:
        _require(0 <= edit.card <= count, f"there is no card with the id {edit.card}")
        _require(JOKER <= edit.rank <= KING, f"there is no rank {edit.rank}")
        count = max(count, edit.card + 1)


def _verify_cards(state: State, ruleset: Ruleset) -> None:
    faces = faces_of(ruleset.cards, state.edits)
    cards = state.deck + state.hand + state.discards + state.destroyed
    if strangers := [card for card in cards if not 0 <= card < len(faces)]:
        raise ImpossibleError(f"there is no card with the id {strangers[0]}")
    if len(set(cards)) < len(cards):
        raise ImpossibleError(f"the {faces[max(range(len(faces)), key=cards.count)].name} appears twice")
    if missing := set(range(len(faces))).difference(cards):
        raise ImpossibleError(f"the {faces[min(missing)].name} is missing")


def _verify_royals(state: State, ruleset: Ruleset) -> None:
    fault = f"the royals are not the {ruleset.royal_count} of the game"
    _require(len(state.falls) <= len(state.royals) == ruleset.royal_count, fault)
    rest = state.royals
    for wave in ruleset.waves:
        _require(len(set(rest[: wave.size]).intersection(wave.royals)) == wave.size, fault)
        rest = rest[wave.size :]


def _verify_figures(state: State, ruleset: Ruleset) -> None:
    royal = ruleset.royals[state.royal]
    held = len(state.hand)
    may_be_short = not state.deck or state.won or (state.owed and state.hand)
    _require(held <= ruleset.hand_size, f"the hand holds {held} cards")
    _require(held == ruleset.hand_size or may_be_short, f"the hand holds {held} cards")
    if state.won:
        _require(state.health == 0, "the royal's health is wrong")
        _require(state.owed == 0, "the defence owed is out of range")
    else:
        _require(0 < state.health <= royal.health, "the royal's health is wrong")
        blow_varies = royal.intents or ruleset.effects_against(state.royal, 0)[Trigger.BLOW]
        _require(
            state.owed >= 0 and (state.owed <= royal.attack or blow_varies),
            "the defence owed is out of range",
        )
    _require(0 <= state.meter <= ruleset.full_meter, "the meter is out of range")
    most_rounds = state.tally.attacks if state.tally else 0
    _require(0 <= state.rounds <= most_rounds, "the royal's turns are out of range")
    _require(state.shield >= 0, "the shield is below zero")
    scores = [0, *state.falls, state.score]
    _require(scores == sorted(scores), "the score has fallen")


def _verify_recruits(state: State, ruleset: Ruleset) -> None:
    made = range(len(ruleset.cards), len(faces_of(ruleset.cards, state.edits)))
    fallen = state.royals[: len(state.falls)]
    count = len(state.recruits)
    _require(
        len({ally.card for ally in state.recruits if ally.card in made}) == count, "a recruit has no card"
    )
    _require(
        len({ally.royal for ally in state.recruits if ally.royal in fallen}) == count,
        "a recruit has not fallen",
    )


def _verify_heirlooms(state: State, ruleset: Ruleset) -> None:
    tally = state.tally or Tally()
    _require(bool(state.tally) == bool(ruleset.heirlooms), "the tally does not suit the mode")
    _require(
        min(tally.moves, tally.attacks, tally.high_cards, tally.blooms, tally.grafts) >= 0,
        "a count is below zero",
    )
    ids = state.heirlooms + state.offer
    for id in ids + tally.offered:
        _require(id in ruleset.heirlooms, f"there is no heirloom {id[:40]!r}")
    _require(len(set(ids)) == len(ids), "an heirloom appears twice")
    count = ruleset.royal_count
    rests = sum(ruleset.rests_after(count - fallen) for fallen in range(1, len(state.falls) + 1))
    _require(len(state.heirlooms) + bool(state.offer) <= rests, "there are more heirlooms than rests")
    if state.offer:
        is_due = ruleset.rests_after(count - len(state.falls)) and not state.rounds and not state.owed
        _require(is_due and len(state.offer) == ruleset.offer_size, "the offer is out of place")
