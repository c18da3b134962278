from dataclasses import replace

from game.host.protocol import Address
from game.rules.jester import RULES, Move, Options, Pick
from game.rules.jester.cards import Enhancement
from game.rules.jester.classic import CLASSIC
from game.runs.address import place_of
from game.runs.vault import Vault
from game.screens.jester import prose
from game.screens.jester.pointing import subject_of
from game.ui.cards import card_key
from game.ui.double_press import NEW_SECONDS
from tests.advice import bot_move
from tests.rules.jester import positions
from tests.rules.jester.positions import WARES, changed, table
from tests.screens.player import DESKTOP, NOW, Player, Shelf

SEED = "game=jester&seed=LEARN-1500"
SIX = "apprentice_tumbler=12 candle_snuffer understudy belle_of_the_ball=27 wardrobe_mistress impresario=9"
ELEVEN = "AS KH:glass QH:mult 10H:bonus 9C:wild 7H 6D 5S 4C 3D 2H"
BUTTONS = {
    "Reroll": ["reroll"],
    "Skip": ["skip-pack"],
    "Retire": ["retire", "confirm:accept"],
    "Play": ["play-hand"],
    "Discard": ["discard"],
    "Use": ["use"],
    "Buy": ["buy"],
    "BuyAndUse": ["buy-and-use"],
    "SellJester": ["sell"],
    "SellItem": ["sell"],
    "NextAct": [],
    "Accept": [],
    "Decline": [],
}


def dealt(query=SEED, storage=None, **settings):
    """In the first edition, so that new jesters leave these shops as they are."""
    storage = Shelf() if storage is None else storage
    vault, place = Vault(storage, lambda: NOW, int), place_of(Address(query, ""))
    vault.debug = place.debug
    vault.start(RULES, Options(debug=place.debug, edition=1), place.seed)
    player = Player(query, storage=storage, **settings)
    if player.has("Got It"):
        player.tap("Got It")
    return player


def moves_of(view, action):
    """The ids of the controls that make a move."""
    cards = [card_key(card) for card in getattr(action, "cards", ())]
    match action:
        case Pick(choice):
            last = ["use" if view.shop.pack[choice].shelf == "mask" else "take"]
        case Move(_, to):
            last = [f"slot:{to}"]
        case _:
            last = BUTTONS[type(action).__name__]
    return [*cards, *subject_of(view, action), *last]


def play_on(player, moves=1000):
    """By touch, as the best bot advises."""
    for _ in range(moves):
        if player.run.outcome:
            break
        # Scrolling to a ware takes no time here, so the next tap could pass for half of a double one.
        player.wait(NEW_SECONDS + 0.1, 0.1)
        player.tap(*moves_of(player.run.view(), bot_move(player.run)))
        if player.has("confirm:accept"):
            player.tap("confirm:accept")
    return player


def seated(state, *names, **settings):
    """At a position that no moves led to."""
    player = dealt(**settings)
    seat(player, state)
    player.tap(*names)
    return player


def seat(player, state):
    player.run.options = state.options
    player.run.resume((), state)
    player.table.jump()
    player.rest()


def after(*names):
    player = dealt()
    player.tap(*names)
    return player


def crowded(boss="queen_of_hearts", **changes):
    """The worst case: the longest names, full slots, eleven cards and eight digits."""
    state = table(ELEVEN, SIX, boss=boss, items="glass il_magnifico preferment", act=38, hand_size=11)
    bosses = ("censor",) * 12 + (boss,)
    figures = {"score": 87_654_321, "money": 1234, "levels": (14,) * 12, "plays": (12,) * 12} | changes
    return changed(
        state,
        props=tuple(CLASSIC.props),
        bosses=bosses,
        options=replace(state.options, rank="fool"),
        **figures,
    )


def middle():
    state = table(
        "AS KH:glass QH 10H 9C 7H:bonus 6D 2H", "toady serenader belle_of_the_ball=4", boss="marshal", act=14
    )
    return changed(state, money=17, score=4_210, hands=3, items=(WARES["favour"],), props=("trapdoor",))


def hearts():
    return [card_key(card) for card in (1, 2, 3, 5, 7)]


def wordy_shop():
    state = positions.shop(
        SIX.rsplit(maxsplit=1)[0], props=("stilts", "costume_trunk"), items="glass la_signora", money=6
    )
    wares = "impresario rising_favourite court_astrologer scapino tartaglia livery_diamonds glass"
    shelf = tuple(WARES[ware] for ware in wares.split()) + state.view.shop.shelf[7:]
    return changed(state, shop=replace(state.view.shop, shelf=shelf), prop=WARES["deep_sleeves"])


def rich_payout():
    troupe = "almoner venetian_banker rising_favourite fire_eater appraiser"
    state = table(jesters=troupe, money=40)
    return seated(changed(state, score=state.view.target - 1), "card:0", "Play Hand")


def triumph():
    state = table(jesters="toady serenader", act=23)
    return seated(changed(state, score=state.view.target - 1), "card:0", "Play Hand")


def edited_deck():
    state = positions.discard(positions.play(middle(), 2), 3)
    cards = [
        replace(card, enhancement=Enhancement.WILD) if card.id == 30 else card for card in state.view.cards
    ]
    return seated(changed(state, cards=tuple(cards)), "Deck")


def fast_forwarded(until):
    """The bot's run up to a point, with no gestures."""
    player = dealt(speed=0)
    while not until(player.run.view()):
        player.run.act(bot_move(player.run))
    player.table.save()
    player.table.jump()
    player.rest()
    return player


def rules_text(player):
    """All the coloured text that is drawn, run together."""
    pictures = [getattr(item, "picture", None) for item in player.director.scene.items]
    lines = [each.arguments[0] for each in pictures if each and each.painter.__module__ == prose.__name__]
    return " ".join(words for runs in lines for words, _ in runs).replace("\xa0", " ")


def guided():
    player = Player()
    player.tap("Classic Jester", "Next")
    return player


SCENES = {
    "jester-deal": dealt,
    "jester-debug": lambda: dealt(SEED + "&debug"),
    "jester-debug-shop": lambda: seated(dealt(SEED + "&debug").run.state, "Debug Shop"),
    "jester-guide": guided,
    "jester-selected": lambda: seated(middle(), *hearts()),
    "jester-parked": lambda: seated(middle(), *hearts()[:3], "Park Selected", "card:7"),
    "jester-crowded": lambda: seated(crowded(), *hearts()[:2], "card:0", "Play Hand", "card:3"),
    "jester-payout": rich_payout,
    "jester-shop": lambda: fast_forwarded(lambda view: view.act == 7),
    "jester-shop-wordy": lambda: seated(wordy_shop(), "New Run"),
    "jester-offer": lambda: seated(wordy_shop(), "Impresario"),
    "jester-pack": lambda: seated(wordy_shop(), "Decree Pack", "buy"),
    "jester-jester": lambda: seated(crowded(), "Apprentice Tumbler"),
    "jester-decree": lambda: seated(middle(), "card:0", "Writ of Favour"),
    "jester-deck": edited_deck,
    "jester-rankings": lambda: seated(crowded(), "Hand Rankings"),
    "jester-rankings-unfolded": lambda: seated(crowded(), "Hand Rankings", "card:0", size=DESKTOP),
    "jester-shop-rankings": lambda: seated(wordy_shop(), "Hand Rankings", size=DESKTOP),
    "jester-arithmetic": lambda: seated(middle(), *hearts(), "Arithmetic"),
    "jester-programme": lambda: seated(crowded(), "boss"),
    "jester-rules": lambda: after("Rules"),
    "jester-triumph": triumph,
    "jester-decree-warning": lambda: seated(middle(), "card:1", "card:5", "Writ of Favour", "Use"),
    "jester-results": lambda: play_on(fast_forwarded(lambda view: view.phase == "triumph")),
}
