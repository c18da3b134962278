"""Playing an act: take the win when it is there, or else weigh a good play against each draw.

Only likely plays are tried, so a reason says what a play scores, and never that it is the best.
"""

from collections.abc import Generator
from dataclasses import replace
from itertools import combinations

from game.rules.jester.actions import Action, Discard, Play, Use
from game.rules.jester.bots import shapes
from game.rules.jester.bots.ordering import arranged, held_for
from game.rules.jester.bots.shapes import Cards, by_promise, in_scoring_order, without
from game.rules.jester.cards import SeenCard
from game.rules.jester.hands import MAX_PLAYED, classify
from game.rules.jester.legal import check
from game.rules.jester.luck import middling_luck, worst_luck
from game.rules.jester.model import View
from game.rules.jester.scoring import Scorer
from game.rules.jester.wares import Shelf
from game.rules.protocol import Advice, Thought
from game.rules.rng import Rng

_TRIALS = 10  # imagined draws for each discard
_WORTH_A_DISCARD = 1.15
_MAX_SEARCHED = 10  # cards; the sets in a larger hand are too many to try


def advise(view: View, rng: Rng) -> Thought[Action]:
    if mask := wear_mask(view):
        return mask
    scorer = Scorer(view, middling_luck)
    hand = by_promise([scorer.see(view.cards[card]) for card in view.hand])
    score, core = _best(scorer, hand)
    yield
    if decree := (yield from _decree(view, scorer, hand, core, score)):
        return decree
    need = view.target - view.score
    if score < need and view.hands == 1:
        score, core = yield from _last_chance(scorer, hand, core, score)
    if score < need and view.discards and view.pile_size:
        hope, aim, thrown = yield from _best_draw(view, scorer, hand, core, rng)
        if thrown and (view.hands == 1 or hope > score * _WORTH_A_DISCARD):
            title = classify(core, scorer.length).hand.title
            reason = f"{title} scores only about {score:,}. Discard these and draw for {aim}."
            return Advice(Discard(_ids(thrown)), reason)
    return _play(view, scorer, hand, core, score)


def _play(view: View, scorer: Scorer, hand: Cards, core: Cards, score: int) -> Advice[Action]:
    need = view.target - view.score
    cards, held = arranged(scorer, hand, _with_kickers(scorer, hand, core, score, need))
    score = scorer.score(cards, held)
    title = classify(cards, scorer.length).hand.title
    if score >= need and Scorer(view, worst_luck).score(cards, held) >= need:
        reason = f"{title} scores about {score:,}, enough to win the act."
    else:
        reason = f"{title} scores about {score:,}."
    if len(cards) > len(core):
        reason += " The extra cards go along to make room."
    return Advice(Play(_ids(cards), _ids(held) if scorer.reads_held else ()), reason)


def _last_chance(
    scorer: Scorer, hand: Cards, core: Cards, score: int
) -> Generator[None, None, tuple[int, Cards]]:
    """With the run at stake, try every set of cards and not only the likely ones."""
    for size in range(1, MAX_PLAYED + 1):
        for chosen in combinations(hand[:_MAX_SEARCHED], size):
            cards = in_scoring_order(chosen)
            if (tried := scorer.score(cards, held_for(scorer, hand, cards))) > score:
                score = tried
                core = cards
        yield
    core, held = arranged(scorer, hand, core)
    return scorer.score(core, held), core


def wear_mask(view: View) -> Advice[Action] | None:
    for slot, item in enumerate(view.items):
        if item.shelf is Shelf.MASK:
            mask = view.ruleset.masks[item.id]
            return Advice(Use(slot), f"Use {mask.name}: {mask.hand.title} gains a level for the whole run.")
    return None


def _ids(cards: Cards) -> tuple[int, ...]:
    return tuple(each.card.id for each in cards)


def _best(scorer: Scorer, hand: Cards) -> tuple[int, Cards]:
    best, best_cards = -1, hand
    for shape in shapes.plays(hand, scorer.length):
        cards = in_scoring_order(shape)
        score = scorer.score(cards, held_for(scorer, hand, cards))
        if score > best:
            best, best_cards = score, cards
    return best, best_cards


def _with_kickers(scorer: Scorer, hand: Cards, core: Cards, score: int, need: int) -> Cards:
    """Add the least promising cards where that gains points, or costs none and cycles the deck."""
    cards, rest = core, without(hand, core)
    wanted = max((keep for _, keep in shapes.draws(rest, scorer.length)), key=len) if rest else []
    for spare in reversed(rest):
        if len(cards) == MAX_PLAYED:
            break
        tried = [*cards, spare]
        tried_score = scorer.score(tried, held_for(scorer, hand, tried))
        is_junk = spare not in wanted and not spare.card.enhancement
        if tried_score > score or (tried_score == score < need and is_junk):
            cards, score = tried, tried_score
    return cards


def _best_draw(
    view: View, scorer: Scorer, hand: Cards, core: Cards, rng: Rng
) -> Generator[None, None, tuple[float, str, Cards]]:
    """The mean score after the best discard, what it draws for, and the cards thrown."""
    pile = [scorer.see(card) for card in view.pile]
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
        decree = view.ruleset.decrees[item.id]
        spare = without(hand, core)[::-1]
        if decree.destroys:
            use = Use(slot, _ids([each for each in spare if _is_dross(each)][: decree.most]))
            if not check(view, use):
                return Advice(use, "Banish these low cards, and better ones will come round more often.")
        edit = decree.edit
        if edit is None:
            continue
        plain = [each for each in core if not each.card.enhancement]
        for chosen in (plain[: decree.most], spare[: decree.most]):
            edited = [scorer.see(edit(each.card)) for each in chosen]
            better, _ = _best(scorer, by_promise(without(hand, chosen) + edited))
            yield
            if chosen and better > score:
                reason = f"{decree.name} on these makes a hand worth about {better:,}, up from {score:,}."
                return Advice(Use(slot, _ids(chosen)), reason)
    return None


def _is_dross(each: SeenCard) -> bool:
    return each.height <= 5 and not each.card.enhancement
