"""What is marked or chosen outside a duel, and what a tap then means."""

from collections.abc import Callable

from game.rules.clash.model import Action, AddCard, ImproveCard, KeepDeck, Mulligan, RemoveCard, View
from game.screens.clash import mulligan, spoils
from game.screens.clash.interlude import Places
from game.screens.clash.lights import Doors, Handlers
from game.screens.question import Question
from game.ui.scene import Scene

_NO_REWARD = Question(
    "Take No Reward?", "You have chosen a card, but your deck would stay as it is.", "No Reward", "Go Back"
)


class Chooser:
    """For the opening hand and for the spoils."""

    def __init__(self, make: Callable[[Action], object]) -> None:
        self._make = make
        self.marked: tuple[int, ...] = ()
        self.choice = spoils.Choice()
        self._view: View | None = None

    def reset(self, view: View) -> None:
        self._view = view
        self.marked = ()
        self.choice = spoils.Choice()

    def propose(self, action: Action) -> None:
        if isinstance(action, Mulligan):
            self.marked = action.cards
        elif isinstance(action, AddCard | ImproveCard | RemoveCard):
            self.choice = spoils.choice_for(action)
        elif isinstance(action, KeepDeck):
            self.choice = spoils.Choice()

    def warning(self, action: Action) -> Question | None:
        """Keep Deck stands beside the button that takes the chosen reward, and may be a slip."""
        return _NO_REWARD if isinstance(action, KeepDeck) and self.choice.card else None

    def draw_cards(self, scene: Scene, places: Places, view: View, refusal: str | None, doors: Doors) -> None:
        if view.phase == "mulligan":
            mulligan.draw_mulligan(
                scene, places, view, self.marked, refusal, Handlers(self._mark), doors.opponent
            )
        else:
            spoils.draw_spoils(
                scene, places, view, self.choice, Handlers(self._pick), self._choose, doors.road
            )

    def draw_note(self, scene: Scene, places: Places, view: View, doors: Doors) -> None:
        if view.phase == "mulligan":
            scene.keep(mulligan.draw_advice, places.note, view, self.marked, doors.card)
        else:
            scene.keep(spoils.draw_consequence, places.note, view, self.choice, doors.card)

    def draw_buttons(self, scene: Scene, places: Places, view: View, refusal: str | None) -> None:
        if view.phase == "mulligan":
            scene.keep(mulligan.draw_mulligan_button, places.buttons, self.marked, refusal, self._make)
        else:
            scene.keep(spoils.draw_spoils_buttons, places.buttons, self.choice, self._make)

    def _mark(self, card: int) -> None:
        others = tuple(each for each in self.marked if each != card)
        self.marked = others if card in self.marked else (*others, card)

    def _pick(self, card: int) -> None:
        assert self._view
        id = self._view.options.cards[card].id
        self.choice = self.choice._replace(card=None if id == self.choice.card else id)

    def _choose(self, choice: spoils.Choice) -> None:
        self.choice = choice
