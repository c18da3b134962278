"""The climb: venues, audiences, ranks, bosses, and the targets they set."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.cards import Suit
from game.rules.jester.effects import Content

VENUES = (
    "Scullery",
    "Kennels",
    "Servants' Hall",
    "Orangery",
    "Long Gallery",
    "Hall of Mirrors",
    "Privy Chamber",
    "Throne Room",
)
AUDIENCES = ("Small Audience", "Grand Audience", "Royal Command")
ACTS = len(VENUES) * len(AUDIENCES)
# No troupe comes near this act, whose target has over 160 digits. It bounds debug runs and imported saves.
LAST_ACT = 5 * ACTS - 1

_FIRST_TARGET = 300
_AUDIENCE_PERCENT = (100, 135, 170)


class Mood(StrEnum):
    BORED = "bored"
    AMUSED = "amused"
    DISPLEASED = "displeased"
    DELIGHTED = "delighted"


@dataclass(frozen=True)
class Rank(Content):
    fee: int
    growth: int  # of the targets from one venue to the next, in percent


@dataclass(frozen=True)
class Boss(Content):
    first_venue: int = 1
    final: bool = False  # presides over the last venue, and no other
    target: int = 100  # percent
    small_target: bool = False
    only_hands: int | None = None
    only_discards: int | None = None
    hands: int = 0
    hand_size: int = 0
    debuffs: Suit | None = None
    tax: int = 0
    bans_repeats: bool = False
    chipless_faces: bool = False
    silences: bool = False


RANKS = (
    Rank("fool", "Fool", "A gentle climb, with room to experiment.", fee=3, growth=150),
    Rank("courtier", "Courtier", "Steep targets and a smaller fee.", fee=2, growth=260),
    Rank("favourite", "Favourite", "Only a brilliant troupe survives.", fee=2, growth=305),
)

# Ordinary acts are played under this boss, who changes nothing.
NOBODY = Boss("", "", "")

# fmt: off
BOSSES = (
    Boss("seneschal", "Seneschal", "The target is half as high again.", first_venue=2, target=150),
    Boss("executioner", "Executioner", "You have only 1 hand, against a smaller target.",
        first_venue=2, only_hands=1, small_target=True),
    Boss("censor", "Censor", "You have no discards.", only_discards=0),
    Boss("gaoler", "Gaoler", "You hold 1 card fewer.", hand_size=-1),
    Boss("marshal", "Marshal", "Clubs and Wild cards are debuffed.", debuffs=Suit.CLUBS),
    Boss("queen_of_hearts", "Queen of Hearts", "Hearts and Wild cards are debuffed.", debuffs=Suit.HEARTS),
    Boss("tax_collector", "Tax Collector", "Each hand you play costs $1.", tax=1),
    Boss("poet_laureate", "Poet Laureate", "A poker hand you repeat scores nothing.", bans_repeats=True),
    Boss("bishop", "Bishop", "Face cards give no chips.", chipless_faces=True),
    Boss("spymaster", "Spymaster", "Your leftmost jester is silenced.", silences=True),
    Boss("king", "King", "1 hand fewer, and the target is a quarter higher.",
        final=True, target=125, hands=-1),
)
# fmt: on


def venue_of(act: int) -> int:
    """Acts count from 0 and venues from 1."""
    return act // len(AUDIENCES) + 1


def audience_of(act: int) -> int:
    return act % len(AUDIENCES)


def is_royal(act: int) -> bool:
    return audience_of(act) == len(AUDIENCES) - 1


def venue_name(venue: int) -> str:
    return VENUES[venue - 1] if venue <= len(VENUES) else f"Encore {venue - len(VENUES)}"


def act_name(act: int) -> str:
    return f"{venue_name(venue_of(act))}, {AUDIENCES[audience_of(act)]}"


def dollars(money: int) -> str:
    return f"−${-money:,}" if money < 0 else f"${money:,}"


def target(rank: Rank, act: int, boss: Boss = NOBODY) -> int:
    venue = venue_of(act)
    percent = _AUDIENCE_PERCENT[0 if boss.small_target else audience_of(act)]
    # Each encore doubles the growth itself, which no troupe can keep up with.
    encore = max(0, venue - len(VENUES))
    steepening = 2 ** (encore * (encore + 1) // 2)
    plain = _to_ten(_FIRST_TARGET * rank.growth ** (venue - 1) * percent * steepening, 100**venue)
    return _to_ten(plain * boss.target, 100)


def mood(score: int, goal: int, hands: int) -> Mood:
    """How the King takes it."""
    if score >= goal:
        return Mood.DELIGHTED
    if hands <= 1 and score * 10 < goal * 6:
        return Mood.DISPLEASED
    return Mood.AMUSED if score * 2 >= goal else Mood.BORED


def _to_ten(numerator: int, denominator: int) -> int:
    """To the nearest 10, halves up."""
    return (numerator + 5 * denominator) // (10 * denominator) * 10
