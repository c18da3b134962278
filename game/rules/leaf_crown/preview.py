"""All that follows from what the player can see: the legal actions, and what each would do."""

from collections.abc import Iterator
from itertools import combinations

from game.rules.cards import Suit
from game.rules.leaf_crown import moves
from game.rules.leaf_crown.combos import Combo, combo_of
from game.rules.leaf_crown.content import Card
from game.rules.leaf_crown.model import Action, Discard, DiscardPreview, Play, PlayPreview, State, View
from game.rules.leaf_crown.turn import Turn
from game.rules.leaf_crown.vocabulary import CancelSuit, Trigger


def view(state: State, seat: int = 0) -> View:
    return View(
        options=state.options,
        deck=len(state.deck),
        hand=state.hand,
        discards=state.discards,
        royal=state.royal,
        fallen=state.royals[: len(state.falls)],
        royals_left=len(state.royals) - len(state.falls),
        health=state.health,
        shield=state.shield,
        meter=state.meter,
        score=state.score,
        owed=state.owed,
        edits=state.edits,
        destroyed=state.destroyed,
    )


def combo_in(view: View, cards: tuple[int, ...]) -> Combo:
    faces = view.faces
    return combo_of(view.ruleset.combos, tuple([faces[card] for card in sorted(cards)]))


def check(view: View, action: Action) -> str | None:
    ruleset = view.ruleset
    if view.over:
        return "The run is over."
    if isinstance(action, Play) and view.owed:
        return f"Defend first: discard cards worth {view.owed}."
    if isinstance(action, Discard) and not view.owed and ruleset.discard_refusal:
        return ruleset.discard_refusal
    if not action.cards:
        return "Select at least one card."
    if len(set(action.cards).intersection(view.hand)) != len(action.cards):
        return "Those cards are not all in your hand."
    if isinstance(action, Play):
        combo = combo_in(view, action.cards)
        limit = ruleset.limit_for(combo)
        if combo.value > limit:
            return f"These cards are worth {combo.value}, and an attack may be worth {limit} at most."
    return None


def subsets(hand: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for size in range(1, len(hand) + 1):
        yield from combinations(hand, size)


def attacks(view: View) -> Iterator[tuple[int, ...]]:
    ruleset = view.ruleset
    light = _light_sets(view.faces, view.hand, max(ruleset.max_value, ruleset.max_combo_value))
    if ruleset.max_combo_value == ruleset.max_value:
        return light
    return (cards for cards in light if not check(view, Play(cards)))


def _light_sets(faces: tuple[Card, ...], hand: tuple[int, ...], room: int) -> Iterator[tuple[int, ...]]:
    """The sets of cards worth `room` or less. Most are worth more, so it prunes as it goes."""
    for place, card in enumerate(hand):
        if (left := room - faces[card].rank) >= 0:
            yield (card,)
            for rest in _light_sets(faces, hand[place + 1 :], left):
                yield (card, *rest)


def actions(view: View) -> Iterator[Action]:
    if view.over:
        return
    if not view.owed:
        yield from map(Play, attacks(view))
    if view.owed or not view.ruleset.discard_refusal:
        yield from map(Discard, subsets(view.hand))


def rehearse(view: View, action: Action) -> Turn:
    """Make the move on a table whose hidden cards are blank."""
    turn = Turn.of(view)
    moves.make(turn, action)
    return turn


def loses(turn: Turn) -> bool:
    """Whether a rehearsed move is certain to end the run in defeat."""
    if turn.won or turn.hand or turn.deck:
        return False
    # The next royal is hidden, and its arrival might bring a card.
    return not (turn.fell and any(effects[Trigger.ARRIVE] for effects in turn.ruleset.effects_against))


def is_doomed(turn: Turn) -> bool:
    """Whether it loses, or leaves more to defend than can be paid with a card to spare."""
    if loses(turn):
        return True
    if not turn.owed or turn.effects[Trigger.DEFEND]:
        return False
    # Whatever has not been seen to go is in the hand or the deck, so this looks at no hidden card.
    gone = {*turn.discards, *turn.destroyed}
    ranks = [face.rank for card, face in enumerate(turn.faces) if card not in gone]
    return sum(ranks) - min(ranks) < turn.owed


def is_blunder(view: View, action: Action) -> bool:
    """Whether this move dooms the run, while another would not."""
    if not is_doomed(rehearse(view, action)):
        return False
    # With no deck to draw from, a free discard only puts the end off.
    others = actions(view) if view.owed or view.deck else map(Play, attacks(view))
    return any(not is_doomed(rehearse(view, other)) for other in others)


def cancelled_suits(view: View) -> tuple[Suit, ...]:
    """The suits that have no power against this royal, whatever is played."""
    effects = view.ruleset.effects_against[view.royal][Trigger.PLAY]
    return tuple(
        operation.suit or view.enemy.suit
        for effect in effects
        if effect.when is None
        for operation in effect.operations
        if isinstance(operation, CancelSuit)
    )


def preview(view: View, action: Action) -> PlayPreview | DiscardPreview:
    return preview_play(view, action) if isinstance(action, Play) else preview_discard(view, action)


def preview_play(view: View, play: Play) -> PlayPreview:
    """It also answers for cards that are worth too much, so that a selection can be named as it grows."""
    turn = rehearse(view, play)
    return PlayPreview(
        combo=turn.combo.name,
        value=turn.combo.value,
        multiplier=turn.combo.multiplier,
        meter=turn.combo.meter,
        damage=turn.damage,
        chips=turn.chips,
        points=turn.points,
        shielded=turn.shielded,
        drawn=turn.drawn,
        recovered=len(turn.recovered),
        cancelled=turn.cancelled[0] if turn.cancelled else None,
        bounty=turn.bounty,
        absorbed=turn.absorbed,
        owed=turn.attack - turn.absorbed,
        total=turn.score - view.score,
        falls=turn.fell,
        loses=loses(turn),
        doomed=is_doomed(turn),
    )


def preview_discard(view: View, discard: Discard) -> DiscardPreview:
    turn = rehearse(view, discard)
    return DiscardPreview(turn.combo.value, turn.owed, view.meter - turn.meter, loses(turn), is_doomed(turn))
