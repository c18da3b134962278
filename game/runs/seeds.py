"""Seeds, and those that everybody shares each day."""

import re
import time
from contextlib import suppress

from game.runs.limits import MAX_SEED

DAY = 86_400  # seconds
LAST_DAY = 2_932_896  # 9999-12-31: a daily's seed has four digits for the year
_WORDS = (
    *("AMBER", "BATON", "CROWN", "DUCAT", "EMBER", "FABLE", "GILT", "HERON"),
    *("IVORY", "JEWEL", "LUTE", "MASK", "OPAL", "PLUME", "QUILL", "SABLE"),
)
_SIGNS = "23456789BCDFGHJKMNPQRSTVWXZ"  # no vowels to spell words with, and no look-alikes
_DATE = "([0-9]{4})-([0-9]{2})-([0-9]{2})"
_DAILY = re.compile(f"DAILY-{_DATE}|DAY-{_DATE}-[1-9][0-9]{{0,2}}")
# Characters that take no room: zero-width spaces, soft hyphens, direction marks and fillers.
_INVISIBLE = (
    "\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180e\u200b\u200e\u200f"
    "\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0"
)
# Joiners, variation selectors and tags. They shape emoji and some scripts, and do nothing to Latin text.
_SHAPERS = "\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef"
_LATIN_GREEK_OR_CYRILLIC = "\0-\xa8\xaa-\xad\xaf-\u052f\u1e00-\u1fff"  # but for © and ®, which are emoji
_KEYCAP = "\u20e3"
UNSEEN = f"[{_INVISIBLE}{_SHAPERS}]"
_IDLE_SHAPERS = f"(?<![^{_LATIN_GREEK_OR_CYRILLIC}])[{_SHAPERS}]++(?!{_KEYCAP})|[\u200c\u200d]+$"
_CONTROL = "[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"
_ODD_SPACE = "[\xa0\u2000-\u200a\u202f\u205f]"


def new_seed(entropy: int) -> str:
    """One that is easy to read out, such as "OPAL-7K3QX"."""
    rest, word = divmod(entropy, len(_WORDS))
    signs = ""
    for _ in range(5):
        rest, sign = divmod(rest, len(_SIGNS))
        signs += _SIGNS[sign]
    return f"{_WORDS[word]}-{signs}"


def is_plain(text: str) -> bool:
    """Whether text is one line that any page or terminal can show."""
    return text.isprintable() or not re.search(_CONTROL, text)


def clean_seed(text: str) -> str:
    """A typed or pasted seed as it is shown and stored. Texts that look alike give the same one.

    `ValueError` says why this text cannot be a seed.
    """
    if not text.isascii():
        import unicodedata  # few seeds need it

        text = re.sub(f"[{_INVISIBLE}]", "", text)
        text = re.sub(_ODD_SPACE, " ", text).strip()
        text = re.sub(_IDLE_SHAPERS, "", text)
        text = unicodedata.normalize("NFC", text.upper())
        if not text:
            raise ValueError("A seed needs a character that can be seen.")
    return stored_seed(text)


def is_same_seed(text: str, stored: str) -> bool:
    """Whether text, as from an address, names a run's seed."""
    with suppress(ValueError):
        return text == stored or clean_seed(text) == clean_seed(stored)
    return False


def stored_seed(text: str) -> str:
    """The seed of a save or a link. It is not normalised, since that could change its deal."""
    seed = text.strip().upper()
    if not seed:
        raise ValueError("A seed cannot be blank.")
    if len(seed) > MAX_SEED:
        raise ValueError(f"A seed may have {MAX_SEED} characters at most, and this one has {len(seed):,}.")
    if not is_plain(seed):
        raise ValueError("A seed cannot hold line breaks or control characters.")
    return seed


def day_at(now: int) -> int:
    """Days since 1970, UTC."""
    return now // DAY


def date_of(day: int) -> str:
    return "{:04}-{:02}-{:02}".format(*time.gmtime(day * DAY))


def daily_seed(day: int) -> str:
    """Version 1's daily: a whole game of Classic."""
    return f"DAILY-{date_of(day)}"


def candidate_seed(day: int, number: int) -> str:
    """One of the seeds that a day's short deal is chosen from."""
    return f"DAY-{date_of(day)}-{number}"


def is_short_daily(seed: str) -> bool:
    return seed.startswith("DAY-") and day_of(seed) is not None


def day_of(seed: str) -> int | None:
    """The day whose deal this is, if it is any day's."""
    if not (match := _DAILY.fullmatch(seed)):
        return None
    year, month, date = map(int, filter(None, match.groups()))
    year, month = divmod(year * 12 + month - 3, 12)  # a year from March has its leap day last
    day = year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date - 719_469
    return day if 0 <= day <= LAST_DAY and date_of(day) in seed else None
