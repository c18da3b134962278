"""Playing an act: take the win when it is there, and otherwise weigh the best play against each draw."""

from collections.abc import Generator
from dataclasses import replace

from game.rules.jester.actions import Action, Discard, Play, Use
from game.rules.jester.bots import shapes
from game.rules.jester.bots.shapes import Cards, by_promise, in_scoring_order, without
from game.rules.jester.cards import Standing
from game.rules.jester.hands import MAX_PLAYED, classify
from game.rules.jester.legal import check
from game.rules.jester.model import View
from game.rules.jester.scoring import Scorer
from game.rules.jester.troupe import middling_luck
from game.rules.jester.wares import Shelf
from game.rules.protocol import Advice, Thought
from game.rules.rng import Rng

_TRIALS = 10  # imagined draws for each discard
_WORTH_A_DISCARD = 1.15


def advise(view: View, rng: Rng) -> Thought[Action]:
    if mask := wear_mask(view):
        return mask
    scorer = Scorer(view, middling_luck)
    hand = by_promise([scorer.standing(view.cards[card]) for card in view.hand])
    score, core = _best(scorer, hand)
    yield
    if decree := (yield from _decree(view, scorer, hand, core, score)):
        return decree
    need = view.target - view.score
    if score < need and view.discards and view.pile_size:
        hope, aim, thrown = yield from _best_draw(view, scorer, hand, core, rng)
        if thrown and (view.hands == 1 or hope > score * _WORTH_A_DISCARD):
            why = (
                "Nothing here reaches the target"
                if view.hands == 1
                else f"Your best hand scores only {score:,}"
            )
            return Advice(Discard(_ids(thrown)), f"{why}. Discard these and draw for {aim}.")
    cards, score = _with_kickers(scorer, hand, core, score, need)
    reason = f"{classify(cards, scorer.length).hand.title} scores about {score:,}"
    reason += ", enough to win the act." if score >= need else ", the best you hold."
    if len(cards) > len(core):
        reason += " The extra cards go along to make room."
    return Advice(Play(_ids(cards)), reason)


def wear_mask(view: View) -> Advice[Action] | None:
    for slot, item in enumerate(view.items):
        if item.shelf is Shelf.MASK:
            mask = view.content.masks[item.id]
            return Advice(Use(slot), f"Use {mask.name}: {mask.hand.title} gains a level for the whole run.")
    return None


def _ids(cards: Cards) -> tuple[int, ...]:
    return tuple(each.card.id for each in cards)


def _best(scorer: Scorer, hand: Cards) -> tuple[int, Cards]:
    best, best_cards = -1, hand
    for shape in shapes.plays(hand, scorer.length):
        cards = in_scoring_order(shape)
        score = scorer.score(cards, without(hand, cards))
        if score > best:
            best, best_cards = score, cards
    return best, best_cards


def _with_kickers(scorer: Scorer, hand: Cards, core: Cards, score: int, need: int) -> tuple[Cards, int]:
    """Add the least promising cards where that gains points, or costs none and cycles the deck."""
    cards, rest = core, without(hand, core)
    wanted = max((keep for _, keep in shapes.draws(rest, scorer.length)), key=len) if rest else []
    for spare in reversed(rest):
        if len(cards) == MAX_PLAYED:
            break
        tried = [*cards, spare]
        tried_score = scorer.score(tried, without(hand, tried))
        is_junk = spare not in wanted and not spare.card.enhancement
        if tried_score > score or (tried_score == score < need and is_junk):
            cards, score = tried, tried_score
    return cards, score


def _best_draw(
    view: View, scorer: Scorer, hand: Cards, core: Cards, rng: Rng
) -> Generator[None, None, tuple[float, str, Cards]]:
    """The mean score after the best discard, what it draws for, and the cards thrown."""
    pile = [scorer.standing(card) for card in view.pile]
    later = Scorer(replace(view, discards=view.discards - 1), middling_luck)
    need = view.target - view.score
    futures = [shapes.sample(pile, MAX_PLAYED, rng) for _ in range(_TRIALS)]
    options: dict[tuple[int, ...], tuple[float, str, Cards]] = {}
    for aim, keep in (*shapes.draws(hand, scorer.length), ("a better hand", core)):
        thrown = without(hand, keep)[-MAX_PLAYED:]
        if not thrown or _ids(thrown) in options:
            continue
        kept, total = without(hand, thrown), 0
        for future in futures:
            total += min(need, _best(later, by_promise(kept + future[: len(thrown)]))[0])
            yield
        options[_ids(thrown)] = (total / _TRIALS, aim, thrown)
    return max(options.values(), key=lambda option: option[0], default=(0.0, "", []))


def _decree(
    view: View, scorer: Scorer, hand: Cards, core: Cards, score: int
) -> Generator[None, None, Advice[Action] | None]:
    for slot, item in enumerate(view.items):
        decree = view.content.decrees[item.id]
        spare = without(hand, core)[::-1]
        if decree.edit is None:
            use = Use(slot, _ids([each for each in spare if _is_dross(each)][: decree.most]))
            if not check(view, use):
                return Advice(use, "Banish these low cards, and better ones will come round more often.")
            continue
        plain = [each for each in core if not each.card.enhancement]
        for chosen in (plain[: decree.most], spare[: decree.most]):
            edited = [scorer.standing(decree.edit(each.card)) for each in chosen]
            better, _ = _best(scorer, by_promise(without(hand, chosen) + edited))
            yield
            if chosen and better > score:
                reason = f"{decree.name} on these lifts your best hand from {score:,} to {better:,}."
                return Advice(Use(slot, _ids(chosen)), reason)
    return None


def _is_dross(each: Standing) -> bool:
    return each.height <= 5 and not each.card.enhancement
