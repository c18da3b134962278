"""Selecting and ordering the cards in hand, by taps, drags, keys and hints."""

from collections.abc import Callable
from functools import lru_cache

from game.rules.jester import previews
from game.rules.jester.actions import Play
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.model import View
from game.rules.jester.tally import Preview
from game.screens.jester.arrangement import Arrangement, Cards, Sort, Spot, arrange, without
from game.screens.jester.shown import Shown
from game.ui.feedback import Feedback

_FULL = f"You can select at most {MAX_PLAYED} cards."
_SORTS = [each.value for each in Sort]

known_preview = lru_cache(maxsize=4)(previews.preview)  # it is wanted for speech, the mat and the move


class Selection:
    def __init__(
        self,
        shown: Shown,
        feedback: Feedback,
        save_order: Callable[[Cards], object],
        forecast: Callable[[], str],
    ) -> None:
        self._shown = shown
        self._feedback = feedback
        self._save_order = save_order
        self._forecast = forecast
        self.own_order: Cards = Sort.RANK.value
        self._last_sort: Cards = Sort.RANK.value
        self._advised_order: Cards | None = None  # a hint's, which lasts only until its play is made
        self._lifted: Cards = ()
        self._parked: Cards = ()

    @property
    def order(self) -> Cards:
        return self._advised_order or self.own_order

    @property
    def cards(self) -> Arrangement:
        view = self._shown.view
        hand = tuple(view.cards[card] for card in view.hand)
        return arrange(hand, self.order, self._lifted, self._parked)

    @property
    def play(self) -> Play:
        return play_of(self._shown.view, self.cards)

    @property
    def preview(self) -> Preview | None:
        return self.preview_of(self.play)

    def preview_of(self, play: Play) -> Preview | None:
        return known_preview(self._shown.view, play) if play.cards else None

    def choose(self, lifted: Cards = (), parked: Cards = ()) -> None:
        self._lifted = lifted
        self._parked = parked
        self._advised_order = None

    def lay_out(self, play: Play) -> None:
        """Select a play so that it scores as given, disturbing the hand no more than that needs."""
        wanted = _scores(self.preview_of(play))
        self.choose(play.cards)
        if _scores(self.preview) != wanted:
            self.choose(parked=play.cards)
        if _scores(self.preview) != wanted:
            self._advised_order = play.held or self._shown.view.hand

    def sort(self, order: Cards) -> None:
        if self.own_order in _SORTS:
            self._last_sort = self.own_order
        self.own_order = order
        self._advised_order = None
        self._save_order(order)

    def forget_own_order(self) -> None:
        """An order that was made by hand means nothing to a new deal."""
        if self.own_order not in _SORTS:
            self.sort(self._last_sort)

    def park(self) -> None:
        self._parked = self.cards.chosen
        self._lifted = ()

    def toggle(self, card: int) -> None:
        chosen = self.cards.chosen
        if card in chosen:
            self._lifted = without(self._lifted, card)
            self._parked = without(self._parked, card)
        elif len(chosen) < MAX_PLAYED:
            self._lifted += (card,)
        else:
            self._feedback.refuse(_FULL)
            return
        self._feedback.speak(self._forecast())

    def put(self, card: int, spot: Spot) -> None:
        moved = self.cards.moved(card, spot)
        self._lifted = moved.lifted
        self._parked = moved.parked
        if moved.row != self.cards.row:
            self.sort(moved.row)
        number = spot.place + 1
        self._feedback.sound("select")
        self._feedback.speak(
            f"Place {number} on the mat." if spot.parked else f"Place {number} in your hand."
        )
        self._feedback.speak(self._forecast())


def play_of(view: View, cards: Arrangement) -> Play:
    return previews.play_of(view, cards.chosen, cards.held) if cards.chosen else Play(())


def _scores(preview: Preview | None) -> tuple[int, int] | None:
    return (preview.low.score, preview.high.score) if preview else None
