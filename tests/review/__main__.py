"""`python -m tests.review fit|calibrate|plant|prove [MODE...]`: see docs/review.md."""

from argparse import ArgumentParser

from tests.review import fitting, proofs
from tests.review.games import KEPT, MODES

GAMES = {"calibrate": 200, "plant": 60, "prove": 10}

parser = ArgumentParser(prog="python -m tests.review", epilog=f"Delete {KEPT} once a rule or a bot changes.")
parser.add_argument("task", choices=("fit", "calibrate", "plant", "prove"))
parser.add_argument("modes", nargs="*", metavar="MODE", help=", ".join(MODES))
parser.add_argument("--games", type=int, help="of each mode")
parser.add_argument("--series", default="TEST", help="what the seeds begin with; fitting uses FIT")
arguments = parser.parse_args()

for mode in arguments.modes or MODES:
    if mode not in MODES:
        parser.error(f"choose from {', '.join(MODES)}, not {mode!r}")
    if arguments.task == "fit":
        fitting.fit(mode)
    else:
        games = arguments.games or GAMES[arguments.task]
        print(mode, getattr(proofs, arguments.task)(mode, arguments.series, games), flush=True)
