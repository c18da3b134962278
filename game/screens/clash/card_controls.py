"""The control that goes with a card or a creature, wherever it lies."""

from functools import lru_cache, partial

from game.screens.clash.art.cards import card_face
from game.screens.clash.lights import CardState, Handlers
from game.screens.clash.wording import CardInfo, glossary, particulars
from game.ui.cards import card_key
from game.ui.controls import Control, Drag, Tip
from game.ui.geometry import CARD, Box

_TIP_WIDTH = 136


@lru_cache(maxsize=64)
def card_tip(info: CardInfo, figures: str = "") -> Tip:
    if info.card.kind in ("power", "rule"):
        return Tip(info.face.name, "\n".join((info.card.text, *glossary(info.card))))
    picture = card_face(_TIP_WIDTH, _TIP_WIDTH / CARD, info.look, info.face)
    lines = (figures or particulars(info.face), *glossary(info.card))
    return Tip(info.face.short_name, "\n".join(lines), picture)


def card_control(
    box: Box, info: CardInfo, name: str, state: CardState, handlers: Handlers, figures: str = ""
) -> Control:
    """`figures` describes a creature on the board, in place of what is printed on its card."""
    sentences = (state.remark, figures or particulars(info.face), info.card.text, *glossary(info.card))
    drag = None
    if state.draggable and handlers.targets_at and handlers.drop:
        drag = Drag(handlers.targets_at, partial(handlers.drop, info.id), from_finger=True)
    return Control(
        card_key(info.id),
        name,
        box,
        partial(handlers.tap, info.id),
        refusal=state.refusal,
        pressed=state.selected,
        description=" ".join(filter(None, sentences)),
        shortcut=state.shortcut,
        card=not state.is_target,  # Enter passes a card by, but chooses a target
        tip=card_tip(info, figures),
        drag=drag,
        key=info.id,
    )
