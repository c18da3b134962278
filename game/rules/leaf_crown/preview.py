"""All that follows from what the player can see: the legal actions, and what each would do."""

from collections.abc import Iterator
from itertools import combinations

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown import events, moves
from game.rules.leaf_crown.combos import Combo, combo_of
from game.rules.leaf_crown.content import Card
from game.rules.leaf_crown.model import (
    Action,
    Attack,
    Bloom,
    ChoicePreview,
    Discard,
    DiscardPreview,
    Graft,
    Play,
    PlayPreview,
    State,
    Take,
    View,
)
from game.rules.leaf_crown.operations import CancelSuit, ChangeCards, MakeCard, Recover
from game.rules.leaf_crown.turn import Turn
from game.rules.leaf_crown.vocabulary import Trigger

_SUIT_BITS = {suit: 0 if suit is Suit.LEAVES else 1 << place for place, suit in enumerate(Suit)}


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
        rounds=state.rounds,
        recruits=state.recruits,
        heirlooms=state.heirlooms,
        offer=state.offer,
    )


def combo_in(view: View, cards: tuple[int, ...]) -> Combo:
    faces = view.faces
    return combo_of(view.ruleset.combos, tuple([faces[card] for card in sorted(cards)]))


def check(view: View, action: Action) -> str | None:
    ruleset = view.ruleset
    if view.over:
        return "The run is over."
    if isinstance(action, Take | Graft):
        return _check_choice(view, action)
    if view.offer:
        return "Choose first: take an heirloom, or graft a card."
    if isinstance(action, Bloom) and not view.can_bloom:
        return (
            "A Bloom needs a full meter."
            if ruleset.bloom
            else f"{ruleset.title} has no Bloom to spend the meter on."
        )
    if isinstance(action, Attack) and view.owed:
        return f"Defend first: discard cards worth {view.owed}."
    if isinstance(action, Discard) and not view.owed and ruleset.discard_refusal:
        return ruleset.discard_refusal
    if not action.cards:
        return "Select at least one card."
    if len(set(action.cards).intersection(view.hand)) != len(action.cards):
        return "Those cards are not all in your hand."
    return _check_value(view, action.cards) if isinstance(action, Attack) else None


def _check_value(view: View, cards: tuple[int, ...]) -> str | None:
    ruleset = view.ruleset
    combo = combo_in(view, cards)
    limit = ruleset.limit_for(combo)
    if combo.value <= limit:
        return None
    if combo.value <= ruleset.max_combo_value:
        return f"These cards are worth {combo.value}. To pass {limit}, every card must be part of the combo."
    if combo.is_whole and limit > ruleset.max_value:
        return f"These cards are worth {combo.value}, and even a combo may be worth {limit} at most."
    return f"These cards are worth {combo.value}, and an attack may be worth {limit} at most."


def _check_choice(view: View, choice: Take | Graft) -> str | None:
    if not view.offer:
        return "Nothing is on offer."
    if isinstance(choice, Take):
        return None if choice.heirloom in view.offer else "That heirloom is not on offer."
    if choice.card not in view.hand:
        return "That card is not in your hand."
    if view.recruit_of(choice.card):
        return "A recruit cannot be copied."
    return None


def subsets(hand: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for size in range(1, len(hand) + 1):
        yield from combinations(hand, size)


def attacks(view: View) -> Iterator[tuple[int, ...]]:
    ruleset = view.ruleset
    if ruleset.max_combo_value == ruleset.max_value:
        return _light_sets(view.faces, view.hand, ruleset.max_value)
    return _light_sets_and_combos(view)


def _light_sets_and_combos(view: View) -> Iterator[tuple[int, ...]]:
    """Naming every set of cards is slow, so bits for their ranks and suits rule most of them out first."""
    ruleset = view.ruleset
    sets: list[tuple[tuple[int, ...], int, int, int, int]] = [((), 0, 0, 0, 0)]
    for card in view.hand:
        rank, suit = view.faces[card]
        rank_bit = 0 if rank == JOKER else 1 << rank
        suit_bit = _SUIT_BITS[suit]
        sets += [
            ((*cards, card), value + rank, ranks | rank_bit, repeated | (ranks & rank_bit), suits | suit_bit)
            for cards, value, ranks, repeated, suits in sets
            if value + rank <= ruleset.max_combo_value
        ]
    for cards, value, ranks, repeated, suits in sets[1:]:
        if value <= ruleset.max_value:
            yield cards
            continue
        lowest_rank = ranks & -ranks
        may_run = not repeated and ranks < lowest_rank << len(cards)
        may_be_whole = may_run or ranks == repeated or suits.bit_count() <= 1
        if may_be_whole and combo_in(view, cards).is_whole:
            yield cards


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
    if view.offer:
        yield from map(Take, view.offer)
        yield from (Graft(card) for card in view.hand if not view.recruit_of(card))
        return
    if not view.owed:
        yield from map(Play, attacks(view))
        if view.can_bloom:
            yield from map(Bloom, attacks(view))
    if view.owed or not view.ruleset.discard_refusal:
        yield from map(Discard, subsets(view.hand))


def rehearse(view: View, action: Action) -> Turn:
    """Make the move on a table whose hidden cards are blank."""
    turn = Turn.of(view)
    moves.make(turn, action)
    return turn


def loses(turn: Turn) -> bool:
    """Whether a rehearsed move is certain to end the run in defeat."""
    if turn.won or turn.hand or turn.deck or turn.earns_rest:
        return False
    # The next royal is hidden, and its arrival might bring a card.
    return not (turn.fell and turn.ruleset.has_arrivals)


def is_doomed(turn: Turn) -> bool:
    """Whether it loses, or leaves more to defend than can be paid with a card to spare."""
    if loses(turn):
        return True
    if not turn.owed:
        return False
    held = [turn.faces[card].rank for card in turn.held]
    if (turn.deck and sum(held) >= turn.owed) or _defence_may_add_value(turn):
        return False
    # Whatever has not been seen to go is in the hand or the deck, so this looks at no hidden card.
    gone = {*turn.discards, *turn.destroyed}
    ranks = {card: face.rank for card, face in enumerate(turn.faces) if card not in gone}
    # A hand that cannot cover the blow is all given up, so the card to spare must come from the deck.
    spent = turn.held if turn.deck and not turn.fresh else ()
    spare = min(rank for card, rank in ranks.items() if card not in spent)
    return sum(ranks.values()) - spare < turn.owed


def _defence_may_add_value(turn: Turn) -> bool:
    operations = (operation for effect in turn.effects[Trigger.DEFEND] for operation in effect.operations)
    return any(isinstance(operation, Recover | MakeCard | ChangeCards) for operation in operations)


def is_blunder(view: View, action: Action) -> bool:
    """Whether this move dooms the run, while another would not."""
    if not is_doomed(rehearse(view, action)):
        return False
    # With no deck to draw from, a free discard only puts the end off.
    may_discard = view.owed or view.deck
    others = (other for other in actions(view) if may_discard or not isinstance(other, Discard))
    return any(not is_doomed(rehearse(view, other)) for other in others)


def cancelled_suits(view: View) -> tuple[Suit, ...]:
    """The suits that have no power against this royal, whatever is played."""
    effects = view.ruleset.effects_against(view.royal, view.rounds)[Trigger.PLAY]
    return tuple(
        operation.suit or view.enemy.suit
        for effect in effects
        if effect.when is None
        for operation in effect.operations
        if isinstance(operation, CancelSuit)
    )


def preview(view: View, action: Action) -> PlayPreview | DiscardPreview | ChoicePreview:
    if isinstance(action, Attack):
        return preview_play(view, action)
    if isinstance(action, Discard):
        return preview_discard(view, action)
    turn = rehearse(view, action)
    moves.refill(turn)
    return ChoicePreview(len(turn.deck))


def preview_play(view: View, play: Attack) -> PlayPreview:
    """It also answers for cards that are worth too much, so that a selection can be named as it grows."""
    log: list[events.Event] = []
    turn = Turn.of(view)
    turn.log = log
    moves.make(turn, play)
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
        attack=turn.attack,
        health=turn.health,
        recruits=turn.recruits != view.recruits,
        rules=tuple(dict.fromkeys(event.name for event in log if isinstance(event, events.Invoked))),
    )


def preview_discard(view: View, discard: Discard) -> DiscardPreview:
    turn = rehearse(view, discard)
    return DiscardPreview(turn.combo.value, turn.owed, view.meter - turn.meter, loses(turn), is_doomed(turn))
