"""What both hosts take straight from the system."""

import os
import time


class System:
    def clock(self) -> float:
        return time.monotonic()

    def now(self) -> int:
        return int(time.time())

    def utc_offset(self, at: int) -> int:
        return time.localtime(at).tm_gmtoff

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(4))
