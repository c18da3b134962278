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

# Decks of its own keep the deal the same when the starters change. The rival can afford only a Duellist.
_HOUSES_OPTIONS = Options(
    edition=1,
    format="houses",
    opponent="easy",
    house="dragon",
    rival_house="pirate",
    deck=deck("""
        2 page, 2 kobold_miner, 2 duellist, 2 cinder_asp, 2 herald, 2 lancer, 2 halberdier,
        2 champion, 2 magma_golem, 2 elder_wyrm"""),
    rival_deck=deck("""
        2 duellist, 2 nurse, 2 lancer, 2 halberdier, 2 standard_bearer, 2 champion, 2 bosun, 2 siren,
        2 pirate_captain, 2 kraken"""),
)
_HOUSES_SEED = "LEARN-108"


def mode_guide(options: Options) -> Guide | None:
    return None if options.format == "classic" else _houses_guide(options.format == "gauntlet")


@cache
def _houses_guide(leads_to_gauntlet: bool) -> Guide:
    """It begins after the opening hands, whose own screen explains them."""
    cards, courtiers = _HOUSES_OPTIONS.cards, _HOUSES_OPTIONS.ruleset.courtiers
    page, duellist = cards.dealt_id("page", 0), cards.dealt_id("duellist", 1)
    last = "Play and attack in any order. Tap any card, creature or portrait to read about it."
    if leads_to_gauntlet:
        last = f"Now beat {len(courtiers)} courtiers in a row. Each win lets you better your deck."
    lessons = (
        Lesson("Bring your rival’s heart down to 0. To begin, tap the Page, then Play Card.", Play(page)),
        Lesson("That cost its blue number, 1. A creature rests as it arrives, so end your turn.", EndTurn()),
        Lesson("Your house has a power, for once a turn. Tap Flame, then the Duellist.", UsePower(duellist)),
        Lesson(
            "Creatures hit back, but that bubble stops one blow. Tap the Page, then the Duellist.",
            Attack(page, duellist),
        ),
        Lesson("You have more to spend each turn. End this one.", EndTurn()),
        Lesson("Only a Guard can bar the way to your rival. Tap the Page, then your rival.", Attack(page)),
        Lesson(last),
    )
    return Guide(_HOUSES_OPTIONS, _HOUSES_SEED, lessons, "houses", (Mulligan(), Mulligan()))
