"""The measurements that show the review to be right. docs/review.md reports them."""

import pickle
from collections import defaultdict
from statistics import mean
from time import process_time

from game.rules import Rng, decide
from game.rules.protocol import finish
from game.rules.review.reviewer import NAMED, Reviewer
from game.rules.rng import stream
from tests.review.games import KEPT, MODES, bot_game, deal, decisions, fared, play_out

BANDS = 5
POSITIONS_IN_A_GAME = 10  # of the usual length, about
FEWEST_GAMES_IN_A_BAND = 30
RANDOM_TRIES = 4
REPLAYS = 3, 6, 20
LEAST_HARM = 0.2  # of the chance; where nothing can be lost, of a thousand points


def reviewed(run):
    review = Reviewer(run.rules, run.options, run.seed, run.actions)
    while not review.is_done:
        review.advance()
    return review


def calibrate(mode, series, games):
    """The widest gap between the chance that was given and how the bot fared, in bands of 20 points."""
    bands = defaultdict(list)
    for number in range(games):
        run, _ = bot_game(mode, f"{series} {number}")
        analyst = run.rules.analyst(run.options, 0)
        rng = Rng(stream(run.seed, "calibration"))
        # Each decision has the same odds. So many from each game would favour the short ones, which are lost.
        for move, view, _ in decisions(run):
            if not rng.one_in(MODES[mode].usual_moves // POSITIONS_IN_A_GAME):
                continue
            value = finish(analyst.prospects(view))
            band = min(BANDS - 1, int(value * BANDS)) if analyst.measure.is_chance else 0
            bands[band].append((number, value, fared(run, move)))
    gaps = {
        band: mean(value - result for _, value, result in rows)
        for band, rows in sorted(bands.items())
        if len({number for number, *_ in rows}) >= FEWEST_GAMES_IN_A_BAND
    }
    return {
        "widest gap": round(max(map(abs, gaps.values())), 3),
        "bands": {b: round(g, 3) for b, g in gaps.items()},
    }


def fares_after(run, view, action, rng):
    """How the best bot ends the run, or a Gauntlet's duel, after this move on one re-deal."""
    rules = run.rules
    analyst = rules.analyst(run.options, 0)
    state, _ = rules.apply(rules.redeal(view, rng), action)
    while not (rules.outcome(state) or rules.banked(state) or getattr(state, "ending", None)):
        bot = rules.bots()[rules.opponent(state) or "best"]
        state, _ = rules.apply(state, decide(bot(rules.view(state, rules.seat(state)), rng)).action)
    return finish(analyst.prospects(rules.view(state, 0)))  # of an ended game, this is its result


def is_bad(run, view, best, other, rng):
    """By whole games played after each move, and not by the review's own estimate."""
    is_chance = run.rules.analyst(run.options, 0).measure.is_chance
    unit = 1 if is_chance else 1000
    for count in REPLAYS:  # each round is afresh, so that a fluke does not pass
        seeds = [rng.next() for _ in range(count)]
        harm = [fares_after(run, view, best, Rng(s)) - fares_after(run, view, other, Rng(s)) for s in seeds]
        if mean(harm) < LEAST_HARM * unit:
            return False
    return True


def planted(mode, seed):
    """The best bot's game with one bad move in it, and that move's number. None if no try was bad."""
    run, _ = bot_game(mode, seed)
    rng = Rng(stream(seed, "planting"))
    for move, view, best in rng.shuffled(decisions(run))[:RANDOM_TRIES]:
        other = decide(run.rules.bots()["random"](view, rng)).action
        if other != best and is_bad(run, view, best, other, rng):
            spoiled = run.taken_over(move)
            spoiled.act(other)
            return play_out(spoiled, most=2000), move
    return None


def kept_planted(mode, seed):
    path = KEPT / mode / f"{seed} planted.pickle"
    if not path.exists():
        found = planted(mode, seed)
        path.write_bytes(pickle.dumps(found and (list(found[0].actions), found[1])))
    if not (kept := pickle.loads(path.read_bytes())):
        return None
    run = deal(mode, seed)
    for action in kept[0]:
        run.act(action)
    return run, kept[1]


def plant(mode, series, games):
    found = [each for number in range(games) if (each := kept_planted(mode, f"{series} {number}"))]
    named = [move in [fault.move for fault in reviewed(run).faults[:NAMED]] for run, move in found]
    return {"named": sum(named), "planted": len(named)}


def timed_review(run):
    """The review, and the processor time until its graph was drawn and until it was done."""
    began = process_time()
    review = Reviewer(run.rules, run.options, run.seed, run.actions)
    while not review.is_sketched:
        review.advance()
    sketched = process_time()
    while not review.is_done:
        review.advance()
    return review, sketched - began, process_time() - began


def prove(mode, series, games):
    seeds = [f"{series} {number}" for number in range(games)]
    began = process_time()
    runs = {"best": [play_out(deal(mode, seed), most=2000) for seed in seeds]}
    playing = process_time() - began
    runs |= {bot: [play_out(deal(mode, seed), bot) for seed in seeds] for bot in ("middling", "random")}
    found, sketching, reviewing = {}, [], []
    for bot, played in runs.items():
        reviews, graphs, wholes = zip(*map(timed_review, played), strict=True)
        sketching.append(sum(graphs))
        reviewing.append(sum(wholes))
        faults = sum(len(each.faults) for each in reviews) / sum(each.decisions for each in reviews)
        found[bot] = {
            "accuracy": round(mean(each.accuracy for each in reviews), 3),
            "faults": round(faults, 4),
        }
    return found | {
        "graph, in games": round(max(sketching) / playing, 1),
        "review, in games": round(max(reviewing) / playing, 1),
    }
