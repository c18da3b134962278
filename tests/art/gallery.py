"""Every picture there is, as functions of a width and a height, and ways to compare what they paint."""

from functools import partial
from itertools import product

import pygame

from game.art.cards import card_back, card_face
from game.art.icons import emblem, icon
from game.art.light import grain, pool_of_light
from game.art.ornament import crest, divider, gold_title, panel
from game.art.suits import suit_mark
from game.rules.cards import ACE, FRENCH_SUITS, JACK, JOKER, KING, Suit
from game.rules.jester import Options
from game.rules.jester.cards import Enhancement, Seal
from game.rules.jester.wares import Finish
from game.screens.game import GAME_ORDER, tile_of
from game.screens.jester.art import stagecraft
from game.screens.jester.art.backdrop import court_backdrop
from game.screens.jester.art.courtiers import (
    KING_FACES,
    boss_figure,
    boss_portrait,
    king_figure,
    king_portrait,
)
from game.screens.jester.art.deck import back, enhancement_badge, playing_card, seal_badge
from game.screens.jester.art.jesters import double_act_badge, finish_badge, jester_card
from game.screens.jester.art.twists import challenge_card, costume_card
from game.screens.jester.art.wares import ware_card
from game.screens.leaf_crown.art.cards import hand_card, royal_card

REVELS = Options(mode="revels").ruleset


def each(painter, *choices):
    """The painter with each tuple of arguments, by name."""
    return {" ".join(map(str, chosen)): partial(_sized, painter, chosen) for chosen in choices}


def _sized(painter, arguments, width, height):
    return painter(width, height, *arguments)


def _deck(ranks, suits):
    return [(rank, suit) for rank in ranks for suit in suits]


CARDS = {
    "faces": each(card_face, *_deck(range(ACE, KING + 1), FRENCH_SUITS)),
    "hand": each(hand_card, *_deck(range(ACE, KING + 1), Suit), (JOKER, Suit.LEAVES)),
    "royals": each(royal_card, *_deck(range(JACK, KING + 1), FRENCH_SUITS)),
    "wares": each(ware_card, *zip(REVELS.goods.values())),
    "finishes": each(
        playing_card, *((7, Suit.CLUBS, e, off) for e in (None, *Enhancement) for off in (False, True))
    ),
    "seals": each(playing_card, *((7, Suit.CLUBS, None, False, False, seal) for seal in (None, *Seal))),
    "finished jesters": each(jester_card, *((REVELS.jesters["toady"], False, f) for f in (None, *Finish))),
    "costumes": each(costume_card, *zip(REVELS.costumes)),
    "challenges": each(challenge_card, *((challenge.troupe,) for challenge in REVELS.challenges.values())),
    "backs": each(card_back, ("#16307A",), ("#17663A",)) | {"jester": back},
}
MARKS = {
    "suits": each(suit_mark, *((suit, "#F6EEDC") for suit in Suit)),
    "bosses": each(boss_portrait, *((boss.id,) for boss in REVELS.bosses.values())),
    "moods": each(king_portrait, *zip(KING_FACES)),
    "badges": each(enhancement_badge, *zip(Enhancement))
    | each(seal_badge, *zip(Seal))
    | each(finish_badge, *zip(Finish))
    | each(double_act_badge, (("matchmaker", "chaperone"),)),
    "figures": each(king_figure, *zip(KING_FACES)) | each(boss_figure, ("critic",)),
    "fools": each(stagecraft.fool, *product(REVELS.costumes, stagecraft.POSES))
    | each(stagecraft.fool_head, ("motley", "surprised"), ("motley", "wink")),
    "stagecraft": {
        name: getattr(stagecraft, name)
        for name in ("block", "curtain", "valance", "whim_scroll", "coin", "rose", "tomato")
    }
    | each(stagecraft.headsman, (True,), (False,))
    | each(stagecraft.confetti, *zip(range(8))),
    "ornament": {"crest": crest, "divider": divider, "grain": grain}
    | each(panel, ("#2A1420",))
    | each(gold_title, ("Velvet Court", 24))
    | each(icon, ("gear", "#F6EEDC"))
    | each(emblem, ("fleur-de-lys", "#F6EEDC")),
}
GROUNDS = {
    "venues": each(court_backdrop, *zip(range(1, len(REVELS.venues) + 1))),
    "others": {game: tile_of(game).poster for game in GAME_ORDER}
    | each(pool_of_light, ("#140A10", "#4A1A30")),
}


def pixels(picture, ratio=1):
    return pygame.image.tobytes(picture.paint(ratio), "RGBA")


def opacities(picture, ratio=1):
    return pixels(picture, ratio)[3::4]
