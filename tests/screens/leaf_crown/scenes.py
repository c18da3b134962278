from dataclasses import replace

from game.rules import decide
from game.rules.cards import JOKER, read_card
from game.rules.leaf_crown import CARDS, RULES, Mode, Options, Play
from game.runs.run import Run
from tests.rules.leaf_crown.positions import position
from tests.screens.player import Player


def make(player, action):
    """Make a move by touch."""
    player.tap(*(f"card:{card}" for card in action.cards))
    player.tap("Play Hand" if isinstance(action, Play) else "Discard Selected")


def play_on(player, moves=1000):
    for _ in range(moves):
        if not player.run.outcome:
            make(player, decide(player.run.think()).action)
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


SCENES = {
    "leaf-crown-deal": dealt,
    "leaf-crown-selected": selected,
    "leaf-crown-combo": longest_combo,
    "leaf-crown-defence": defending,
    "leaf-crown-last-cards": last_two_cards,
    "leaf-crown-warning": warned,
    "leaf-crown-rules": lambda: after("Rules"),
    "leaf-crown-results": lambda: play_on(dealt(speed=0)),
}
