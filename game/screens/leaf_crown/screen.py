"""The Leaf Crown table: it keeps the selection, and puts the parts together."""

from collections.abc import Iterator, Sequence

from game.art.picture import Picture
from game.rules.leaf_crown import preview
from game.rules.leaf_crown.events import Ended, Event
from game.rules.leaf_crown.model import (
    Action,
    ChoicePreview,
    Discard,
    Graft,
    Options,
    Play,
    State,
    Take,
    View,
)
from game.runs.run import Run
from game.screens.leaf_crown import cards, narration, scenery, selection
from game.screens.leaf_crown.choreography import act_out
from game.screens.leaf_crown.layout import Buttons, Layout, Use, layout
from game.screens.leaf_crown.royal import draw_royal, royal_face
from game.screens.leaf_crown.shown import Shown
from game.screens.table import Question, Table, TableContext
from game.ui.cards import card_key
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.timeline import Beats
from game.ui.widgets import DANGER, MAIN, SECOND, button

_PLAY = "play-hand"
_DISCARD = "discard"
_RULES = "rules"


def _cards_of(action: Action) -> tuple[int, ...]:
    return () if isinstance(action, Take | Graft) else action.cards


class LeafCrownTable(Table[Options, State, View, Action, Event]):
    replay_controls = frozenset({_RULES})

    def __init__(self, context: TableContext, run: Run[Options, State, View, Action, Event]) -> None:
        super().__init__(context, run)
        self.shown = Shown(run.view(), dealt=run.state.hand)
        self.selected: tuple[int, ...] = ()

    def settle(self) -> None:
        view = self.run.view()
        if view != self.shown.view or self.shown.played:
            self.shown = Shown(view)
        if self.run.outcome:
            self.shown.last = Ended(self.run.outcome)
        self.selected = ()

    def choreograph(self, events: Sequence[Event]) -> Beats:
        self.selected = ()
        for event in events:
            yield from act_out(event, self.shown, self._places(self.stage.scene), self.stage, self.feedback)

    def narrate(self, event: Event) -> str:
        return narration.narrate(event, self.run.view())

    def propose(self, action: Action) -> None:
        self.selected = _cards_of(action)

    def cue(self, action: Action) -> Sequence[str]:
        if wrong := set(_cards_of(action)).symmetric_difference(self.selected):
            return [card_key(each) for each in sorted(wrong)]
        return [_PLAY if isinstance(action, Play) else _DISCARD]

    def guide_post(self, scene: Scene) -> Box:
        return self._places(scene).guide

    def is_same_move(self, action: Action, other: Action) -> bool:
        return type(action) is type(other) and set(_cards_of(action)) == set(_cards_of(other))

    def warning(self, action: Action) -> Question | None:
        view = self.run.view()
        foreseen = preview.preview(view, action)
        if not isinstance(foreseen, ChoicePreview) and preview.is_blunder(view, action):
            return Question.losing(narration.peril(foreseen))
        return None

    def results(self, flow: Flow) -> None:
        view = self.run.view()
        flow.pair("Mode", view.ruleset.title)
        flow.pair("Royals felled", f"{len(view.fallen)} of {view.ruleset.royal_count}")

    def pictures_ahead(self) -> Iterator[Picture]:
        """The hand as it looks when played, the next royal, and then the deck from the top."""
        state = self.run.state
        places = self._places(self.stage.scene)
        style = self._card_style(places, self.run.view())
        for card in state.hand:
            yield from style.pictures_of(card)
        for royal in state.royals[len(state.falls) + 1 :][:1]:
            yield royal_face(places.royal, style.ruleset.royals[royal], style.four_colour)
        for card in state.deck:
            yield from style.pictures_of(card)

    def set_table(self, scene: Scene) -> None:
        places = self._places(scene)
        scene.notice_y = places.royal.y + 4
        self._set_scenery(scene, places)
        self._set_status(scene, places.status)
        self._set_selection(scene, places.selection)
        self._set_cards(scene, places)
        if self.watching:
            scene.keep(button, "Rules", places.tools, self.show_rules, SECOND, id=_RULES, shortcut="?")
        else:
            self._set_buttons(scene, places.buttons)
        self.tools(scene, places.tools)

    def _places(self, scene: Scene) -> Layout:
        use = Use.PLAY
        if self.watching:
            use = Use.REPLAY
        elif self.coach:
            use = Use.GUIDE
        return layout(scene.safe, scene.text_scale, self.shown.view.ruleset.hand_size, use)

    def _card_style(self, places: Layout, view: View) -> cards.CardStyle:
        return cards.CardStyle(places, view.ruleset, view.faces, self.settings.four_colour)

    def _set_scenery(self, scene: Scene, places: Layout) -> None:
        view = self.shown.view
        ruleset = view.ruleset
        settings = self.settings
        scene.keep(scenery.backdrop, places.title, settings.vhs)
        scene.keep(scenery.run_figures, places, view)
        scene.keep(draw_royal, places.royal, view, settings, glint=not self.timeline.busy)
        if places.has_piles:
            scene.keep(scenery.piles, places.deck, places.discards, view.deck)
        scene.keep(scenery.fight_figures, places, view)
        if places.boards:
            powers, court = places.boards
            scene.keep(scenery.powers_board, powers, ruleset, settings.four_colour)
            scene.keep(scenery.court_board, court, ruleset, view.royal, view.fallen, settings.four_colour)
        if not self.coach:
            kind = "Practice" if self.run.practice and not self.watching else ruleset.title
            target = ruleset.par if self.score_to_beat is None else self.score_to_beat
            scene.keep(scenery.to_beat, places.to_beat, kind, view.score, target, ruleset.royal_count)

    def _set_status(self, scene: Scene, box: Box) -> None:
        text = narration.status(self.shown, resting=not (self.timeline.busy or self.watching))
        urgent = self.shown.view.owed > 0
        if self.selected:
            # A forecast is of the move that would be made, so it reads the run and not the picture.
            view = self.run.view()
            if not preview.check(view, Play(self.selected)):
                play = preview.preview_play(view, Play(self.selected))
                text = narration.forecast(play)
                urgent = play.doomed
            elif view.owed and preview.preview_discard(view, Discard(self.selected)).doomed:
                text = narration.FATAL_DEFENCE
        scene.keep(scenery.status_line, box, text, urgent)

    def _set_selection(self, scene: Scene, box: Box) -> None:
        if self.selected:
            scene.keep(selection.tag_bar, box, selection.tags_for(self.run.view(), self.selected))
        else:
            scene.keep(selection.prompt_bar, box, narration.bar_prompt(self.shown, watching=self.watching))

    def _set_cards(self, scene: Scene, places: Layout) -> None:
        shown = self.shown
        style = self._card_style(places, shown.view)
        if places.has_piles:
            # A play stays before the royal for a moment after it has hit.
            piled = [card for card in shown.view.discards if card not in shown.played]
            scene.keep(cards.discard_pile, style, tuple(piled[-cards.SHOWN_DISCARDS :]))
        scene.keep(cards.played_cards, style, shown.played)
        refusal = narration.OVER if self.run.outcome else None
        scene.keep(cards.hand, style, shown.view.hand, self.selected, shown.dealt, self._toggle, refusal)

    def _set_buttons(self, scene: Scene, boxes: Buttons) -> None:
        if self.run.outcome and not self.busy:
            scene.keep(button, "Results", boxes.play, self.show_results, MAIN, id="results", shortcut="Enter")
        else:
            refusal = self.refusal(Play(self.selected))
            scene.keep(
                button, "Play Hand", boxes.play, self._play, refusal=refusal, id=_PLAY, shortcut="Enter"
            )
        refusal = self.refusal(Discard(self.selected))
        scene.keep(
            button,
            "Discard Selected",
            boxes.discard,
            self._discard,
            SECOND,
            refusal=refusal,
            id=_DISCARD,
            shortcut="d",
        )
        scene.keep(button, "Rules", boxes.rules, self.show_rules, SECOND, id=_RULES, shortcut="?")
        scene.keep(button, "New Run", boxes.new_run, self.new_run, DANGER, id="new-run", shortcut="r")

    def _toggle(self, card: int) -> None:
        if card in self.selected:
            self.selected = tuple(each for each in self.selected if each != card)
        else:
            self.selected = (*self.selected, card)
        if self.selected:
            tags = selection.tags_for(self.run.view(), self.selected)
            self.feedback.speak(", ".join(tag.text for tag in tags) + ".")

    def _play(self) -> None:
        self.try_move(Play(self.selected))

    def _discard(self) -> None:
        self.try_move(Discard(self.selected))
