"""A challenge between two browser profiles."""

import pygame

from game.runs import export_run
from tests.browser.driver import CLIPBOARD, copied
from tests.runs.helpers import advance, new_run

NAME = "<img src=x>Анна"


def test_a_result_goes_out_as_text_and_as_a_picture_and_lands_on_a_poster(open_game):
    run = advance(new_run(), bot="best")
    stored = {"data/finished/leaf-crown": export_run(run)}
    sender = open_game("?game=leaf-crown", storage=stored, permissions=CLIPBOARD)
    sender.tap("Share")
    sender.find("Your name, if you like", "textbox").fill(NAME)
    sender.tap("Share")
    link = copied(sender).splitlines()[-1]
    sender.tap("Picture")
    with sender.page.expect_download() as download:
        sender.tap("Share Picture")
    assert pygame.image.load(download.value.path(), "picture.png").size == (1080, 1350)

    friend = open_game(link.removeprefix(sender.url))
    friend.tap("Play")
    friend.tap("Skip Guide")
    assert f"Against {NAME}" in friend.reload().text()
