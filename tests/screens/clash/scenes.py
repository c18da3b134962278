from dataclasses import replace

from game.rules.clash import RULES, Attack, EndTurn, KeepDeck, Mulligan, Options, Play, UsePower
from game.rules.clash.model import Reward
from game.runs.run import Run
from game.screens.clash.aiming import takes_a_target
from game.screens.clash.spoils import choice_for
from tests.advice import bot_move
from tests.rules.clash.positions import duel, find
from tests.screens.clash.deck_scenes import DECK_SCENES
from tests.screens.player import Player

LONGEST = "WWWWWWWWWWWWWWWW"


def taps(view, action):
    """The ids of the controls that make a move."""
    if isinstance(action, EndTurn):
        return ["End Turn"]
    if isinstance(action, KeepDeck):
        return ["Keep Deck"]
    if isinstance(action, Mulligan):
        return [*(f"card:{card}" for card in action.cards), "confirm"]
    if isinstance(action, Reward):
        title = view.options.ruleset.cards[action.card].title
        return [f"spoils:{choice_for(action).kind}", title, "confirm"]
    card = view.sides[view.seat].power if isinstance(action, UsePower) else action.card
    ids = [f"card:{card}"]
    if isinstance(action, Attack) or (isinstance(action, Play | UsePower) and takes_a_target(view, card)):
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
        player.tap(*taps(player.run.view(), bot_move(player.run, bot)))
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


def learning(options=None):
    player = Player(speed=0)
    player.learn("clash", options)
    player.rest()
    return tapped(player, "Next") if player.has("Next") else player


def played_until(is_there, seed="ROAD", settings=None, **options):
    """A table at the first position that suits, which bots reach with no screen."""
    for attempt in range(20):
        run = Run(RULES, Options(**options), f"{seed}{attempt}")
        while not run.outcome and (run.opponent or not is_there(run.state)):
            run.act(bot_move(run, "hard"))
        if is_there(run.state):
            player = Player(**{"speed": 0} if settings is None else settings)
            player.sit(run)
            player.rest()
            return player
    raise AssertionError("no duel came to that")


def in_the_thick(state):
    is_fresh = state.phase == "play" and not state.played
    return is_fresh and state.round >= 5 and all(len(side.board) >= 2 for side in state.sides)


def holds(cards):
    return lambda state: state.phase == "play" and len(state.sides[0].hand) == cards


def at_the_spoils(**options):
    return played_until(lambda state: state.phase == "reward", format="gauntlet", **options)


def at_the_end():
    """Of a Gauntlet in which the player does nothing."""
    player, run = Player(speed=0), Run(RULES, Options(format="gauntlet"), "IDLE")
    while not run.outcome:
        legal = [*RULES.actions(run.view())]
        idle = EndTurn() if EndTurn() in legal else legal[0]
        run.act(bot_move(run) if run.opponent else idle)
    player.sit(run)
    player.rest()
    return player


def with_a_card_chosen(player, tab):
    player.tap(tab)
    return tapped(player, player.director.scene.inputs[6].id)


def in_a_scene(player, spectacle):
    """Held still, as it would be for a moment."""
    player.table.shown.spectacle = spectacle
    player.table.refresh()
    player.rest()
    return player


def swapping():
    player = dealt(format="gauntlet")
    return tapped(player, f"card:{player.run.state.sides[0].hand[1]}")


def ten_cards():
    hand = "healer rally quake guardian scout echo mend tyrant meteor bolt"
    return seated(duel(hand, "leech knight", "charger archer seer", us={"pool": 4}, enemy_hand="bolt gem"))


SCENES = {
    **DECK_SCENES,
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
    "clash-entrance": lambda: in_a_scene(dealt(format="gauntlet"), "entrance"),
    "clash-victory": lambda: in_a_scene(at_the_spoils(), "finale"),
    "clash-handover": lambda: played_until(
        lambda state: state.round == 5, format="houses", opponent="human", rival_house="forest"
    ),
    "clash-houses-guide": lambda: learning(Options(format="gauntlet")),
    "clash-offer": at_the_spoils,
    "clash-log": lambda: tapped(play_on(dealt(), 6), "Log"),
    "clash-change": lambda: tapped(dealt(), "Menu", "Change Rules", "Collection"),
    "clash-set-up": lambda: tapped(dealt(), "Menu", "New Game", "More", "My Own Theme", "Collection"),
    "clash-rules": lambda: tapped(dealt(), "Rules"),
    "clash-ten-cards": ten_cards,
    "clash-read-hand": lambda: tapped(ten_cards(), "Read Hand"),
    "clash-six-cards": lambda: played_until(holds(6), format="houses", house="dragon"),
    "clash-card": lambda: tapped(tap_card(seated(duel("knight")), "knight"), "About Scale Knight"),
    "clash-mulligan": swapping,
    "clash-houses": lambda: played_until(in_the_thick, format="houses", house="cosmic", rival_house="forest"),
    "clash-twist": lambda: played_until(in_the_thick, format="houses", twist="hot_tempers"),
    "clash-rival": lambda: tapped(dealt(format="gauntlet"), "Opponent"),
    "clash-spoils": lambda: with_a_card_chosen(at_the_spoils(), "Add"),
    "clash-improving": lambda: with_a_card_chosen(at_the_spoils(house="forest"), "Improve"),
    "clash-road": lambda: tapped(at_the_spoils(), "The Road"),
    "clash-deck": lambda: tapped(dealt(format="gauntlet"), "Keep Hand", "Your deck"),
    "clash-houses-rules": lambda: tapped(dealt(format="gauntlet"), "Rules"),
    "clash-gauntlet-results": at_the_end,
    "clash-results": lambda: play_on(dealt(opponent="easy")),
}
