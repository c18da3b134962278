from dataclasses import replace
from functools import cache

from game.rules.cards import JOKER, read_card
from game.rules.leaf_crown import CARDS, RULES, Mode, Options, Play
from game.rules.leaf_crown.model import Bloom, Discard, Graft, Take
from game.runs.run import Run
from tests.advice import bot_move
from tests.rules.leaf_crown.positions import position
from tests.screens.player import Player

BUTTONS = {Play: "Play Hand", Bloom: "Play Hand", Discard: "Discard Selected", Take: "take", Graft: "graft"}


def choose(player, action):
    """Select all that a move needs, by touch."""
    while (ids := player.table.cue(action))[0].startswith(("card:", "offer:", "bloom")):
        player.tap(*ids)


def make(player, action):
    choose(player, action)
    player.tap(BUTTONS[type(action)])


def play_on(player, moves=1000):
    for _ in range(moves):
        if not player.run.outcome:
            make(player, bot_move(player.run))
    return player


def dealt(**settings):
    return Player("game=leaf-crown&seed=LEARN-6", **settings)


def seated(state, speed=0, **settings):
    """At the table, in a position that a test has built."""
    player, run = Player(speed=speed, **settings), Run(RULES, state.options, "X")
    run.resume((), state)
    player.sit(run)
    player.rest()
    return player


@cache
def bot_game(options, seed):
    """Each move of the bot's, and each view from the deal to the end. Many scenes are cut from one game."""
    run = Run(RULES, options, seed)
    views = [run.view()]
    while not run.outcome:
        run.act(bot_move(run))
        views.append(run.view())
    return tuple(run.actions), views


def joined(options, seed, moves, **settings):
    """At the table, after so many of the bot's moves."""
    player, run = Player(**{"speed": 0, **settings}), Run(RULES, options, seed)
    for action in bot_game(options, seed)[0][:moves]:
        run.act(action)
    player.sit(run)
    player.rest()
    return player


def won():
    """Only the last move is made by touch."""
    return play_on(joined(Options(), "LEARN-6", -1))


def last_two_cards():
    """Either card leaves the other to fight on with. Both together leave nothing."""
    player = seated(
        position("3L 6S", mode=Mode.USURPER, royal="JH", deck="", health=20, shield=10, fallen=10)
    )
    player.tap("3 of leaves", "6 of spades")
    return player


def warned():
    player = last_two_cards()
    player.tap("Play Hand")
    return player


def selected():
    player = play_on(dealt(speed=0), 9)
    player.tap("Hint")
    player.wait(10)
    return player


def defending():
    player = dealt()
    player.tap("7 of diamonds", "Play Hand", "2 of leaves")
    return player


def longest_combo():
    """A Double Joker Leaf Full House, selected, in Usurper and with an eight-digit score."""
    jokers = [id for id, card in enumerate(CARDS) if card.rank == JOKER]
    hand = (*(CARDS.index(read_card(word)) for word in ("AH", "AL", "AD", "2L", "2H")), *jokers)
    deck = tuple(id for id in range(len(CARDS)) if id not in hand)
    player, run = Player(speed=0), Run(RULES, Options(Mode.USURPER), "X")
    run.resume((), replace(run.state, hand=hand, deck=deck, meter=100, score=12_345_678))
    player.sit(run)
    player.rest()
    player.tap(*(f"card:{id}" for id in hand))
    return player


def after(*names):
    player = dealt()
    player.tap(*names)
    return player


def succession(until=lambda view: True, **settings):
    """The first position of the bot's in which the view is as wanted."""
    options = Options(Mode.SUCCESSION)
    for seed in (f"HEIR {number}" for number in range(50)):
        for moves, view in enumerate(bot_game(options, seed)[1]):
            if until(view):
                return joined(options, seed, moves, **settings)
    raise AssertionError("the bot never came to such a position")


def can_attack(view):
    return not (view.owed or view.offer or view.over)


def holds_recruit(view):
    return can_attack(view) and any(view.recruit_of(card) for card in view.hand)


def blooming(**settings):
    player = succession(
        lambda view: can_attack(view) and view.can_bloom and len(view.heirlooms) > 3, **settings
    )
    choose(player, Bloom(bot_move(player.run).cards))
    return player


def offered(**settings):
    player = succession(lambda view: view.offer and len(view.heirlooms) > 3, **settings)
    choose(player, Take(player.run.view().offer[1]))
    return player


def wordiest(offering):
    """The longest rule, or the longest heirlooms on offer, with a full shelf."""
    state = succession(lambda view: view.offer and len(view.heirlooms) > 3).run.state
    ruleset = state.options.ruleset
    by_length = sorted(ruleset.heirlooms.values(), key=lambda each: -len(each.text))
    ids = tuple(each.id for each in by_length)
    royal = ruleset.royals.index(max(ruleset.royals, key=lambda each: len(each.name + each.rule)))
    others = [each for each in state.royals if each != royal]
    royals = (*others[: len(state.falls)], royal, *others[len(state.falls) :])[: len(state.royals)]
    state = replace(state, royals=royals, health=ruleset.royals[royal].health)
    if offering:
        return seated(replace(state, offer=ids[:3], heirlooms=ids[3:7]))
    return seated(replace(state, offer=(), heirlooms=ids[:5]))


def opened(player, *names):
    player.tap(*names)
    return player


SCENES = {
    "succession-deal": succession,
    "succession-bloom": blooming,
    "succession-recruit": lambda: succession(holds_recruit),
    "succession-defence": lambda: succession(lambda view: view.owed and view.intent.id == "heavy"),
    "succession-longest-rule": lambda: wordiest(offering=False),
    "succession-offer": lambda: wordiest(offering=True),
    "succession-this-run": lambda: opened(succession(holds_recruit), "Menu", "This Run"),
    "succession-rules": lambda: opened(succession(), "Rules"),
    "succession-set-up": lambda: opened(Player().set_up("leaf-crown"), "Succession", "difficulty:8"),
    "succession-results": lambda: succession(lambda view: view.over),
    "leaf-crown-deal": dealt,
    "leaf-crown-selected": selected,
    "leaf-crown-combo": longest_combo,
    "leaf-crown-defence": defending,
    "leaf-crown-last-cards": last_two_cards,
    "leaf-crown-warning": warned,
    "leaf-crown-rules": lambda: after("Rules"),
    "leaf-crown-results": won,
}
