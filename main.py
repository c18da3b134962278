# /// script
# dependencies = ["pygame-ce"]
# ///
"""The entry that pygbag and the desktop both run."""

import asyncio

from game.app import run

asyncio.run(run())
