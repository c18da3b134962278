"""The choice after a win in the Gauntlet: add a card, improve one or remove one."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from game.art.palette import GOLD, GOLD_LIGHT, PAPER, SHADOW
from game.art.plates import pill, slab
from game.rules.clash.cards import IMPROVED, Card
from game.rules.clash.legal import check
from game.rules.clash.model import Action, AddCard, ImproveCard, KeepDeck, RemoveCard, View
from game.rules.phrases import listed
from game.screens.clash import reading
from game.screens.clash.art import props
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import SLATE, look_of
from game.screens.clash.buttons import CONFIRM_ID
from game.screens.clash.card_controls import card_control
from game.screens.clash.hand import DIGITS
from game.screens.clash.interlude import GAP, Places, card_grid, draw_setting
from game.screens.clash.lights import CardState, Handlers
from game.screens.clash.road import draw_road, road_of
from game.screens.clash.wording import CardInfo, listed_info
from game.ui.cards import SELECTED, card, card_key
from game.ui.controls import Control
from game.ui.geometry import CARD, Box
from game.ui.pieces import Layer, Pose
from game.ui.placement import FIGURE, WORDS
from game.ui.scene import Scene
from game.ui.text import counted, first_to_fit, label
from game.ui.widgets import MAIN, QUIET, button

Kind = Literal["add", "improve", "remove"]
Change = AddCard | ImproveCard | RemoveCard

ROAD_ID = "road"
KEEP_ID = "keep-deck"
MOVES: dict[Kind, type[Change]] = {"add": AddCard, "improve": ImproveCard, "remove": RemoveCard}
_KEYS = {"add": "a", "improve": "v", "remove": "x"}
_CAPTION = 22
_WIDEST_TILE = 83
_TILE = 0.84  # a small card's width over its height


class Choice(NamedTuple):
    """What the player is looking at."""

    kind: Kind = "add"
    card: str | None = None

    @property
    def move(self) -> Change | None:
        return None if self.card is None else MOVES[self.kind](self.card)


def choice_for(move: Change) -> Choice:
    return Choice(next(kind for kind, action in MOVES.items() if isinstance(move, action)), move.card)


def draw_spoils(
    scene: Scene,
    places: Places,
    view: View,
    choice: Choice,
    handlers: Handlers,
    choose: Callable[[Choice], object],
    show_road: Callable[[], object],
) -> None:
    run = view.gauntlet
    assert run
    scene.keep(draw_setting, places, look_of(view.options.ruleset.courtiers[run.won].house), "Your Spoils")
    scene.keep(_road, places.banner, view, show_road)
    scene.keep(_tabs, places.lead, choice.kind, choose)
    cards = view.options.ruleset.cards
    if choice.kind == "add":
        room = places.cards.cut_top(_CAPTION)[1]
        offered = zip(run.offer, card_grid(room, len(run.offer), most_rows=1), strict=True)
        for place, (id, slot) in enumerate(offered):
            state = CardState(selected=id == choice.card, shortcut=DIGITS[place])
            scene.keep(_card, slot, listed_info(view, id), 1, state, handlers)
            scene.keep(_caption, slot, "Improved" if cards[id].is_improved else "Their prize card")
        return
    held = sorted(Counter(run.deck).items(), key=lambda pair: (cards[pair[0]].cost, pair[0]))
    slots = [*_tile_grid(places.cards, len(held))]
    with scene.scrolling("deck") as scroller:
        for (id, copies), slot in zip(held, slots, strict=True):
            state = CardState(selected=id == choice.card, refusal=check(view, MOVES[choice.kind](id)))
            info = listed_info(view, id)
            if state.selected and choice.kind == "improve":  # as it would be
                info = info._replace(face=listed_info(view, id + IMPROVED).face)
            scene.keep(_card, slot, info, copies, state, handlers)
    scroller.fit(places.cards, slots[-1].bottom + 6)


def draw_consequence(
    scene: Scene, box: Box, view: View, choice: Choice, explain: Callable[[int], object]
) -> None:
    if choice.kind == "add" and choice.card:
        reading.draw_note(scene, box, listed_info(view, choice.card), explain)
    else:
        scene.draw(pill(box.w, box.h, SLATE, GOLD), box, alpha=0.85)
        label(scene, first_to_fit(box.inset(8, 4), *consequence(view, choice)), box.inset(8, 4))
    scene.controls[-1].hiding_cost = FIGURE  # a hint must not cover what its move would do


def consequence(view: View, choice: Choice) -> tuple[str, ...]:
    """What the choice would do, or how to make one: in full, and then more briefly."""
    run, ruleset = view.gauntlet, view.options.ruleset
    assert run
    if choice.card is None:
        following = ruleset.courtiers[run.won]
        ask = {
            "add": "Take one reward: add one of these cards, or improve or remove one of your own.",
            "improve": "Choose a card. Every copy is improved.",
            "remove": "Choose a card. Every copy goes, so the rest come up sooner.",
        }[choice.kind]
        return f"{ask} Next: the {following.name}, of House {ruleset.houses[following.house].name}.", ask
    old, copies = ruleset.cards[choice.card], run.deck.count(choice.card)
    if choice.kind == "remove":
        left = f"Without {old.title}, your deck has {counted(len(run.deck) - copies, 'card')}."
        return f"{left} It reads: {old.text}" if old.text else left, left
    new = ruleset.cards[choice.card + IMPROVED]
    who = old.title if copies == 1 else f"Each {old.title}"
    changes = f"{who} will {listed([*_improvements(old, new)])}"
    return f"{changes}. {new.text}".strip(), f"{changes}."


def _improvements(old: Card, new: Card) -> Iterator[str]:
    if new.cost != old.cost:
        yield f"cost {new.cost} instead of {old.cost}"
    if new.stats != old.stats:
        yield "have {} attack and {} health, up from {} and {}".format(*new.stats, *old.stats)


def draw_spoils_buttons(scene: Scene, box: Box, choice: Choice, make: Callable[[Action], object]) -> None:
    keep, confirm = box.columns((1, 1.4), GAP)
    button(scene, "Keep Deck", keep, partial(make, KeepDeck()), QUIET, shortcut="k", id=KEEP_ID)
    button(
        scene,
        f"{choice.kind.title()} Card",
        confirm,
        partial(make, choice.move or KeepDeck()),
        refusal=None if choice.move else "Choose a card first.",
        shortcut="Enter",
        id=CONFIRM_ID,
    )


def _caption(scene: Scene, slot: Box, words: str) -> None:
    box = Box(slot.x, slot.y - _CAPTION - 2, slot.w, _CAPTION)
    label(scene, words, box, 14, GOLD_LIGHT, "bold", role=None, outlined=True)


def _road(scene: Scene, box: Box, view: View, on_tap: Callable[[], object]) -> None:
    road = road_of(view)
    assert road
    draw_road(scene, box.at_most(box.w, 96), road)
    scene.add(
        Control(ROAD_ID, "The Road", box, on_tap, description=road.words, shortcut="o", hiding_cost=WORDS)
    )


def _tabs(scene: Scene, box: Box, chosen: Kind, choose: Callable[[Choice], object]) -> None:
    for kind, cell in zip(MOVES, box.columns(len(MOVES), 6), strict=True):
        is_open = kind == chosen
        tone = MAIN._replace(fill=PAPER) if is_open else QUIET
        open_tab = partial(choose, Choice(kind))
        button(
            scene,
            kind.title(),
            cell,
            open_tab,
            tone,
            id=f"spoils:{kind}",
            shortcut=_KEYS[kind],
            pressed=is_open,
        )


def _tile_grid(box: Box, count: int) -> Iterator[Box]:
    """As large as lets them all show, from the top of a scroller. At the smallest, they scroll."""
    room = box.inset(4, 6)
    for across in range(2, 20):
        width = (room.w + 6) // across - 6
        height = width / (CARD if width > _WIDEST_TILE else _TILE)
        if -(-count // across) * (height + 6) <= room.h + 6 or (room.w + 6) // (across + 1) - 6 < 62:
            break
    for place in range(count):
        yield Box(room.x + place % across * (width + 6), 6 + place // across * (height + 6), width, height)


def _copies_tag(slot: Box, copies: int) -> Layer:
    """In a tile's corner. A whole card names its tribe there, so its tag stands astride the top edge."""
    tag = props.tag(f"×{copies}", PAPER, 12)
    if slot.w > _WIDEST_TILE:
        return Layer(tag, -slot.w * 0.08, 4 - slot.h / 2)
    return Layer(tag, slot.w / 2 - 14, 11 - slot.h / 2)


def _card(scene: Scene, slot: Box, info: CardInfo, copies: int, state: CardState, handlers: Handlers) -> None:
    over = [_copies_tag(slot, copies)] if copies > 1 else []
    if state.refusal:
        over.append(Layer(slab(slot.w, slot.h, (SHADOW,), slot.w * 0.07).coarse(1), alpha=0.55))
    picture = card_face(slot.w, slot.h, info.look, info.face)
    glow = SELECTED if state.selected else None
    card(scene, card_key(info.id), picture, slot, over=over, glow=glow, enter=Pose.of(slot, alpha=0), z=4)
    remark = f"{copies} copies." if copies > 1 else ""
    scene.add(card_control(slot, info, info.face.name, state._replace(remark=remark), handlers))
