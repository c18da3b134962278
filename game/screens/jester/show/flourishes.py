"""The small effects that every part of the show uses."""

from game.art.palette import GOLD
from game.screens.jester import ids
from game.screens.jester.layout import Layout
from game.screens.jester.marks import callout
from game.ui.cards import card_key
from game.ui.effects import burst, pop
from game.ui.feedback import Feedback
from game.ui.geometry import CARD, clamp
from game.ui.stage import Stage

_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_HIGHEST_NOTE = 14
_FIGURES = (ids.BOSS, ids.MONEY, ids.READOUT, ids.FAVOUR, ids.SCORE)  # pieces that are not cards


def pitch(note: int) -> float:
    octave, degree = divmod(min(note, _HIGHEST_NOTE), len(_MAJOR_SCALE))
    return 0.75 * 2 ** (octave + _MAJOR_SCALE[degree] / 12)


class Flourishes:
    """Words are placed at whichever edge of a piece leaves the counters in view."""

    def __init__(self, stage: Stage, places: Layout, feedback: Feedback) -> None:
        self.stage = stage
        self.places = places
        self.sound = feedback.sound
        self.vibrate = feedback.vibrate
        self.text_size = clamp(places.card_width / 4.4, 16, 26)
        self.emphasis = 1.0  # words on cards grow as a hand builds

    def call_card(self, card: int, words: str, colour: str) -> None:
        if pose := self.stage.where(card_key(card)):
            edge = pose.width / CARD / 2
            if self.stage.scene.portrait and pose.y < self.places.hand.y:
                drop = edge + self.text_size * 1.4
            else:
                drop = -edge - self.text_size * 0.5
            self._call(card_key(card), words, colour, pose.x, pose.y + drop)

    def call(self, id: str, words: str, colour: str) -> None:
        """Of a card in a tray, or a figure."""
        if pose := self.stage.where(id):
            drop = self.text_size * 2.4 if id in _FIGURES else pose.width / CARD / 2
            if id in (ids.HANDS, ids.DISCARDS):
                drop = -self.text_size * 1.5
            self._call(id, words, colour, pose.x, pose.y + drop)

    def proclaim(self, words: str, colour: str = GOLD, sound: str = "heal") -> None:
        """News that matters beyond this hand."""
        mat = self.places.mat
        burst(self.stage, mat.cx, mat.cy, colour, 120, 22)
        callout(self.stage, "proclamation", words, colour, mat.cx, mat.cy, self.text_size + 4, 1.5)
        self.sound(sound)

    def sparkle(self, id: str, colour: str) -> None:
        if pose := self.stage.where(id):
            pop(self.stage, id, 0.22)
            burst(self.stage, pose.x, pose.y, colour, pose.width, 18)

    def chink(self, pitch: float = 1) -> None:
        """The purse has changed."""
        pop(self.stage, ids.MONEY)
        self.sound("coin", pitch)

    def _call(self, id: str, words: str, colour: str, x: float, y: float) -> None:
        pop(self.stage, id)
        callout(self.stage, id, words, colour, x, y, self.text_size * self.emphasis, 0.6)
