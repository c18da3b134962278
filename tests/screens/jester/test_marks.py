from game.screens.jester.marks import abridged


def test_numbers_too_long_for_their_place_are_abridged_and_never_rounded_up():
    numbers = 9_999, 10_000, 999_999, 1_299_999, 45_670_000_000, 10**15 - 1, 10**15
    written = [abridged(number, plain=10_000) for number in numbers]
    assert written == ["9,999", "10.0K", "999K", "1.29M", "45.6B", "999T", "1.00e15"]
