"""Notes played on the Fluid sound font, by `fluidsynth`."""

import struct
import tempfile
from array import array
from pathlib import Path

from assets.tools.sources import FLUID, debian, run
from assets.tools.synth import RATE, Sound, shaped

_TICKS = 100  # in a second
_DRUMS = 9  # the channel


def _midi(program: int | None, notes: list[tuple[float, int, float]], seconds: float) -> bytes:
    channel = _DRUMS if program is None else 0
    events = [(0.0, bytes([0xC0 | channel, program or 0])), (seconds, b"\xff\x2f\x00")]
    for start, key, length in notes:
        events.append((start, bytes([0x90 | channel, key, 90])))
        events.append((min(start + length, seconds), bytes([0x80 | channel, key, 0])))
    track, now = b"", 0
    for time, message in sorted(events):
        high, low = divmod(round(time * _TICKS) - now, 128)
        track += bytes([0x80 | high, low]) + message
        now = round(time * _TICKS)
    # MIDI's usual tempo is two beats a second.
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, _TICKS // 2, b"MTrk", len(track)) + track


def played(program: int | None, notes: list[tuple[float, int, float]], seconds: float) -> Sound:
    """Each note is a start, a key and a length. The sound lasts `seconds`, and its peak is 1."""
    font = debian(FLUID) / "usr/share/sounds/sf2/FluidR3_GM.sf2"
    options = f"-niq -R 0 -C 0 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1 -F out.raw"
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.mid").write_bytes(_midi(program, notes, seconds))
        run(Path(scratch), "fluidsynth", *options.split(), str(font), "in.mid")
        both = array("f", Path(scratch, "out.raw").read_bytes())[: 2 * round(seconds * RATE)]
    mono = [left + right for left, right in zip(both[::2], both[1::2], strict=True)]
    peak = max(map(abs, mono))
    return shaped([sample / peak for sample in mono], 0.001, seconds / 6)
