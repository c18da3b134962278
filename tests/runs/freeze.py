"""Write the frozen examples of today's version of the formats: python -m tests.runs.freeze"""

import json
from dataclasses import replace

from game.rules import rules_of
from game.rules.codec import encode
from game.rules.registry import GAMES
from game.runs import Rival, Run, export_run, link_to
from game.runs.challenges import challenge_to
from game.runs.upgrades import version
from tests.runs.fuzzing import FROZEN
from tests.runs.helpers import FakeStorage, advance, imported
from tests.runs.shapes import shape_of, stored_types

SITE = "https://example.org/velvet-court/"


def banked_score(run):
    """The result's score, or else that of the last stage that was won."""
    stages = run.rules.stages(run.state)
    if run.result:
        return run.result.score
    return stages[-1].score if stages else 0


def challenge_facts(run):
    rival = run.rival
    scores = [stage.score for stage in rival.stages]
    deal = f"{run.rules.id} {run.seed} {encode(run.rules.options_type, run.options)}"
    return f"{deal} {rival.name} {rival.result} {rival.score} {rival.hints} {scores}"


def facts(content):
    """What a file holds, in figures: the wording of summaries is free to change."""
    found = imported(content)
    return [
        *(
            f"{r.rules.id} {r.seed} {len(r.actions)} {banked_score(r)} {r.order}"
            for r in found.runs + found.aside
        ),
        *([challenge_facts(found.challenge)] if found.challenge else []),
        *(f"{r.game} {r.played} {r.wins} {r.best()} {r.days}" for r in found.records),
        *(f"{r.game} {r.when} {r.score}" for r in found.recent),
        *(
            [f"{found.settings.volume} {found.settings.speed} {found.settings.flags}"]
            if found.settings
            else []
        ),
    ]


def freeze():
    folder = FROZEN / str(version())
    folder.mkdir(parents=True)  # it fails if they exist: a released version's examples never change
    storage, files = FakeStorage(), {}
    vault = storage.vault()
    vault.settings = replace(vault.settings, volume=40, speed=2, reduced_motion=True).flagged("guide")
    for game in GAMES:
        rules = rules_of(game)
        won = advance(vault.daily(rules), vault=vault, bot="best")
        files[f"link-{game}.txt"] = link_to(won, SITE)
        files[f"challenge-{game}.txt"] = challenge_to(won, won.as_rival("Zoë"), SITE)
        long_seed = advance(Run(rules, won.options, "宮廷の種" * 16), 30)
        files[f"challenge-{game}-long.txt"] = challenge_to(long_seed, long_seed.as_rival("Анна"), SITE)
        challenge = vault.restart(long_seed, replace(won.as_rival("Zoë"), own_slot=True))
        challenge.count_hint()
        advance(challenge, 2, vault)
        run = advance(vault.start(rules, rules.options_type()), 13, vault, bot="best")
        files[f"save-{game}-early.json"] = export_run(run)
        run = vault.start(rules, seed="Frozen é", rival=Rival(rules.stages(won.state)[:2], 1234))
        run.order = (2, 0, 1)
        advance(run, 30, vault, bot="best")
        files[f"save-{game}.json"] = storage.texts[f"data/run/{game}"]
    files["export-all.json"] = vault.export()
    contents = {name: facts(text) for name, text in files.items()}
    files |= {
        "contents.txt": json.dumps(contents, indent=1),
        "shapes.txt": json.dumps(shape_of(stored_types()), indent=1),
        "storage.txt": json.dumps(storage.texts, indent=1),
    }
    for name, text in files.items():
        (folder / name).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    freeze()
