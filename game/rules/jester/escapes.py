"""Whether a player who is about to lose could do anything else, so that a warning is of some use."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import combinations, permutations

from game.rules.jester.actions import Action, Discard, Play, Use
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.legal import check
from game.rules.jester.luck import best_luck
from game.rules.jester.model import View
from game.rules.jester.previews import loses_at_once
from game.rules.jester.scoring import Scorer
from game.rules.jester.tuples import replaced, without
from game.rules.jester.wares import Shelf


def has_escape(view: View, losing: Action) -> Generator[None, None, bool]:
    """Whether the act might yet be won by a draw, a decree, the masks held, or another play.

    It may score hundreds of plays, so it yields after each, and screens run it as a job.
    """
    one_card = view.hand[:1]
    if view.pile_size and not check(view, Discard(one_card)):
        return True
    for slot, item in enumerate(view.items):
        takes_cards = item.shelf is Shelf.DECREE and view.ruleset.decrees[item.id].most
        use = Use(slot, one_card if takes_cards else ())
        is_usable = item.shelf is Shelf.DECREE and not check(view, use)
        if is_usable and not loses_at_once(view, use):
            return True
    if view.hands > 1 and len(view.hand) > 1:
        return True
    view = replace(view, levels=_levels_with_masks(view))
    scorer = Scorer(view, best_luck)
    seen = {card: scorer.see(view.cards[card]) for card in view.hand}
    need = view.target - view.score
    for cards, held in _plays(view, losing):
        if scorer.score([seen[card] for card in cards], [seen[card] for card in held]) >= need:
            return True
        yield None
    return False


def _levels_with_masks(view: View) -> tuple[int, ...]:
    levels = view.levels
    for item in view.items:
        if item.shelf is Shelf.MASK:
            hand = view.ruleset.masks[item.id].hand
            levels = replaced(levels, hand, levels[hand] + 1)
    return levels


def _plays(view: View, losing: Action) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Every set of cards, and every order of the chosen ones. Low cards are held first, as suits most."""
    hand = tuple(sorted(view.hand, key=lambda card: view.cards[card].height))
    for size in range(MAX_PLAYED, 0, -1):
        for cards in combinations(hand, size):
            yield cards, without(hand, cards)
    if isinstance(losing, Play):
        held = without(hand, losing.cards)
        for cards in permutations(losing.cards):
            yield cards, held
