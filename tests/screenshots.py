"""Films the README's moving picture, and takes the pictures for an itch.io page.

    python -m tests.screenshots [film] [itch]

The best bot plays the real app by touch, natively and on a clock of our own, so no frame is dropped.
"""

import sys
from pathlib import Path

import pygame
from PIL import Image

from game.art.ornament import crest, gold_title
from game.art.palette import GOLD, PAPER
from game.art.picture import Sheet
from game.art.plates import outline
from game.rules import decide, rules_of
from game.rules.codec import decode, encode
from game.runs import Run
from game.screens import routes
from game.screens.game import GAME_ORDER, tile_of
from game.screens.home.art import hall
from tests.browser.turns import next_control
from tests.screens.player import Player

ROOT = Path(__file__).parent.parent
FILM, ITCH = ROOT / "docs/play.webp", ROOT / "web/itch"

SEED = "OPAL"
SECONDS, FRAMES_A_SECOND = 7, 10
TAP_SECONDS = 0.25  # that a player would take to find the next control
PHONE, SHOWN, GAP = (390, 664), (282, 480), 12
EMBED = 960, 600

# When each table is worth showing, from the view and the move that the bot would make.
MOMENTS = {
    "jester": lambda view, move: view.act > 5 and type(move).__name__ == "Play" and len(move.cards) > 3,
    "leaf-crown": lambda view, move: view.heirlooms and type(move).__name__ == "Play" and len(move.cards) > 2,
    "clash": lambda view, move: all(side.board for side in view.sides) and view.sides[0].pool > 3,
}


def played_to_its_moment(game):
    """A run of the mode that Home leads with."""
    rules = rules_of(game)
    plain = encode(rules.options_type, rules.options_type())
    run = Run(rules, decode(rules.options_type, plain | tile_of(game).lead), SEED)
    while True:
        assert not run.outcome, f"{game} ended before its moment: choose another seed"
        move = decide(run.think()).action
        if not run.opponent and MOMENTS[game](run.view(), move):
            return run
        run.act(move)


def seated(run, size, ratio=1):
    player = Player(size=size, ratio=ratio)
    for _ in range(2):  # tips show only once
        copy = Run(run.rules, run.options, run.seed)
        for action in run.actions:
            copy.act(action)
        player.sit(copy)
        player.rest()
        player.wait(12, 0.1)
    return player


def image_of(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def frames(player):
    """Without end. Whenever the table is at rest, the bot's next tap follows."""
    move, made, rested = None, -1, -0.5
    while True:
        yield image_of(player.look(settled=False)).resize(SHOWN, Image.Resampling.LANCZOS)
        player.wait(1 / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND / 2)
        rested += 0 if player.host.busy else 1 / FRAMES_A_SECOND
        if rested >= TAP_SECONDS and not player.run.outcome:
            if made != len(player.run.actions):
                move, made = decide(player.run.think()).action, len(player.run.actions)
            player.tap(next_control(player, move), wait=False)
            rested = 0


def film(runs):
    width, height = SHOWN
    size = len(runs) * (width + GAP) + GAP, height + 2 * GAP
    sheets = [Image.new("RGB", size, "#1C1A24") for _ in range(SECONDS * FRAMES_A_SECOND)]
    for place, run in enumerate(runs):
        for sheet, frame in zip(sheets, frames(seated(run, PHONE)), strict=False):
            sheet.paste(frame, (GAP + place * (width + GAP), GAP))
    first, *rest = sheets
    first.save(FILM, save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, quality=40, kmax=0)
    print(f"{FILM}: {FILM.stat().st_size / 1e6:.2f} MB")


def cover():
    """At itch.io's size, and legible at the half of it that its listings show."""
    sheet = Sheet(630, 500, 2)
    room = hall(630, 500, 400).paint(2)
    sheet.surface = pygame.transform.smoothscale(room, sheet.surface.size)
    sheet.place(crest(92, 92), 34, 30)
    sheet.place(gold_title(466, 100, "Velvet Court", 78), 130, 26)
    for place, game in enumerate(GAME_ORDER):
        x, tile = 24 + place * 199, tile_of(game)
        poster = pygame.transform.smoothscale(tile.poster(184, 284).paint(2), (368, 568))
        sheet.surface.blit(poster, (2 * x, 2 * 146))
        sheet.place(outline(184, 284, GOLD, 4, 3), x, 146)
        sheet.text(tile.title, x + 92, 460, 30, PAPER, "display")
    return image_of(sheet.surface).resize((630, 500), Image.Resampling.LANCZOS)


def itch(runs):
    pictures = {"cover": cover()}
    for number, run in enumerate(runs, 1):
        player = seated(run, EMBED, 1.5)
        move = decide(run.think()).action
        while (id := next_control(player, move)).startswith("card:") and run.rules.id != "clash":
            player.tap(id)
        pictures[f"screenshot-{number}-{run.rules.id}"] = image_of(player.look())
    player = Player(size=EMBED, ratio=1.5)
    player.go(routes.Home())
    player.rest()
    pictures["screenshot-4-home"] = image_of(player.look())
    for name, picture in pictures.items():
        picture.save(ITCH / f"{name}.jpg", quality=86, optimize=True)
    print(ITCH)


def main(wanted):
    runs = [played_to_its_moment(game) for game in GAME_ORDER]
    for make in itch, film:
        if make.__name__ in wanted or not wanted:
            make(runs)


if __name__ == "__main__":
    main(sys.argv[1:])
