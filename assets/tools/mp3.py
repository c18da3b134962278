"""MP3 is the one compact format that every browser and the desktop mixer decode."""

import struct

import lameenc

from assets.tools.synth import RATE, Sound


def encoded(sound: Sound, peak: float, kilobits: int) -> bytes:
    gain = 32767 * peak / max(map(abs, sound))
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(kilobits)
    encoder.set_quality(2)
    samples = struct.pack(f"<{len(sound)}h", *(round(x * gain) for x in sound))
    return bytes(encoder.encode(samples) + encoder.flush())
