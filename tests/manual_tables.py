"""Rewrites the manual's tables of content from the declarations: python -m tests.manual_tables

In a page, a table follows a line such as `<!-- table: costumes -->`.
"""

import re
from pathlib import Path

from game.rules import clash, jester, leaf_crown

DOCS = Path(__file__).parents[1] / "docs"
_MARKED = re.compile(r"(<!-- table: ([\w ]+) -->\n)(?:\|.*\n)*")

_REVELS = jester.Options(mode="revels").ruleset
_SUCCESSION = leaf_crown.Options(leaf_crown.Mode.SUCCESSION).ruleset
_HOUSES = clash.Options(format="houses").ruleset


def _difficulties(ruleset):
    rows = [(f"{level}. {each.name}", each.text) for level, each in enumerate(ruleset.difficulties, 1)]
    return [("Difficulty", "Adds"), *rows]


def _power(card):
    return f"{card.title}, for {card.cost}: {card.text}"


def _houses():
    yield "House", "Plan", "Power", "Always", "Health in the Gauntlet"
    for each in _HOUSES.houses.values():
        yield each.name, each.plan, _power(each.power), each.trait.text, each.gauntlet_health


def _courtiers():
    yield "Courtier", "House", "Health", "Power", "Manner"
    for each in _HOUSES.courtiers:
        yield each.name, _HOUSES.houses[each.house].name, each.health, _power(each.power), each.manner.text


TABLES = {
    "revels difficulties": _difficulties(_REVELS),
    "costumes": [("Costume", "Rule"), *((each.name, each.text) for each in _REVELS.costumes.values())],
    "succession difficulties": _difficulties(_SUCCESSION),
    "houses": list(_houses()),
    "courtiers": list(_courtiers()),
    "gauntlet difficulties": _difficulties(_HOUSES),
}


def _markdown(rows):
    heading, *body = (f"| {' | '.join(map(str, row))} |\n" for row in rows)
    return heading + "|---" * len(rows[0]) + "|\n" + "".join(body)


def brought_up_to_date(page):
    return _MARKED.sub(lambda found: found[1] + _markdown(TABLES[found[2]]), page)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(brought_up_to_date(path.read_text(encoding="utf-8")), encoding="utf-8")
