"""What the courtiers say. It follows from the moves alone, so a reload or an undo never repeats a line."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from game.rules.clash import events as e
from game.rules.clash.model import owner
from game.screens.clash.narration import Entry

Moment = Literal["greeting", "pleased", "hurt", "bereft", "worried", "won", "lost"]

WORRIED = 6  # health
_HARD_BLOW = 4
_COURTIER = 1  # the seat

LINES: Mapping[str, Mapping[Moment, tuple[str, ...]]] = {
    "master_of_hounds": {
        "greeting": ("You may have a head start.", "Do run. They like it."),
        "pleased": ("Good dog.", "First to the fence!", "They only want to play."),
        "hurt": ("I have had worse from a hedge.", "Unsporting.", "Mind the coat."),
        "bereft": ("That one had a name.", "Back to the kennel."),
        "worried": ("Is it lunch yet?",),
        "won": ("And home in time for tea.",),
        "lost": ("I blame the scent.",),
    },
    "tax_collector": {
        "greeting": ("Anything to declare?", "This is only a routine visit."),
        "pleased": ("Paid, with thanks.", "Call it a surcharge.", "You will want a receipt."),
        "hurt": ("I shall claim for that.", "That goes on your file.", "There is a form for this."),
        "bereft": ("A deductible loss.", "Written off."),
        "worried": ("We could discuss instalments.",),
        "won": ("Your account is closed.",),
        "lost": ("Expect a letter.",),
    },
    "physician": {
        "greeting": ("You look pale. Good.", "Where does it hurt? Not yet?"),
        "pleased": ("A slight pinch.", "Twice daily, I think.", "It is responding to treatment."),
        "hurt": ("Merely a bruise. A large one.", "Fascinating. Ow.", "I did not prescribe that."),
        "bereft": ("Natural causes.", "We did all we could."),
        "worried": ("I would like a second opinion.",),
        "won": ("The operation was a success.",),
        "lost": ("Is there a doctor in the house?",),
    },
    "treasurer": {
        "greeting": ("I can wait. It earns interest.", "Touch nothing. It is counted."),
        "pleased": ("A modest return.", "That has matured nicely.", "Worth every penny."),
        "hurt": ("An unplanned expense.", "That was not in the budget.", "A rounding error."),
        "bereft": ("Do you know what that cost?", "It was insured."),
        "worried": ("The reserves are, ah, resting.",),
        "won": ("And the books balance.",),
        "lost": ("I had been saving that.",),
    },
    "spymaster": {
        "greeting": ("I have read so much about you.", "We have met. You were asleep."),
        "pleased": ("An accident, officially.", "You were warned. In code.", "Nobody saw that."),
        "hurt": ("That was not in your file.", "Who told you?", "I meant you to do that."),
        "bereft": ("I never knew that one.", "One less to pay."),
        "worried": ("Is there a back door?",),
        "won": ("You were never here.",),
        "lost": ("This did not happen.",),
    },
    "queen_of_hearts": {
        "greeting": ("You may admire me briefly.", "Wipe your feet. That is a lawn."),
        "pleased": ("Roses have thorns, dear.", "A little pruning.", "Do bleed elsewhere."),
        "hurt": ("In front of the servants?", "How very common.", "This is silk."),
        "bereft": ("I was nearly fond of that.", "Fetch me another."),
        "worried": ("I am not flushed. It is rouge.",),
        "won": ("You may be compost.",),
        "lost": ("I had grown bored anyway.",),
    },
    "king": {
        "greeting": ("It is usual to let us win.", "We wrote the rules, you know."),
        "pleased": ("We are amused.", "Consider that a decree.", "Kneel. It saves time."),
        "hurt": ("That is technically treason.", "We felt that. Both of us.", "Mind the crown."),
        "bereft": ("We have other subjects.", "A medal for the widow."),
        "worried": ("Would you like a dukedom?",),
        "won": ("Long live us.",),
        "lost": ("Best of three?",),
    },
}


class Remark(NamedTuple):
    words: str
    moment: Moment


def parting(courtier: str, has_won: bool) -> str:
    return LINES[courtier]["won" if has_won else "lost"][0]


def greeting(courtier: str, seed: str) -> Remark:
    lines = LINES[courtier]["greeting"]
    return Remark(lines[sum(seed.encode()) % len(lines)], "greeting")


def remark_after(courtier: str, seed: str, log: Sequence[Entry]) -> Remark | None:
    """What still hangs in the air after these moves of a duel: one remark a turn at most.

    It lasts until the player's next move.
    """
    remark: Remark | None = greeting(courtier, seed)
    used: Counter[Moment] = Counter()
    spoken_in = None
    for entry in log:
        if entry.seat != _COURTIER and entry.round:
            remark = None
        turn = entry.round, entry.seat
        for moment in _moments(entry.seat, entry.events):
            lines = LINES[courtier][moment]
            if turn != spoken_in and used[moment] < len(lines):
                remark = Remark(lines[used[moment]], moment)
                used[moment] += 1
                spoken_in = turn
    return remark


def _moments(mover: int, events: Sequence[e.Event]) -> Iterable[Moment]:
    """What a move gives cause for, the most pressing first."""
    kinds = set(map(type, events))
    if e.Ended in kinds or kinds.isdisjoint((e.Hurt, e.Died)):
        return
    blows = [event for event in events if isinstance(event, e.Hurt) and event.seat != mover]
    is_hard = sum(blow.amount for blow in blows) >= _HARD_BLOW
    has_slain = any(isinstance(event, e.Died) and owner(event.card) != mover for event in events)
    if mover == _COURTIER:
        if is_hard or has_slain:
            yield "pleased"
        return
    if any(blow.amount and blow.health <= WORRIED for blow in blows):
        yield "worried"
    if is_hard:
        yield "hurt"
    if has_slain:
        yield "bereft"
