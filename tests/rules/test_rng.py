from collections import Counter

from game.rules import Rng
from game.rules.rng import stream


def test_splitmix64_gives_the_reference_vectors():
    rng = Rng(0)
    assert [rng.next() for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    rng = Rng(1234567)
    assert [rng.next() for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_streams_and_shuffles_never_change():
    assert stream("OPAL", "deck") == 0x8AE3F22C7D419862
    assert Rng(stream("OPAL", "deck")).shuffled(range(10)) == (5, 6, 0, 7, 4, 2, 8, 3, 9, 1)


def test_a_stream_ignores_letter_case_and_outer_spaces_but_not_its_purpose():
    assert stream("  opal é\n", "deck") == stream("OPAL É", "deck")
    assert stream("OPAL", "deck") != stream("OPAL", "royals")
    assert stream("A B", "deck") != stream("AB", "deck")


def test_a_generator_goes_on_from_its_state():
    rng = Rng(5)
    rng.next()
    assert Rng(rng.state).next() == rng.next()


def test_every_order_is_as_likely():
    rng = Rng(1)
    counts = Counter(rng.shuffled("abc") for _ in range(6_000))
    assert len(counts) == 6
    assert all(900 < count < 1_100 for count in counts.values())


def test_a_large_bound_does_not_favour_small_results():
    rng, bound = Rng(2), 3 << 62  # a plain remainder would put half of all results in the first third
    assert 600 < sum(rng.below(bound) < bound // 3 for _ in range(2_000)) < 730


def test_odds():
    rng = Rng(3)
    assert 900 < sum(rng.one_in(4) for _ in range(4_000)) < 1_100
