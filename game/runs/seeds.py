"""Seeds, and the one that everybody shares each day."""

import re
import time

from game.runs.limits import MAX_SEED

_WORDS = (
    *("AMBER", "BATON", "CROWN", "DUCAT", "EMBER", "FABLE", "GILT", "HERON"),
    *("IVORY", "JEWEL", "LUTE", "MASK", "OPAL", "PLUME", "QUILL", "SABLE"),
)
_SIGNS = "23456789BCDFGHJKMNPQRSTVWXZ"  # no vowels to spell words with, and no look-alikes
_DAILY = re.compile(r"DAILY-([0-9]{4})-([0-9]{2})-([0-9]{2})")
# Some programs write an accent apart from its letter, and the browser has no `unicodedata` to join them.
_ACCENTS = {
    "\u0300": ("AEIOU", "ÀÈÌÒÙ"),
    "\u0301": ("AEIOUYCLNRSZ", "ÁÉÍÓÚÝĆĹŃŔŚŹ"),
    "\u0302": ("AEIOUCGHJSWY", "ÂÊÎÔÛĈĜĤĴŜŴŶ"),
    "\u0303": ("ANOIU", "ÃÑÕĨŨ"),
    "\u0304": ("AEIOU", "ĀĒĪŌŪ"),
    "\u0306": ("AEGIOU", "ĂĔĞĬŎŬ"),
    "\u0307": ("CEGIZ", "ĊĖĠİŻ"),
    "\u0308": ("AEIOUY", "ÄËÏÖÜŸ"),
    "\u030a": ("AU", "ÅŮ"),
    "\u030b": ("OU", "ŐŰ"),
    "\u030c": ("CDELNRSTZ", "ČĎĚĽŇŘŠŤŽ"),
    "\u0327": ("CGKLNRST", "ÇĢĶĻŅŖŞŢ"),
    "\u0328": ("AEIU", "ĄĘĮŲ"),
}


def new_seed(entropy: int) -> str:
    """One that is easy to read out, such as "OPAL-7K3QX"."""
    rest, word = divmod(entropy, len(_WORDS))
    return _WORDS[word] + "-" + "".join(_SIGNS[rest // len(_SIGNS) ** n % len(_SIGNS)] for n in range(5))


def is_plain(text: str) -> bool:
    """Whether text is one line that any page or terminal can show."""
    return not any(
        c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" or c in "\u2028\u2029" for c in text
    )


def clean_seed(text: str) -> str:
    """A seed as it is shown and stored. `ValueError` says why this text cannot be one."""
    seed = text.strip().upper()
    for accent, (letters, accented) in _ACCENTS.items():
        if accent in seed:
            for letter, joined in zip(letters, accented, strict=True):
                seed = seed.replace(letter + accent, joined)
    if not seed:
        raise ValueError("A seed cannot be blank.")
    if len(seed) > MAX_SEED:
        raise ValueError(f"A seed may have {MAX_SEED} characters at most, and this one has {len(seed):,}.")
    if not is_plain(seed):
        raise ValueError("A seed cannot hold line breaks or control characters.")
    return seed


def day_at(now: int) -> int:
    """Days since 1970, UTC."""
    return now // 86_400


def date_of(day: int) -> str:
    return "{:04}-{:02}-{:02}".format(*time.gmtime(day * 86_400))


def daily_seed(day: int) -> str:
    return f"DAILY-{date_of(day)}"


def day_of(seed: str) -> int | None:
    """The day whose deal this is, if it is any day's."""
    if not (match := _DAILY.fullmatch(seed)):
        return None
    year, month, date = map(int, match.groups())
    year, month = divmod(year * 12 + month - 3, 12)  # a year from March has its leap day last
    day = year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date - 719_469
    return day if 0 <= day < 300_000 and daily_seed(day) == seed else None
