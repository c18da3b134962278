"""Version 1 of the format, and its upgrade to version 2. Nothing here may follow the games as they change.

Version 1 gave runs no ids. One is made from what every copy of a run shares: its deal, and when that
same deal was last finished before it. Version 1 also kept records by their categories' names.
"""

from dataclasses import dataclass
from typing import Any, Literal

from game.rules.codec import decode
from game.runs.ids import daily_id, join_ids, make_id
from game.runs.seeds import DAY, day_of

Data = dict[str, Any]

_MODES = {"Health": "health", "Collection": "collection", "Sudden Death": "sudden_death"}
_OPPONENTS = {"Easy": "easy", "Normal": "normal", "Hard": "hard", "Master": "master", "two players": "human"}
CATEGORY_IDS = {
    "leaf-crown": {"Classic": "classic", "Usurper": "usurper"},
    "jester": {"Fool": "fool", "Courtier": "courtier", "Favourite": "favourite"},
    "clash": {
        f"{mode_name}, {opponent_name}{custom_name}": f"{mode}/{opponent}{custom}"
        for mode_name, mode in _MODES.items()
        for opponent_name, opponent in _OPPONENTS.items()
        for custom_name, custom in (("", ""), (", custom", "/custom"))
    },
}
_CATEGORY_OPTIONS = {"leaf-crown": ("mode",), "jester": ("rank",), "clash": ("mode", "opponent")}


@dataclass(frozen=True)
class _Best:
    category: str
    score: int
    played: int
    wins: int


@dataclass(frozen=True)
class _Records:
    game: str
    bests: tuple[_Best, ...] = ()
    streak: int = 0
    longest_streak: int = 0
    days: tuple[int, ...] = ()
    day_tried: int = -1
    daily_result: str = ""


@dataclass(frozen=True)
class _Recent:
    game: str
    when: int
    seed: str
    category: str
    result: Literal["won", "lost", "drawn"]
    score: int
    summary: str
    practice: bool
    new_best: bool
    link: str


def no_records(game: str) -> Data:
    return vars(_Records(game)) | {"bests": [], "days": []}


def upgrade(sections: dict[str, list[Any]]) -> dict[str, list[Any]]:
    """Entries keep their places. A run too damaged to be given an id is left for its reader to refuse."""
    if "profile" in sections:
        raise ValueError("it has the unknown key 'profile'")
    finished: list[_Recent] = [decode(_Recent, data, "recent") for data in sections.get("recent", ())]
    recent = [_upgrade_recent(each, finished) for each in finished]
    upgraded = {name: entries for name, entries in sections.items() if name != "records"}
    upgraded["recent"] = recent
    ids: set[str] = set()
    for name in ("runs", "aside"):
        upgraded[name] = [_upgrade_run(data, finished, ids) for data in sections.get(name, ())]
    records: list[_Records] = [decode(_Records, data, "records") for data in sections.get("records", ())]
    if records:
        upgraded["profile"] = [{"records": [_upgrade_records(each, recent, ids) for each in records]}]
    return upgraded


def _category_id(game: str, name: str) -> str:
    return CATEGORY_IDS.get(game, {}).get(name, name)


def _deal(game: str, seed: str, category: str, practice: bool) -> tuple[str, str, str, bool]:
    # Only the rules could tell a run's custom options from the usual ones, and they stay unloaded.
    return game, seed, category.removesuffix("/custom"), practice


def _deal_of(recent: _Recent) -> tuple[str, str, str, bool]:
    return _deal(recent.game, recent.seed, _category_id(recent.game, recent.category), recent.practice)


def _id(deal: tuple[str, str, str, bool], when: int | None, finished: list[_Recent]) -> str:
    """`when` is the time of the run's result, if it has one."""
    game, seed, _, practice = deal
    times = [each.when for each in finished if each.seed == seed and _deal_of(each) == deal]
    before = max((time for time in times if when is None or time < when), default=0)
    if day_of(seed) is not None and not practice and (when is None or not before):
        return daily_id(game, seed)
    return make_id(*deal, before)


def _upgrade_recent(recent: _Recent, finished: list[_Recent]) -> Data:
    return vars(recent) | {
        "id": _id(_deal_of(recent), recent.when, finished),
        "category": _category_id(recent.game, recent.category),
        "category_name": recent.category,
    }


def _upgrade_run(data: Any, finished: list[_Recent], ids: set[str]) -> Any:
    """The run's id joins `ids`."""
    match data:
        case {"game": str(game), "seed": str(seed), "options": dict(options), "recorded": int(recorded)}:
            category = "/".join(str(options.get(name)) for name in _CATEGORY_OPTIONS.get(game, ()))
        case _:
            return {"id": make_id()} | data if type(data) is dict else data
    practice = data.get("practice") is True or options.get("opponent") == "human"
    id = _id(_deal(game, seed, category, practice), recorded or None, finished)
    if id in ids:  # two runs of one deal, side by side
        id = make_id(id, data.get("actions"))
    ids.add(id)
    upgraded: Data = {"id": id} | data
    match data.get("rival"):
        case {"score": 0} as rival:  # what a link shared in mid-run gave
            upgraded["rival"] = rival | {"finished": False}
    return upgraded


def _upgrade_records(records: _Records, all_recent: list[Data], unfinished: set[str]) -> Data:
    game = records.game
    recent = sorted((each for each in all_recent if each["game"] == game), key=lambda each: each["when"])
    bests = {_category_id(game, best.category): best for best in records.bests}
    if len(bests) < len(records.bests):
        raise ValueError("the categories should all differ")
    old_tallies = [
        {"category": category, "best": best.score, "played": best.played, "wins": best.wins}
        for category, best in sorted(bests.items())
    ]
    listed = _counted(recent, bests)
    last_day = records.days[-1] if records.days else -1
    is_begun = records.day_tried >= 0 and records.day_tried not in records.days
    # An encore is listed from its win onwards, and has not ended.
    ended = {each["id"] for each in recent if each["id"] not in unfinished or _is_over(each)}
    return {
        "game": game,
        "tallies": [
            {"category": category, "name": best.category, "best": best.score, "won": "", "not_won": ""}
            for category, best in bests.items()
        ],
        "banked": "",
        "ended": join_ids(ended),
        "old_totals": [{"tallies": old_tallies, "listed": listed}] if bests else [],
        "latest_streak": {"stamp": listed[-1]["when"] if listed else 0, "wins": records.streak},
        "longest_streak": records.longest_streak,
        "days": list(records.days),
        "days_begun": [records.day_tried] if is_begun else [],
        "latest_daily": {"stamp": max(last_day, 0) * DAY, "day": last_day, "text": records.daily_result},
    }


def _is_over(recent: Data) -> bool:
    """Only a win at Jester could be followed by more play."""
    return (recent["game"], recent["result"]) != ("jester", "won")


def _counted(recent: list[Data], bests: dict[str, _Best]) -> list[Data]:
    """The latest recent runs that the totals have room for. Imported ones were listed but not counted."""
    room = {(category, True): best.wins for category, best in bests.items()}
    room |= {(category, False): best.played - best.wins for category, best in bests.items()}
    listed = []
    for each in reversed(recent):
        category, won = each["category"], each["result"] == "won"
        if not each["practice"] and room.get((category, won), 0) > 0:
            room[category, won] -= 1
            run = {"when": each["when"], "deal": make_id(each["seed"], category), "id": each["id"]}
            listed.append(run | {"category": category, "won": won})
    return listed[::-1]
