"""What a hand might be drawn to, and how likely each is."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.rules.jester.bots.revels.odds import at_least
from game.rules.jester.bots.shapes import RUNS, Cards, by_rank, by_suit
from game.rules.jester.hands import MAX_PLAYED


class Draw(NamedTuple):
    aim: str
    keep: Cards
    hit: Cards  # cards of the pile that would complete it
    chance: float


def draws(hand: Cards, pile: Cards, hand_size: int, length: int, tries: float) -> Iterator[Draw]:
    """`hand` is the cards that may be kept, and `tries` the number of times that the rest can be changed."""

    def chance(keep: Cards, wanted: int, outs: int) -> float:
        return at_least(wanted, outs, len(pile), round(min(MAX_PLAYED, hand_size - len(keep)) * tries))

    for suited, outs in zip(by_suit(hand), by_suit(pile), strict=True):
        wanted = length - len(suited)
        if 0 < wanted <= min(3, len(outs)) and suited:
            middle = (len(outs) - wanted) // 2
            yield Draw("a Flush", suited, outs[middle : middle + wanted], chance(suited, wanted, len(outs)))

    ranks = by_rank(hand)
    left = by_rank(pile)
    straights = []
    for run in RUNS[length]:
        missing = [height for height in run if height not in ranks]
        if 0 < len(missing) <= 2 and all(height in left for height in missing):
            keep = [ranks[height][0] for height in run if height in ranks]
            odds = 1.0
            for height in missing:
                odds *= chance(keep, 1, len(left[height]))
            straights.append(Draw("a Straight", keep, [left[height][0] for height in missing], odds))
    if straights:
        best = max(straights, key=lambda draw: draw.chance)
        # Another run that the same cards could make is a second way to hit.
        others = fsum(draw.chance for draw in straights if draw is not best and draw.keep == best.keep)
        yield best._replace(chance=best.chance + (1 - best.chance) * min(1.0, others))

    groups = sorted(ranks.values(), key=len, reverse=True)
    sets = [group for group in groups if len(group) > 1][:2] or groups[:3]
    keep = [card for group in sets for card in group]
    matches = [card for group in sets for card in left.get(group[0].height, ())]
    if matches and len(keep) < MAX_PLAYED:
        yield Draw("more of the same ranks", keep, matches[:1], chance(keep, 1, len(matches)))
    if len(sets) == 1 and len(keep) <= 3:
        pairs = [group for height, group in left.items() if len(group) > 1 and height != keep[0].height]
        if pairs:
            yield Draw("a second pair", keep, pairs[len(pairs) // 2][:2], min(0.9, 0.35 + 0.2 * tries))
