from dataclasses import replace

from game.rules.jester import RULES, Options
from game.rules.jester.actions import NextAct, Win
from game.rules.jester.cards import Enhancement, Seal
from game.rules.jester.model import Shop, Stage, Wager
from game.rules.jester.wares import Finish, Owned, Shelf, Ware
from game.screens import routes
from tests.rules.jester.positions import changed, do
from tests.screens.jester.scenes import seated
from tests.screens.player import Player

REVELS = Options(mode="revels")
RULESET = REVELS.ruleset
PAIR = next(iter(RULESET.double_acts.values())).partners


def longest(pool):
    return sorted(pool.values(), key=lambda each: -len(each.text))


def shop_before(act, jesters=(), **changes):
    """Reached by cheating, in a run that then stops being a debug run."""
    state, _ = RULES.start(replace(REVELS, debug=True), "tests")
    state = do(changed(state, jesters=()), Win())
    while state.view.act < act:
        state = do(state, NextAct(), Win())
    owned = tuple(Owned(id, RULESET.jesters[id].counter) for id in jesters)
    return changed(state, **{"options": REVELS, "jesters": owned, "money": 14, "favour": 4} | changes)


def act(number, jesters=(*PAIR, "juggler"), whim=None, stage=Stage.OFFERED, **changes):
    state = do(shop_before(number, jesters), NextAct())
    wager = whim and Wager(whim, longest(RULESET.prizes)[0].id, stage)
    return changed(state, wager=wager, **changes)


def marked(state):
    """With a finish, and with a seal and an enhancement on cards in hand."""
    view = state.view
    cards = list(view.cards)
    for card, seal, enhancement in zip(view.hand, Seal, list(Enhancement)[4:], strict=False):
        cards[card] = replace(cards[card], seal=seal, enhancement=enhancement)
    first, *others = view.jesters
    return changed(state, cards=tuple(cards), jesters=(replace(first, finish=Finish.SPANGLED), *others))


def stocked(*jesters):
    """The fullest shop, with a partner of the jester owned and the longest texts."""
    state = shop_before(6, PAIR[:1], prop=Ware(Shelf.PROP, longest(RULESET.props)[0].id))
    ids = jesters or (PAIR[1], *(each.id for each in longest(RULESET.jesters)[:2]))
    mask, _, pack = state.view.shop.shelf[3:]
    decree = Ware(Shelf.DECREE, longest(RULESET.decrees)[0].id)
    return changed(state, shop=Shop((*(Ware(Shelf.JESTER, id) for id in ids), mask, decree, pack)))


def scandals():
    state = stocked()
    choices = tuple(Ware(Shelf.SCANDAL, each.id) for each in longest(RULESET.scandals)[:3])
    return changed(state, shop=replace(state.view.shop, pack=choices))


def just_won():
    state = act(5, whim="waste_not", stage=Stage.ACCEPTED)
    state = changed(state, score=state.view.target - 1)
    return seated(state, f"card:{state.view.hand[0]}", "Play Hand")


def beheaded():
    state = act(4, hands=1, discards=0)
    player = seated(state, f"card:{state.view.hand[0]}", "Play Hand")
    if player.has("confirm:accept"):
        player.tap("confirm:accept")
    return player


def set_up(*names, open_all=True):
    player = Player(open_all=open_all)
    player.go(routes.SetUp("jester"))
    player.rest()
    player.tap(*names)
    return player


def gallery():
    player = Player()
    player.tap("Collection", "Gallery", "Jester", "The Revels")
    return player


WORDY_WHIM = longest(RULESET.whims)[0].id

SCENES = {
    "revels-set-up": lambda: set_up("The Revels", "Domino", "difficulty:3"),
    "revels-challenges": lambda: set_up("Challenges"),
    "revels-offer": lambda: seated(act(3, whim=WORDY_WHIM)),
    "revels-wager": lambda: seated(
        marked(act(5, whim=WORDY_WHIM, stage=Stage.ACCEPTED, grudges=("hush", "be_brief")))
    ),
    "revels-twist": lambda: seated(RULES.start(replace(REVELS, twist="parade"), "tests")[0]),
    "revels-won": just_won,
    "revels-shop": lambda: seated(stocked()),
    "revels-partner": lambda: seated(stocked(), f"jester:{PAIR[1]}"),
    "revels-scandals": lambda: seated(scandals()),
    "revels-programme": lambda: seated(act(5, grudges=("hush",), scandals=("lampoon",)), "boss"),
    "revels-rules": lambda: seated(act(2), "Rules"),
    "revels-results": beheaded,
}
