"""The day turns at the player's own midnight."""

import time
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from game.host.system import System
from game.runs.clock import Clock, countdown

# The far east and west, odd offsets, and clocks that change by half an hour or at midnight itself.
ZONES = (
    *("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "Europe/London"),
    *("America/Los_Angeles", "Australia/Lord_Howe", "America/Santiago", "America/Havana", "Asia/Beirut"),
)


def moment(*when):
    return int(datetime(*when, tzinfo=UTC).timestamp())


def clock_in(zone, now):
    return Clock(lambda: now, lambda at: int(datetime.fromtimestamp(at, zone).utcoffset().total_seconds()))


@pytest.mark.parametrize("name", ZONES)
def test_the_countdown_ends_as_the_local_date_changes_all_year_round(name):
    zone = ZoneInfo(name)

    def local_day(at):
        return (datetime.fromtimestamp(at, zone).date() - date(1970, 1, 1)).days

    for now in range(moment(2027, 1, 1), moment(2028, 1, 1), 19_001):
        clock = clock_in(zone, now)
        midnight = clock.next_midnight()
        assert clock.today() == local_day(now) == local_day(midnight - 1) == local_day(midnight) - 1
        assert clock.today() <= clock.latest_day() <= clock.today() + 2


def test_a_day_that_a_country_skipped_still_has_an_end():
    clock = clock_in(ZoneInfo("Pacific/Apia"), moment(2011, 12, 30, 9))
    assert clock.next_midnight() == moment(2011, 12, 30, 10)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be set here")
def test_the_system_gives_its_own_offset_summer_and_winter(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        offsets = [System().utc_offset(moment(2027, month, 1)) for month in (1, 7)]
    time.tzset()
    assert offsets == [-5 * 3600, -4 * 3600]


def test_the_countdown_in_words():
    assert [countdown(seconds) for seconds in (0, 1, 61, 3600, 18_661)] == [
        *("1 min", "1 min", "2 min", "1 h 0 min", "5 h 12 min")
    ]
