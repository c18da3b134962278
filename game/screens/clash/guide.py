"""The guided deals. Classic's has a resource, two creatures and an attack; that of Houses adds its own."""

from functools import cache

from game.rules.clash.declarations import deck
from game.rules.clash.model import Attack, EndTurn, Mulligan, Options, Play, UsePower
from game.screens.clash.shown import OPPONENT_ID
from game.screens.game import Guide, Lesson

_OPTIONS = Options(edition=1, opponent="easy")

# Their ids in this deal.
_GEM = 13
_SCOUT = 0
_GUARDIAN = 22

GUIDE = Guide(
    _OPTIONS,
    "LEARN-3965",
    (
        Lesson(
            f"This is a duel. Bring your opponent from {_OPTIONS.ruleset.health} health to 0.",
            points_at=(OPPONENT_ID,),
        ),
        Lesson(
            "Cards cost resources, the blue number. A Gem adds 1 for good. Tap it, then Play Card.",
            Play(_GEM),
        ),
        Lesson(
            "Creatures stay and fight. Play the Scout: you can drag it onto the field, too.", Play(_SCOUT)
        ),
        Lesson(
            "It has 2 attack and 2 health, and must rest this turn. End yours, and watch the reply.",
            EndTurn(),
        ),
        Lesson(
            "You have more to spend each turn. Play the Guardian: enemies must attack it first.",
            Play(_GUARDIAN),
        ),
        Lesson("Cards first, then attacks. Tap your Scout, then your opponent.", Attack(_SCOUT)),
        Lesson("A hit! You can attack creatures too, but they hit back. Hold any card to read about it."),
    ),
)

# Decks of its own keep the deal the same when the starters change. The rival's has nothing cheap.
_HOUSES_OPTIONS = Options(
    edition=1,
    format="houses",
    opponent="easy",
    house="dragon",
    rival_house="cosmic",
    deck=deck("""
        2 hatchling, 2 kobold_miner, 2 duellist, 2 scale_knight, 2 hoard_keeper, 2 wyvern, 2 old_gargoyle,
        2 gilded_drake, 2 magma_golem, 2 elder_wyrm"""),
    rival_deck=deck("""
        2 herald, 2 nurse, 2 lancer, 2 halberdier, 2 standard_bearer, 2 champion, 2 space_marine, 2 war_mech,
        2 mother_ship, 2 void_leech"""),
)
_HOUSES_SEED = "LEARN-14"


def mode_guide(options: Options) -> Guide | None:
    return None if options.format == "classic" else _houses_guide()


@cache
def _houses_guide() -> Guide:
    cards = _HOUSES_OPTIONS.cards
    wyrm, hatchling = (cards.dealt_id(id, 0) for id in ("elder_wyrm", "hatchling"))
    return Guide(
        _HOUSES_OPTIONS,
        _HOUSES_SEED,
        (
            Lesson(
                f"The blue number is a card’s cost, and {cards[wyrm].cost} is too much to start with. "
                "Swap the Elder Wyrm.",
                Mulligan((wyrm,)),
            ),
            Lesson(
                "You have 1 to spend. Creatures fight for you: tap the Hatchling, then Play Card.",
                Play(hatchling),
            ),
            Lesson("It must rest on the turn it arrives. End your turn.", EndTurn()),
            Lesson(
                "You win when your rival’s heart reaches 0. Tap the Hatchling, then your rival.",
                Attack(hatchling),
            ),
            Lesson("Each house has a power, for once a turn. Tap Flame, then your rival.", UsePower()),
            Lesson(
                "Play and attack in any order. Creatures that you attack hit back. Tap any card to read it."
            ),
        ),
        id="houses",
    )
