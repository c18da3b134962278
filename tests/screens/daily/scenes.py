from game.rules import Rng
from game.rules.registry import GAMES
from game.runs.diary import Diary, Mark
from game.runs.profile import Profile
from game.runs.reader import Imported
from game.runs.records import Records
from game.screens import routes
from tests.runs.dailies import deal_of
from tests.runs.helpers import advance
from tests.screens.player import Player


def regular(days=40, **settings):
    """One who has played on most of the days before today."""
    player, rng = Player(speed=0, **settings), Rng(7)
    profile = Profile()
    for day in range(player.vault.today() - days, player.vault.today()):
        for game in GAMES:
            if day % 9 and rng.below(4):
                diary = Diary.of(day, rng.choice(list(Mark)[2:]))
                profile = profile.with_records(Records(game, days=(day,), diary=diary))
    player.vault.take(Imported(profile=profile))
    return player


def at(player, route, *names):
    player.go(route)
    player.rest()
    player.tap(*names)
    return player


def card(game="leaf-crown", player=None):
    player = player or regular()
    player.vault.deals.add(deal_of(game, player.vault.today()))
    return at(player, routes.Daily(game))


def finished(player, bot="best"):
    """The run on the table, played to its Results."""
    return at(player, routes.Sit(advance(player.run, vault=player.vault, bot=bot)))


def results(game="leaf-crown", bot="best", player=None):
    return finished((player or regular()).daily(game), bot)


def card_again():
    player = results()
    player.tap("Home")
    return at(player, routes.Daily("leaf-crown"))


def past_day():
    player = at(regular(), routes.Calendar())
    player.tap(f"day:{player.vault.today() - 2}")
    return player


SCENES = {
    "daily-card": card,
    "daily-card-again": card_again,
    "daily-gold": results,
    "daily-lost": lambda: results(bot="random"),
    "daily-calendar": lambda: at(regular(), routes.Calendar(), "Previous month"),
    "daily-past-day": past_day,
}
