from dataclasses import replace

from game.rules import decide
from game.rules.clash import RULES, Attack, EndTurn, Options, Play
from game.runs.run import Run
from tests.rules.clash.positions import duel, find
from tests.screens.player import Player

LONGEST = "WWWWWWWWWWWWWWWW"


def taps(view, action):
    """The ids of the controls that make a move."""
    if isinstance(action, EndTurn):
        return ["End Turn"]
    ids = [f"card:{action.card}"]
    card = view.options.cards[action.card]
    if isinstance(action, Attack) or (isinstance(action, Play) and card.aim):
        ids.append("opponent" if action.target is None else f"card:{action.target}")
    else:
        ids.append("confirm")
    if isinstance(action, Play) and not RULES.check(view, replace(action, overpay=True)):
        ids.append("overpay" if action.overpay else "pay")
    return ids


def play_on(player, moves=1000, bot="hard"):
    for _ in range(moves):
        if player.run.outcome:
            break
        if player.has("Show My Hand"):
            player.tap("Show My Hand")
        player.tap(*taps(player.run.view(), decide(player.run.think(bot)).action))
    return player


def dealt(seed="LEARN-3965", settings=None, **options):
    player = Player(**{"speed": 0} if settings is None else settings)
    player.new_run("clash", Options(**options), seed)
    player.rest()
    return player


def seated(state, **settings):
    """A table at a set position, as an imported snapshot would give."""
    player, run = Player(**settings), Run(RULES, state.options, "POSITION")
    run.resume((), state)
    player.sit(run)
    player.rest()
    return player


def tap_card(player, name, seat=0):
    player.tap(f"card:{find(player.run.state, name, seat)}")
    return player


def tapped(player, *names):
    player.tap(*names)
    return player


def crowded(theme=LONGEST):
    """Full boards, a big hand, every variant and two-digit figures."""
    counters = {"health": 4, "block": 12, "energy": 6, "dealt": 38, "sigils": (2, 3, 4, 1), "refund": 3}
    state = duel(
        "market rally quake guardian wrath echo mend tyrant meteor bolt gem banish",
        "scout captain assassin leech warden",
        "squire raider knight charger tyrant",
        enemy_hand="bolt gem strike mend combo knight scout",
        us=counters | {"pool": 14},
        them=counters | {"health": 20},
        decks=(9, 9),
        theme=theme,
        mode="collection",
        starting_resources=10,
        energy=True,
        locations=True,
        opponent="master",
    )
    return tap_card(seated(state), "market")


def attacking():
    state = duel(
        "strike healer mend tyrant", "leech raider", "scout healer archer", us={"pool": 4}, theme="pirate"
    )
    return tap_card(seated(state), "leech")


def drafting():
    player = play_on(dealt(theme="forest", draft=True), 3)
    while player.run.state.phase != "draw":
        play_on(player, 1)
    return tapped(player, f"card:{player.run.state.sides[0].offer[1]}")


def inspecting():
    player = seated(duel("knight gem echo", "scout", "charger squire", energy=True, locations=True))
    player.press("Tab")
    while not player.host.focus.endswith(str(find(player.run.state, "charger", 1))):
        player.press("Tab")
    return player


def learning():
    player = Player(speed=0)
    player.learn("clash")
    player.rest()
    return tapped(player, "Next")


SCENES = {
    "clash-deal": dealt,
    "clash-middle": lambda: play_on(dealt("MIDDLE", theme="cosmic", opponent="hard"), 14),
    "clash-attack": attacking,
    "clash-crowded": lambda: tapped(crowded(), "confirm"),
    "clash-selected": lambda: tap_card(tapped(crowded("dragon"), "confirm"), "rally"),
    "clash-overpay": lambda: tapped(tap_card(seated(duel("barrier")), "barrier"), "confirm"),
    "clash-long-texts": lambda: seated(duel("echo rally scout", theme="pirate")),
    "clash-inspect": inspecting,
    "clash-draft": drafting,
    "clash-cover": lambda: tapped(dealt(opponent="human"), "Show My Hand", "End Turn"),
    "clash-guide": learning,
    "clash-log": lambda: tapped(play_on(dealt(), 6), "Log"),
    "clash-change": lambda: tapped(dealt(), "Menu", "Change Rules", "Collection"),
    "clash-set-up": lambda: tapped(dealt(), "Menu", "New Game", "My Own", "Collection"),
    "clash-rules": lambda: tapped(dealt(), "Rules"),
    "clash-results": lambda: play_on(dealt(opponent="easy")),
}
