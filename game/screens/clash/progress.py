"""Card Clash's Collection, honours and unlocks, and what a run did towards them."""

from collections.abc import Iterable
from functools import cache

from game.art.picture import Picture
from game.rules.clash import events as e
from game.rules.clash.cards import Card
from game.rules.clash.lineup import courtier_of, house_of
from game.rules.clash.model import Options, State, owner
from game.rules.clash.ruleset import Ruleset
from game.runs import Records
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.figures import figure
from game.screens.clash.art.heroes import bust, portrait
from game.screens.clash.art.houses import house_card
from game.screens.clash.art.looks import look_of
from game.screens.clash.wording import printed_house
from game.screens.progress.declarations import (
    WINS,
    GameProgress,
    Goal,
    Honour,
    Notes,
    Section,
    Thing,
    Unlock,
    card_sized,
    categories_won,
)

_PLAYER = 0
_LOW_HEALTH = 2
_FAVOURITES = 3  # of a run: the cards that it played most
_CLASSIC_WINS = ("health", "collection", "sudden_death")
_TIMES_PLAYED = "_played:"  # and a card's id. The profile does not keep these.

# fmt: off
HONOURS = (
    Honour("first_blood", "First Blood", "crossed-swords", Goal("Win at Card Clash.", WINS)),
    Honour("giant_killer", "Giant-Killer", "battle-axe", Goal("Beat the Master.", "beat_master")),
    Honour("all_rounder", "All-Rounder", "trident",
        Goal("In Classic, win under each of the 3 ways of winning.", "ways_won", len(_CLASSIC_WINS))),
    Honour("flesh_wound", "A Flesh Wound", "heart-bottle",
        Goal(f"Win a duel with {_LOW_HEALTH} health or less.", "close_wins")),
    Honour("not_a_scratch", "Not a Scratch", "spiked-shield",
        Goal("Win 2 duels of one Gauntlet without losing any health.", "clean_wins", 2)),
    Honour("overfed", "Overfed", "wyvern", Goal("Raise a creature to 12 attack.", "attack", 12)),
    Honour("sleight_of_hand", "Sleight of Hand", "fairy",
        Goal("Play 5 cards in one turn.", "turn_cards", 5)),
    Honour("out_of_the_blue", "Out of the Blue", "blunderbuss",
        Goal("Take 20 health from your opponent in one turn.", "turn_damage", 20)),
    Honour("borrowed_plumes", "Borrowed Plumes", "grab",
        Goal("Plunder 6 cards in one duel.", "duel_plunder", 6)),
    Honour("turncoat", "Turncoat", "cowled",
        Goal("Win with each of the 4 houses.", "stamped:house", 4)),
)
# fmt: on

_HOUSES = {
    "pirate": Goal("Win a duel.", "duels"),
    "forest": Goal("Win 3 duels in one Gauntlet.", "duels", 3),
    "cosmic": Goal("Meet 60 cards.", "met:card", 60),
}


def _note_event(notes: Notes, event: e.Event, before: State, after: State) -> None:
    match event:
        case e.TurnBegan():
            notes.start_again("turn_cards", "turn_damage")
        case e.Played(seat, card):
            _note_card(notes, after, after.options.cards[card], seat)
        case e.Hurt(seat, amount) if seat == _PLAYER:
            notes.count("_hurt", amount)
        case e.Hurt(_, amount) if before.active == _PLAYER:
            notes.count_on("turn_damage", amount)
        case e.Boosted(creature) if owner(creature.card) == _PLAYER:
            notes.reach("attack", event.attack)
        case e.Plundered(seat) if seat == _PLAYER:
            notes.count_on("duel_plunder")
        case e.Ended(ending):
            _note_duel(notes, after, ending.winner == _PLAYER)


def _note_card(notes: Notes, state: State, card: Card, seat: int) -> None:
    notes.count_on("turn_cards", seat == _PLAYER)
    if state.options.ruleset.houses and f"card:{card.base}" in _card_ids():
        notes.meet("card", card.base)
        notes.count(f"{_TIMES_PLAYED}card:{card.base}", seat == _PLAYER)


def _note_duel(notes: Notes, state: State, is_won: bool) -> None:
    notes.count("duels", is_won)
    notes.count("close_wins", is_won and 0 < state.sides[_PLAYER].health <= _LOW_HEALTH)
    notes.count("clean_wins", is_won and not notes.figures.get("_hurt"))
    notes.start_again("duel_plunder", "hurt")
    if courtier := courtier_of(state):
        notes.meet("courtier", courtier.id)


def _note_end(notes: Notes, state: State, _is_won: bool) -> None:
    times = {id: notes.figures.get(f"{_TIMES_PLAYED}{id}", 0) for id in notes.met}
    played = sorted(filter(times.__getitem__, times), key=times.__getitem__, reverse=True)
    notes.company = tuple(played[:_FAVOURITES])
    notes.stamps = *played, *(id for id in notes.met if id.startswith("courtier:"))
    if (house := house_of(state, _PLAYER)) and not state.options.twist:
        notes.meet("house", house.id)
        notes.choice = f"house:{house.id}"


def _ruleset() -> Ruleset:
    return Options(format="houses").ruleset


def _cards(ids: Iterable[str]) -> tuple[Thing, ...]:
    things = []
    for id in ids:
        card = _ruleset().cards[id]
        look = look_of(card.house)
        face = card_sized(card_face, look, printed_house(card, card.cost))
        things.append(Thing(f"card:{id}", card.title, card.text, face, card_sized(figure, look, id)))
    return tuple(things)


def _shield(width: float, _height: float, courtier: str) -> Picture:
    return portrait(width, width * 1.24, courtier)


def _houses() -> tuple[Thing, ...]:
    return tuple(
        Thing(f"house:{id}", house.name, house.plan, card_sized(house_card, id), card_sized(bust, id))
        for id, house in _ruleset().houses.items()
    )


@cache
def _sections() -> tuple[Section, ...]:
    ruleset = _ruleset()
    courtiers = tuple(
        Thing(
            f"courtier:{each.id}",
            each.name,
            each.manner.text,
            card_sized(_shield, each.id),
            card_sized(bust, each.id),
        )
        for each in ruleset.courtiers
    )
    clue = "Play it, or have it played against you, in the Gauntlet or in Houses."
    common = *ruleset.common, *(courtier.prize for courtier in ruleset.courtiers)
    return (
        Section("Courtiers", "Duel one in the Gauntlet.", courtiers),
        Section("Houses", "Fight for one, in the Gauntlet or in Houses.", _houses()),
        *(Section(f"{house.name} cards", clue, _cards(house.cards)) for house in ruleset.houses.values()),
        Section("Court cards", clue, _cards(common)),
    )


@cache
def _card_ids() -> frozenset[str]:
    """Tokens are played too, but are not collected."""
    return frozenset(thing.id for section in _sections() for thing in section.things)


@cache
def _unlocks() -> tuple[Unlock, ...]:
    houses = {thing.id: thing for thing in _houses()}
    goals = ((houses[f"house:{id}"], goal) for id, goal in _HOUSES.items())
    return tuple(Unlock(thing.id, f"House {thing.name}", goal, thing.paint) for thing, goal in goals)


def _from_records(records: Records) -> dict[str, int]:
    won = [category.split("/") for category in categories_won(records)]
    return {
        "duels": bool(won),
        "beat_master": any("master" in parts and "custom" not in parts for parts in won),
        "ways_won": len({parts[0] for parts in won if parts[0] in _CLASSIC_WINS}),
    }


def _difficulty_of(category: str) -> int:
    match category.split("/"):
        case ["gauntlet", _, level, *_] if level.isdecimal():
            return int(level)
    return 0


PROGRESS = GameProgress(
    sections=_sections,
    honours=HONOURS,
    unlocks=_unlocks,
    note_event=_note_event,
    note_end=_note_end,
    from_records=_from_records,
    difficulty_of=_difficulty_of,
    choices="house",
    choices_title="Wins by house",
    favourites_title="Favourite cards",
)
