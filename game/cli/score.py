"""`score`: one play, by the games' own scoring code."""

import json
from argparse import Namespace

from game.cli.common import assignment, checking_input, report, whole_number
from game.rules import jester, leaf_crown
from game.runs import clean_seed


def score_leaf_crown(arguments: Namespace) -> None:
    with checking_input():
        worth = leaf_crown.score(" ".join(arguments.cards), meter=arguments.meter)
    whole, part = divmod(worth.multiplier, 100)
    figures = {
        "combo": worth.combo,
        "multiplier": worth.multiplier / 100 if part else whole,
        "meter": worth.meter,
        "damage": worth.damage,
        "chips": worth.chips,
        "points": worth.points,
    }
    report(figures, as_json=arguments.json)


def score_jester(arguments: Namespace) -> None:
    with checking_input():
        levels = (assignment(text, "--level", "pair=3") for text in arguments.level)
        tally = jester.score(
            " ".join(arguments.cards),
            held=" ".join(arguments.held),
            jesters=arguments.jester,
            levels={hand: whole_number(level, "a level") for hand, level in levels},
            boss=arguments.boss,
            money=arguments.money,
            hands=arguments.hands,
            discards=arguments.discards,
            seed="" if arguments.seed is None else clean_seed(arguments.seed),
            mode=arguments.mode,
            favour=arguments.favour,
        )
    if arguments.json:
        # Mult goes in as its own digits, since a float would round them.
        hand = json.dumps(tally.hand.title)
        print(f'{{"hand": {hand}, "chips": {tally.chips}, "mult": {tally.mult}, "score": {tally.score}}}')
        return
    rows = tally.rows()
    sources, gains = (max(len(str(row[column])) for row in rows) for column in (0, 1))
    for source, gain, chips, mult in rows:
        print(f"{source:{sources}}  {gain:{gains}}  {chips} × {mult}")
    print()
    figures = {"hand": tally.hand.title, "chips": tally.chips, "mult": tally.mult, "score": tally.score}
    report(figures, as_json=False)
