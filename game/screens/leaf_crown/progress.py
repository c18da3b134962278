"""Leaf Crown's Collection and honours, and what a run did towards them."""

from functools import cache

from game.art.picture import Picture, Sheet, picture
from game.art.shapes import GILDING
from game.rules.cards import KING, QUEEN
from game.rules.leaf_crown import events as e
from game.rules.leaf_crown.content import Mode
from game.rules.leaf_crown.model import Options, State
from game.rules.leaf_crown.ruleset import Enemy
from game.runs import Records
from game.screens.leaf_crown.art.badges import heirloom_medal
from game.screens.leaf_crown.art.cast import likeness
from game.screens.leaf_crown.royal import royal_face
from game.screens.progress.declarations import (
    WINS,
    GameProgress,
    Goal,
    Honour,
    Notes,
    Section,
    Thing,
    card_sized,
    categories_won,
    round_sized,
)
from game.ui.geometry import Box

_LAST_CARDS = 2

# fmt: off
HONOURS = (
    Honour("crowned", "Crowned", "laurel-crown", Goal("Take the Leaf Crown.", WINS)),
    Honour("usurper", "The Usurper", "hooded-assassin", Goal("Win a run of Usurper.", "won_as_usurper")),
    Honour("to_the_penny", "To the Penny", "sewing-needle",
        Goal("Fell 5 royals exactly in one run.", "exact_falls", 5)),
    Honour("regicide", "Short Reign", "broadsword",
        Goal("Fell a King from full health with one play.", "kings_in_one")),
    Honour("last_gasp", "Last Gasp", "falling-leaf",
        Goal(f"Win with {_LAST_CARDS} cards or fewer in your hand and deck together.", "last_gasps")),
    Honour("sledgehammer", "Sledgehammer", "anvil-impact",
        Goal("Deal 400 damage with one play.", "best_blow", 400)),
    Honour("full_bloom", "In Full Bloom", "lotus", Goal("Bloom 8 times in one run.", "blooms", 8)),
    Honour("not_a_hair", "Not a Hair Out of Place", "checked-shield",
        Goal("In the Succession, fell 3 royals in a row without paying a card.", "falls_unhurt", 3)),
    Honour("family_reunion", "Family Reunion", "heart-necklace",
        Goal("Recruit a Jack, a Queen and a King in one run.", "ranks_recruited", 3)),
    Honour("green_fingers", "Green Fingers", "watering-can",
        Goal("Turn down the heirlooms to graft a card, 3 times in one run.", "grafts", 3)),
)
# fmt: on


def _note_event(notes: Notes, event: e.Event, before: State, after: State) -> None:
    royals = after.options.ruleset.royals
    match event:
        case e.RoyalArrived(royal) if royals[royal].id:
            notes.meet("royal", royals[royal].id)
        case e.Took(heirloom):
            notes.meet("heirloom", heirloom)
        case e.Struck():
            enemy = royals[before.royal]
            notes.reach("best_blow", event.damage)
            notes.count("exact_falls", event.damage == before.health)
            notes.count("kings_in_one", enemy.rank == KING and event.damage >= before.health >= enemy.health)
        case e.RoyalFell(royal) if royals[royal].id:
            notes.count_on("falls_unhurt")
        case e.Defended():
            notes.start_again("falls_unhurt")
            notes.count_on("falls_unhurt", -1)  # this royal's fall no longer counts
        case e.Bloomed():
            notes.count("blooms")
        case e.Grafted():
            notes.count("grafts")


def _note_end(notes: Notes, state: State, is_won: bool) -> None:
    royals = state.options.ruleset.royals
    notes.reach("ranks_recruited", len({royals[ally.royal].rank for ally in state.recruits}))
    notes.count("last_gasps", is_won and len(state.hand) + len(state.deck) <= _LAST_CARDS)
    notes.company = tuple(f"heirloom:{id}" for id in state.heirlooms)
    notes.stamps = tuple(notes.met)


def _portrait(width: float, height: float, enemy: Enemy) -> Picture:
    return royal_face(Box(0, 0, width, height), enemy, False)


@picture
def _figure(sheet: Sheet, id: str, is_queen: bool) -> None:
    sheet.svg(GILDING + likeness(id, 50, 100, 94, None, is_queen=is_queen), view=(100, 100))


@cache
def _sections() -> tuple[Section, ...]:
    ruleset = Options(Mode.SUCCESSION).ruleset
    royals = tuple(
        Thing(
            f"royal:{each.id}",
            each.name,
            f"{each.rule}\nAs a recruit: {each.gift}",
            card_sized(_portrait, each),
            card_sized(_figure, each.id, each.rank == QUEEN),
        )
        for each in ruleset.royals
    )
    heirlooms = tuple(
        Thing(f"heirloom:{id}", each.name, each.text, round_sized(heirloom_medal, id))
        for id, each in ruleset.heirlooms.items()
    )
    return (
        Section("Royals", "Face one in the Succession.", royals),
        Section("Heirlooms", "Choose one at a rest, in the Succession.", heirlooms),
    )


def _from_records(records: Records) -> dict[str, int]:
    return {"won_as_usurper": Mode.USURPER in categories_won(records)}


def _difficulty_of(category: str) -> int:
    mode, _, level = category.partition("-")
    return int(level) if mode == Mode.SUCCESSION and level.isdecimal() else 0


PROGRESS = GameProgress(
    sections=_sections,
    honours=HONOURS,
    unlocks=tuple,
    note_event=_note_event,
    note_end=_note_end,
    from_records=_from_records,
    difficulty_of=_difficulty_of,
    choices="",
    choices_title="",
    favourites_title="Favourite heirlooms",
)
