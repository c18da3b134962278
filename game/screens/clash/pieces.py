"""The cards and creatures on the table. Each keeps its key from the deck to the board, and so travels."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.art.cards import card_back
from game.art.palette import DAMAGE, GOLD_LIGHT, HEALING, LAVENDER, MUTED, PAPER, SHADOW
from game.art.picture import Picture
from game.art.plates import pill, slab
from game.rules.clash.model import Creature
from game.screens.clash import scenery
from game.screens.clash.art import marks
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import READY, SLATE, look_of
from game.screens.clash.art.tokens import TOKEN, aura, token
from game.screens.clash.layout import Layout
from game.screens.clash.shown import Shown
from game.screens.clash.wording import creature_state, face_of, glossary, particulars
from game.ui.cards import DEAL_GAP, SELECTED, Row, card, card_key
from game.ui.controls import Control, Tip
from game.ui.geometry import CARD, TOUCH, Box
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, label, line

_TIP_WIDTH = 136
_STRIP_STEP = 3  # a card is painted again only when its strip changes by this much
_KEYWORD_ICONS = {"deadly": ("skull", HEALING), "drain": ("drop", DAMAGE)}


class Lights(NamedTuple):
    """What stands out."""

    selected: int | None = None
    usable: Collection[int] = ()
    targets: Collection[int | None] = ()
    doomed: Collection[int | None] = ()  # the targets that the move would finish
    aimed: Collection[int | None] = ()  # the target under a drag, or of a hint
    to_move: bool = False


class Pieces:
    """`wire` gives each control its behaviour."""

    def __init__(
        self, scene: Scene, places: Layout, shown: Shown, lights: Lights, wire: Callable[[Control, int], None]
    ) -> None:
        self._scene, self._places, self._shown, self._lights, self._wire = scene, places, shown, lights, wire
        self._view, self._look = shown.view, look_of(shown.view.options.theme)

    def board(self, seat: int) -> None:
        view, far = self._view, self._shown.is_far(seat)
        creatures, lane = view.sides[seat].board, self._places.rows[far].inset(0, 3)
        self._scene.draw(pill(lane.w, lane.h, SHADOW, radius=18).coarse(1), lane, z=-7, alpha=0.45)
        if not creatures:
            label(
                self._scene,
                f"{'Enemy' if far else 'Your'} creatures",
                lane,
                18,
                MUTED,
                "display",
                role=None,
                alpha=0.75,
            )
        for creature, slot in zip(creatures, self._places.slots(far, len(creatures)), strict=True):
            self._creature(creature, slot, far)
            if not view.sides[view.seat].offer:
                name = f"{'Enemy' if far else 'Your'} {face_of(view, creature.card).name}"
                self._control(creature.card, slot, name, creature_state(view, creature))

    def _creature(self, creature: Creature, slot: Box, far: bool) -> None:
        view, lights, id, width = self._view, self._lights, creature.card, round(self._places.token_width)
        height, rules, selected = width / TOKEN, view.options.cards[id], id == lights.selected
        guard, size = "guard" in rules.keywords, max(26, width * 0.24 + 10)
        colour = READY if id in lights.usable else None
        colour = (DAMAGE if far else GOLD_LIGHT) if id in lights.targets else colour
        colour = SELECTED if selected or id in lights.aimed else colour
        over = [Layer(aura(width, guard, GOLD_LIGHT, filled=True))] * creature.shielded
        attack, x, y = creature.attack + view.law.attack, width / 2 - size * 0.42, height / 2 - size * 0.52
        grown = "#B8FFC9"
        hurt = "#FFE14D" if creature.health < creature.defence else None
        health_ink = hurt or (grown if creature.defence > rules.stats[1] else PAPER)
        over += [
            Layer(
                marks.badge(size, size, marks.ATTACK, attack, grown if attack > rules.stats[0] else PAPER),
                -x,
                y,
            ),
            Layer(marks.badge(size, size, marks.HEALTH, creature.health, health_ink), x, y),
        ]
        stamps = [_KEYWORD_ICONS[word] for word in rules.keywords if word in _KEYWORD_ICONS]
        for icon, ink in (stamps + [("cards", LAVENDER)] * bool(rules.on_death))[:1]:
            over.append(Layer(marks.stamp(size * 0.74, size * 0.74, icon, ink), -x, -y))
        if creature.status == "resting" and creature in view.sides[view.active].board:
            over.append(
                Layer(line("z Z", "display", round(size * 0.62), PAPER, outlined=True), x * 0.9, -y * 1.1)
            )
        if id in lights.targets:
            mark = "skull" if id in lights.doomed else "crosshair" if far else "plus"
            over.append(Layer(marks.stamp(size, size, mark, colour or PAPER), 0, -y * 1.12))
        spent = creature.status == "spent" and creature in view.sides[view.active].board
        raised = selected or id in lights.aimed
        self._scene.piece(
            card_key(id),
            token(width, height, self._look, face_of(view, id), guard),
            Pose(slot.cx, slot.cy - 4 * raised, slot.w * (1.08 if raised else 1), 0, 0.8 if spent else 1),
            under=[Layer(aura(width, guard, colour))] if colour else (),
            over=over,
            leave=Pose(slot.cx, slot.cy + slot.h * 0.15, slot.w * 0.6, 24, 0),
            z=3 if creature in view.sides[view.active].board else 2,
        )

    def hand(self) -> None:
        scene, places, lights, view = self._scene, self._places, self._lights, self._view
        hand = view.sides[view.seat].hand
        row = places.hand_row(len(hand))
        width, height = row.first.w, row.first.h
        shade = Layer(slab(width, height, (SHADOW,), width * 0.07).coarse(1), alpha=0.32)
        with scene.scrolling("hand", across=True) as scroller:
            for place, id in enumerate(hand):
                whole = place == len(hand) - 1 or row.step >= width - 4 or self._is_held(id)
                strip = 0 if whole else row.step // _STRIP_STEP * _STRIP_STEP
                dim = lights.to_move and id not in lights.usable and view.phase != "draw"
                card(
                    scene,
                    card_key(id),
                    card_face(width, height, self._look, face_of(view, id), strip),
                    row.slot(place),
                    over=[shade] * dim,
                    selected=id == lights.selected,
                    glow=READY if id in lights.usable and id != lights.selected else None,
                    enter=Pose.of(places.deck),
                    leave=Pose.of(places.discards, 12, 0),
                    back=self._back(row.first),
                    delay=2 * DEAL_GAP * place * self._shown.dealing,
                    z=4,
                )
                self._control(id, row.strip(place), shortcut=str(place + 1))
        scroller.fit(places.hand, row.right + 8 - places.hand.x)
        if not hand:
            label(scene, "Your hand is empty.", places.hand, 16, MUTED)

    def _back(self, slot: Box) -> Picture:
        return card_back(slot.w, slot.h, self._look.frame).coarse(1)  # it is only seen in flight

    def _is_held(self, id: int) -> bool:
        return bool(self._scene.held and self._scene.held.id == card_key(id))

    def cast(self) -> None:
        """The card being played."""
        id, slot = self._shown.cast, self._places.cast
        if id is not None:
            source = self._places.backs or self._places.plates[1].portrait
            card(
                self._scene,
                card_key(id),
                card_face(slot.w, slot.h, self._look, face_of(self._view, id)),
                slot,
                enter=Pose(source.cx, source.cy, 36),
                leave=Pose(slot.cx, slot.cy, slot.w * 1.25, 0, 0),
                back=self._back(slot),
                z=8,
            )

    def location(self) -> None:
        scene, box, id = self._scene, self._places.location, self._view.location
        if id is None:
            return
        slot, words = box.cut_left(max(TOUCH, box.h * TOKEN), 2)
        slot = slot.fit(TOKEN)
        face = face_of(self._view, id)
        picture = token(slot.w, slot.h, self._look, face, False)
        scene.piece(card_key(id), picture, Pose.of(slot), leave=Pose.of(slot, 20, 0), z=2)
        if self._places.beside:
            scene.draw(pill(box.w, box.h, SLATE), box)
            label(
                scene,
                f"{face.short_name}\n{face.gist[0]}",
                words.inset(0, 3),
                14,
                GOLD_LIGHT,
                "bold",
                LEFT,
                role=None,
            )
        name = f"Location: {face.name}. {face.text}"
        scene.add(Control(card_key(id), name, box, role="img", tip=self._tip(id)))

    def offer(self) -> None:
        """The cards to draft from, over the field."""
        scene, view, field = self._scene, self._view, self._places.field
        offer, selected = view.sides[view.seat].offer, self._lights.selected
        if not offer:
            return
        scene.draw(slab(field.w, field.h, (SHADOW,), 14).coarse(0.5), field, z=5, alpha=0.78)
        below, above = field.inset(6).cut_bottom(0 if self._places.beside else 50, 4)
        width = min((above.w - 16) / 3, above.h * CARD, 200)
        row, deck = (
            Row.of(above.centred(above.w, width / CARD), len(offer), width),
            self._places.deck,
        )
        for place, id in enumerate(offer):
            card(
                scene,
                card_key(id),
                card_face(width, width / CARD, self._look, face_of(view, id)),
                row.slot(place),
                glow=SELECTED if id == selected else None,
                enter=Pose.of(deck),
                leave=Pose.of(deck, alpha=0),
                back=self._back(row.first),
                delay=2 * DEAL_GAP * place,
                z=6,
            )
            self._control(id, row.slot(place), f"Offer: {face_of(view, id).name}")
        if below.h and selected is not None:
            scenery.note(scene, below, view, selected, z=6)
        elif below.h:
            label(scene, "Tap a card to read it.", below, 16, PAPER, role=None, z=6)

    def _control(self, id: int, box: Box, name: str = "", state: str = "", shortcut: str = "") -> None:
        face = face_of(self._view, id)
        control = Control(card_key(id), name or face.name, box, card=True, shortcut=shortcut)
        control.pressed, control.tip = id == self._lights.selected, self._tip(id, state)
        meanings = " ".join(glossary(self._view.options.cards[id]))
        control.description = f"{state or particulars(face) + '.'} {face.text} {meanings}".strip()
        self._wire(control, id)
        self._scene.add(control)

    def _tip(self, id: int, state: str = "") -> Tip:
        face = face_of(self._view, id)
        picture = card_face(_TIP_WIDTH, _TIP_WIDTH / CARD, self._look, face)
        lines = [state or f"{particulars(face)}.", *glossary(self._view.options.cards[id])]
        return Tip(face.short_name, "\n".join(lines), picture)
