"""A position of the Revels in a line. Every move is held to its events, its preview and `verify`."""

from dataclasses import replace
from functools import reduce

from game.rules.cards import split_cards
from game.rules.jester import RULES, Discard, Options, Play, Use
from game.rules.jester.cards import DECK, read
from game.rules.jester.events import Played
from game.rules.jester.model import Stage, Wager
from game.rules.jester.tuples import replaced, without
from game.rules.jester.wares import Finish, Owned
from tests.rules.jester.positions import changed

OPTIONS = Options(mode="revels")
REVELS = OPTIONS.ruleset
WARES = {ware.id: ware for ware in REVELS.goods}
COURTIERS = ("gaoler", "marshal", "bishop", "treasurer", "infanta", "physician", "ambassador", "censor")
FAR = 12  # an act whose target no test hand reaches by accident

HIGH = "KS / 2H 4C 6D"
PAIR = "8S 8H / 2H 4C 6D"
TWO_PAIR = "8S 8H 3C 3D / 2H 4C"
THREE = "9S 9H 9C / 2H 4C"
STRAIGHT = "5S 6H 7C 8D 9S / 2H 4C"
FLUSH = "2H 5H 7H JH KH / 3S 4C"
FULL_HOUSE = "9S 9H 9C 3S 3D / 2H 4C"


def stage(
    cards=PAIR, jesters="", *, boss=None, whim=None, items="", options=OPTIONS, seed="tests", **changes
):
    """An act whose hand is `cards`, with those before the "/" chosen. A jester is "id=counter:finish"."""
    state, _ = RULES.start(options, seed)
    ruleset = options.ruleset
    chosen, _, held = cards.partition("/")
    hand = tuple(read(word, id) for id, word in enumerate(split_cards(chosen) + split_cards(held)))
    is_final = boss is not None and ruleset.bosses[boss].final
    act = changes.pop("act", ruleset.acts - 1 if is_final else FAR + (boss is not None))
    venue = ruleset.venue_of(act)
    before = [each for each in COURTIERS if each != boss][: venue - 1]
    view = replace(
        state.view,
        act=act,
        scores=(1,) * act,
        bosses=(*before, boss or ("king" if venue == 8 else "tax_collector")),
        cards=hand + DECK[len(hand) :],
        hand=tuple(card.id for card in hand),
        jesters=tuple(map(owned, jesters.split())),
        items=tuple(WARES[item] for item in items.split()),
        wager=Wager(whim, "purse", Stage.ACCEPTED) if whim else None,
        props=changes.pop("props", ()),
        money=0,
    )
    view = replace(view.set_up(), **changes)
    return replace(state, view=view, draw=without(tuple(range(len(hand), len(DECK))), view.gone))


def owned(word):
    word, _, finish = word.partition(":")
    id, _, counter = word.partition("=")
    return Owned(id, int(counter or REVELS.jesters[id].counter), finish=Finish(finish) if finish else None)


def chosen(cards):
    return tuple(range(len(split_cards(cards.partition("/")[0]))))


def move(state, action):
    preview = RULES.preview(state.view, action)
    after, told = RULES.apply(state, action)
    for event in told:
        if isinstance(event, Played):
            assert preview.low.score <= event.tally.score <= preview.high.score
    assert reduce(RULES.follow, told, state.view) == after.view
    if len(after.view.hand) >= after.view.hand_size or not after.view.hand:  # tests deal short hands
        RULES.verify(after)
    return after, told


def do(state, *actions):
    for action in actions:
        state, _ = move(state, action)
    return state


def tally(cards=PAIR, jesters="", **changes):
    _, told = move(stage(cards, jesters, **changes), Play(chosen(cards)))
    return next(event.tally for event in told if isinstance(event, Played))


def gains(id, cards=PAIR, jesters=None, **changes):
    """The steps that one source adds to a play. With no troupe given, it is a jester on its own."""
    steps = tally(cards, id if jesters is None else jesters, **changes).steps
    return [step.gain for step in steps if step.by and step.by.id == id]


def played(cards=PAIR, jesters="", **changes):
    return do(stage(cards, jesters, **changes), Play(chosen(cards))).view


def discarded(cards=PAIR, jesters="", **changes):
    return do(stage(cards, jesters, **changes), Discard(chosen(cards))).view


def used(item, cards=PAIR, jesters="", **changes):
    return do(stage(cards, jesters, items=item, **changes), Use(0, chosen(cards))).view


def nearly_won(state):
    return changed(state, score=state.view.target - 1)


def shop(jesters="", cards=PAIR, *, offer=None, **changes):
    """The shop after an act that was won with these cards, with `offer` in the first place of its kind."""
    state = do(nearly_won(stage(cards, jesters, **changes)), Play(chosen(cards)))
    if offer is None:
        return state
    view = state.view
    place = view.ruleset.shelf_at(view.act).index(WARES[offer].shelf)
    others = tuple(None if ware == WARES[offer] else ware for ware in view.shop.shelf)
    return changed(state, money=50, shop=replace(view.shop, shelf=replaced(others, place, WARES[offer])))


def won(jesters="", cards=PAIR, **changes):
    return shop(jesters, cards, **changes).view


def earned(jesters="", **changes):
    """What a won act pays beyond what it would with no troupe."""
    return won(jesters, **changes).money - won("", **changes).money


def steps_of(declaration):
    """What its effects are declared to add to a score. Texts are filled in from the same figures."""
    return [effect.step for effect in declaration.effects if effect.step]


def faces(view, ids):
    return " ".join(str(view.cards[id]) for id in ids)
