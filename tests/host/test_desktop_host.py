import errno
import gc
import os
import time
from time import monotonic

import pygame
import pytest
from pygame._sdl2.video import Texture

from game.host import open_host
from game.host.desktop.sound import Speaker
from game.host.desktop.storage import FileStorage
from game.host.display import Display
from game.host.protocol import AccessibleNode, Address, StorageError, Viewport
from game.host.signals import Happened, Key, Opened, Pointer, Shared, StoredElsewhere, Typed, Wheel


@pytest.fixture(autouse=True)
def private_machine(monkeypatch, tmp_path):
    for name in "SDL_VIDEODRIVER", "SDL_AUDIODRIVER":
        monkeypatch.setenv(name, "dummy")
    monkeypatch.setenv("VELVET_COURT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path))
    yield
    pygame.mixer.quit()


@pytest.fixture
def host():
    gc.collect()  # an earlier test's window sends events as it is freed
    host = open_host()
    host.poll()
    return host


def after(host, *events):
    for kind, attributes in events:
        pygame.event.post(pygame.Event(kind, attributes))
    return host.poll()


def down(key, text="", mod=0, place=0):
    return pygame.KEYDOWN, {"key": key, "unicode": text, "mod": mod, "scancode": place}


def stroke(key, text="", mod=0):
    return down(key, text, mod), (pygame.KEYUP, {"key": key})


def button(kind, number=1):
    return kind, {"pos": (5, 6), "button": number}


def test_each_finger_is_heard_once(host):
    def finger(id, x, device=7):
        return pygame.FINGERDOWN, {"touch_id": device, "finger_id": id, "x": x, "y": 0.5}

    as_mouse = pygame.MOUSEBUTTONDOWN, {"pos": (0, 360), "button": 1, "touch": True}
    assert after(host, as_mouse, finger(1, 0), finger(2, 0.5), finger(3, 0.5, device=-1)) == [
        Pointer("down", 0, 360, True, 1),
        Pointer("down", 560, 360, True, 2),
    ]


@pytest.mark.parametrize(
    ("sign", "place", "mod", "name"),
    [
        ("ь", pygame.KSCAN_M, 0, "m"),  # Russian
        ("?", pygame.KSCAN_7, pygame.KMOD_SHIFT, "?"),
        ("é", pygame.KSCAN_2, 0, "2"),  # French
        ("à", pygame.KSCAN_0, 0, "0"),
        ("a", pygame.KSCAN_Q, 0, "a"),
    ],
)
def test_shortcuts_work_on_other_layouts(host, sign, place, mod, name):
    assert after(host, down(ord(sign), sign, mod, place)) == [Key(name, bool(mod))]


def test_the_enter_that_confirms_an_input_methods_text_is_not_a_key(host):
    host.mirror([AccessibleNode("seed", "textbox", "Seed", (0, 0, 9, 9))], "seed")
    composing, done = (pygame.TEXTEDITING, {"text": "にほ"}), (pygame.TEXTINPUT, {"text": "日本"})
    assert after(host, composing, *stroke(pygame.K_RETURN), done) == [Typed("seed", "日本")]
    assert after(host, *stroke(pygame.K_RETURN)) == [Key("Enter")]


def test_only_the_main_button_presses(host):
    press, release = button(pygame.MOUSEBUTTONDOWN), button(pygame.MOUSEBUTTONUP)
    move = pygame.MOUSEMOTION, {"pos": (1, 2)}
    wheel = pygame.MOUSEWHEEL, {"precise_x": 0, "precise_y": -1}
    assert after(
        host, move, button(pygame.MOUSEBUTTONDOWN, 3), press, release, wheel, (pygame.WINDOWLEAVE, {})
    ) == [
        Pointer("move", 1, 2),
        Pointer("down", 5, 6),
        Pointer("up", 5, 6),
        Wheel(5, 6, 0, 100),
        Pointer("move", -1, -1),
    ]


def test_losing_the_focus_cancels_a_press_and_its_release(host):
    events = button(pygame.MOUSEBUTTONDOWN), (pygame.WINDOWFOCUSLOST, {}), button(pygame.MOUSEBUTTONUP)
    assert [signal.phase for signal in after(host, *events)] == ["down", "cancel"]


def test_keys_have_their_dom_names_and_only_arrows_repeat(host):
    held = [down(pygame.K_r, "R", pygame.KMOD_SHIFT)] * 2 + [down(pygame.K_LEFT)] * 2
    ignored = down(pygame.K_d, "d", pygame.KMOD_CTRL), down(pygame.K_LSHIFT)
    assert after(host, *held, *ignored, down(pygame.K_RETURN, "\r"), (pygame.QUIT, {})) == [
        Key("r", True),
        Key("ArrowLeft"),
        Key("ArrowLeft"),
        Key("Enter"),
        Happened("quit"),
    ]


def test_a_focused_field_takes_the_keys(host):
    host.mirror([AccessibleNode("seed", "textbox", "Seed", (0, 0, 9, 9), value="a", most=4)], "seed")
    pygame.scrap.put_text("x\nyz!")
    events = [
        *stroke(pygame.K_r, "r"),
        (pygame.TEXTINPUT, {"text": "é"}),
        *stroke(pygame.K_BACKSPACE),
        *stroke(pygame.K_v, "v", pygame.KMOD_CTRL),
        *stroke(pygame.K_RETURN),
    ]
    assert after(host, *events) == [
        Typed("seed", "aé"),
        Typed("seed", "a"),
        Typed("seed", "axyz"),
        Key("Enter"),
    ]


def test_a_disabled_field_can_be_copied_but_not_changed(host):
    host.mirror([AccessibleNode("out", "textarea", "Export", (0, 0, 9, 9), disabled=True, value="{}")], "out")
    assert after(host, *stroke(pygame.K_RETURN), *stroke(pygame.K_c, "c", pygame.KMOD_CTRL)) == []
    assert pygame.scrap.get_text() == "{}"


def test_dropped_files_are_opened(host, tmp_path):
    (tmp_path / "run").write_bytes(b"\xff")
    drops = [(pygame.DROPFILE, {"file": str(path)}) for path in (tmp_path / "run", tmp_path)]
    assert after(host, *drops) == [Opened(b"\xff"), Opened(b"")]


def test_sharing_copies(host):
    host.share("a link")
    host.copy("a\0b")
    assert host.poll() == [Shared("copied"), Shared("blocked")]
    assert pygame.scrap.get_text() == "a link"


def test_a_saved_file_never_replaces_another(host, tmp_path):
    (tmp_path / "Downloads").mkdir()
    places = [host.save_file("../run.json", text) for text in "ab"]
    assert places == [str(tmp_path / "Downloads" / name) for name in ("run.json", "run (2).json")]
    assert (tmp_path / "Downloads/run.json").read_text() == "a"


def test_the_small_facts(host, capsys):
    host.show_address(Address("game=clash"), can_go_back=True)
    host.point("pointer")
    host.crashed("the report")
    assert host.address() == Address("game=clash")
    assert host.viewport() == Viewport(1120, 720, 1)
    assert abs(host.now() - time.time()) < 5
    assert host.clock() <= host.clock()
    assert len({host.entropy() for _ in range(4)}) > 1
    assert "the report" in capsys.readouterr().err


def test_storage_outlives_the_window_and_stays_in_its_folder(tmp_path):
    FileStorage().write("../run/a", "é\r\n")
    storage = FileStorage()
    assert (storage.keys(), storage.read("../run/a"), storage.read("none")) == (["../run/a"], "é\r\n", None)
    assert [path.name for path in tmp_path.iterdir()] == ["data"]
    storage.remove("../run/a")
    storage.remove("../run/a")
    assert storage.keys() == []


def test_a_full_disk_keeps_the_old_text(monkeypatch):
    storage = FileStorage()
    storage.write("run", "old")

    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(StorageError) as caught:
        storage.write("run", "new")
    assert caught.value.full
    assert (storage.keys(), storage.read("run")) == (["run"], "old")


def test_another_window_is_noticed_when_this_one_gets_the_focus(host):
    host.storage.write("ours", "1")
    FileStorage().write("theirs", "2")
    assert after(host, (pygame.WINDOWFOCUSGAINED, {})) == [StoredElsewhere("theirs")]
    assert after(host, (pygame.WINDOWFOCUSGAINED, {})) == []


def test_pitch_is_a_playback_rate():
    speaker = Speaker(monotonic)
    speaker.play("fanfare", 0.5, 1)
    speaker.play("fanfare", 0.5, 2)
    plain, high = (pygame.mixer.Channel(index).get_sound().get_length() for index in (1, 2))
    assert high == pytest.approx(plain / 2, rel=0.01)


def test_with_no_sound_device_the_game_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Speaker(monotonic).play("fanfare", 1, 1)
    assert pygame.mixer.get_init() is None


def test_a_screen_is_fitted_and_rebuilt():
    screen = Display(10, 10)
    screen.fit(Viewport(33, 20, 1.5))
    screen.rebuild()
    red = pygame.Surface((1, 1))
    red.fill("red")
    Texture.from_surface(screen.renderer, red).draw()
    picture = screen.renderer.to_surface()
    assert (picture.size, picture.get_at((49, 29))) == ((50, 30), pygame.Color("red"))
