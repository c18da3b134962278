"""The pictures that the table is likely to need next, so that they are painted before they are missed."""

from collections.abc import Iterator

from game.art.picture import Picture
from game.rules.jester import previews
from game.rules.jester.model import Phase, View
from game.rules.jester.mood import Mood
from game.screens.jester.art.courtiers import king_portrait
from game.screens.jester.layout import Layout
from game.screens.jester.parts import banner, hand, shop
from game.ui.geometry import Box


def likely_pictures(window: Box, places: Layout, view: View, four_colour: bool) -> Iterator[Picture]:
    """Likeliest first. Only the view is read, so the order gives no draw away."""
    if view.phase is Phase.OVER:
        return
    ahead = previews.next_act_view(view)  # its boss may mark cards, and its hand may be of another size
    setting = hand.Setting(places, ahead, four_colour)
    for card in view.pile:
        yield hand.face_picture(setting, card)
    for mood in Mood:
        yield king_portrait(places.king.w, places.king.h, mood)
    if view.phase is not Phase.SHOP:
        yield from shop.fittings(places.counter, view)
        yield banner.hall_picture(window, places, view.ruleset.venue_of(view.act + 1))
