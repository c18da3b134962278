"""The commands and their flags."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from typing import Any, NoReturn

from game.cli.check import check
from game.cli.common import BadInputError, checking_input, snake_case
from game.cli.daily import daily
from game.cli.review import review
from game.cli.score import score_jester, score_leaf_crown
from game.cli.simulate import simulate
from game.rules.registry import GAMES
from game.runs import clean_seed

PROGRAM = "velvet-court"


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would have to keep working beside every later flag.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)


def _play(arguments: Namespace) -> None:
    with checking_input():
        seed = None if arguments.seed is None else clean_seed(arguments.seed)
    from game.app import play

    play(arguments.game, seed)


def _game(text: str) -> str:
    return snake_case(text).replace("_", "-")


def parser() -> ArgumentParser:
    top = _Parser(prog=PROGRAM, description="Three card games. With no command, it opens the court.")
    top.add_argument("--seed", metavar="TEXT", help="the seed of the deal")
    top.set_defaults(command=_play, game=None)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(group: Any, name: str, action: Any, words: str, seed: str = "") -> ArgumentParser:
        added: ArgumentParser = group.add_parser(
            name, help=words, description=f"{words[0].upper()}{words[1:]}."
        )
        added.set_defaults(command=action)
        if seed:
            added.add_argument("--seed", metavar="TEXT", default=SUPPRESS, help=seed)
        return added

    game: dict[str, Any] = {
        "metavar": "GAME",
        "type": _game,
        "choices": list(GAMES),
        "help": ", ".join(GAMES),
    }
    command(commands, "play", _play, "play in a window", "the seed of the deal").add_argument(
        "game", nargs="?", **game
    )

    scorers = command(commands, "score", None, "score a play").add_subparsers(metavar="GAME", required=True)
    leaf_crown = command(scorers, "leaf-crown", score_leaf_crown, "score a play of Leaf Crown")
    leaf_crown.add_argument("cards", nargs="+", metavar="CARDS", help='such as "AH 3S JK"')
    leaf_crown.add_argument("--meter", type=int, default=0, metavar="N", help="the meter before the play (0)")
    jester = command(
        scorers, "jester", score_jester, "score a hand of Jester", "the seed that chance follows"
    )
    _jester_flags(jester)

    bots = command(
        commands, "simulate", simulate, "let a bot play many games", "the seed of the whole series"
    )
    bots.add_argument("game", **game)
    bots.add_argument("--games", type=int, default=100, metavar="N", help="how many (100)")
    bots.add_argument("--bot", type=snake_case, default="best", metavar="NAME", help="who plays (best)")
    bots.add_argument(
        "--option", action="append", default=[], metavar="KEY=VALUE", help="such as mode=usurper"
    )
    bots.add_argument("--save", metavar="FILE", help="export the last game")

    deals = command(commands, "daily", daily, "show a day's deals, with their twists and pars")
    deals.add_argument("--date", metavar="YYYY-MM-DD", help="the day (today, by this machine's clock)")
    deals.add_argument("--game", **game)
    deals.add_argument("--save", metavar="FILE", help="export the bot's win of that game's deal")
    for reporter in (leaf_crown, jester, bots, deals):
        reporter.add_argument("--json", action="store_true", help="print one JSON object")

    checker = command(
        commands, "check", check, "say what an export or a link holds, or what is wrong with it"
    )
    checker.add_argument("file", metavar="FILE", help="a file, a replay link, or - for standard input")

    reviewer = command(commands, "review", review, "judge a run: was it the player, or the cards?")
    reviewer.add_argument("file", metavar="FILE", help="an export, a replay link, or - for standard input")
    reviewer.add_argument("--json", action="store_true", help="print one JSON object")
    return top


def _jester_flags(jester: ArgumentParser) -> None:
    jester.add_argument(
        "cards", nargs="+", metavar="CARDS", help='in scoring order, such as "KS KD:glass 9C"'
    )
    for flag, metavar, words in (
        ("--held", "CARDS", "the cards left in hand"),
        ("--jester", "ID[=COUNTER]", "one for each jester, from left to right"),
        ("--level", "HAND=N", "a hand's level, such as pair=3"),
    ):
        jester.add_argument(flag, action="append", default=[], metavar=metavar, help=words)
    jester.add_argument("--boss", metavar="ID", help="such as queen_of_hearts")
    jester.add_argument(
        "--mode", type=snake_case, default="classic", metavar="NAME", help="classic or revels"
    )
    for flag, default, words in (
        ("--money", 0, "dollars held"),
        ("--hands", 3, "hands left after this play"),
        ("--discards", 3, "discards left"),
        ("--favour", 0, "the King's favour, in the Revels"),
    ):
        jester.add_argument(flag, type=int, default=default, metavar="N", help=f"{words} ({default})")
