"""The pictures that the table is likely to need next, so that they are painted before they are missed."""

from collections.abc import Iterator

from game.art.picture import Picture
from game.rules.jester import previews
from game.rules.jester.model import Phase, View
from game.screens.jester.art.courtiers import KING_FACES, king_figure
from game.screens.jester.layout import Layout
from game.screens.jester.parts import chorus, hand, royal_box, spectacle
from game.ui.geometry import Box


def likely_pictures(window: Box, places: Layout, view: View, four_colour: bool) -> Iterator[Picture]:
    """Likeliest first. Only the view is read, so the order gives no draw away."""
    if view.phase is Phase.OVER:
        return
    ahead = previews.next_act_view(view)  # its boss may mark cards, and its hand may be of another size
    setting = hand.Setting(places, ahead, four_colour)
    for card in view.pile:
        yield hand.face_picture(setting, card)
    if places.fool:
        yield from chorus.figures(places, chorus.cast_of(ahead))
    for face in KING_FACES:
        yield king_figure(places.king.w, places.king.h, face)
    if view.phase is not Phase.SHOP:
        yield royal_box.hall_picture(
            window, places, royal_box.hall_of(view.ruleset, view.ruleset.venue_of(view.act + 1))
        )
    yield from spectacle.leaves(window)
