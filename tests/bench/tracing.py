"""Reads frames from a Chromium trace. Times are in milliseconds.

A frame's cost is the main thread's own processor time, `tdur`, since wall time on a small machine mostly
measures the other processes. It counts all of the page's script since the frame before (input handlers,
the worker's messages, timers, the animation frame), with the style and layout that followed.
"""

import json
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

MARKS = Path(__file__).with_name("marks.js").read_text()
_BROWSER_WORK = {"UpdateLayoutTree", "Layout", "MinorGC", "MajorGC"}


@dataclass
class Frame:
    step: str = "opening"  # what the player had last done
    cost: float = 0
    ended: float = 0  # by the wall clock, as is all else below
    drew_by: float | None = None  # the end of the call that drew, if one did
    phases: Counter = field(default_factory=Counter)  # processor time, if phases.py marked any


@dataclass
class Trace:
    frames: list = field(default_factory=list)
    presses: list = field(default_factory=list)
    releases: list = field(default_factory=list)
    new_scenes: list = field(default_factory=list)
    worker_cost: float = 0

    @property
    def drawn(self):
        return [frame for frame in self.frames if frame.drew_by]


@contextmanager
def traced(browser, page):
    """The trace is filled in as the block ends."""
    trace = Trace()
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    try:
        yield trace
    finally:
        events = json.loads(browser.stop_tracing())["traceEvents"]
    read(events, page.url.partition("?")[0].partition("#")[0], trace)


def read(events, url, trace):
    def is_ours(event):
        return event["name"] == "FunctionCall" and event["args"]["data"].get("url", "").startswith(url)

    events = sorted((event for event in events if "tts" in event), key=lambda event: event["ts"])
    ours = [event for event in events if event["ph"] == "X" and is_ours(event)]
    turns = [event for event in ours if event["args"]["data"]["functionName"] == "frame"]
    assert turns, "the trace holds none of the game's animation frames"
    main = turns[0]["pid"], turns[0]["tid"]
    trace.worker_cost = sum(each.get("tdur", 0) for each in ours if (each["pid"], each["tid"]) != main) / 1000
    reader = _Reader(trace, set(map(id, ours)), set(map(id, turns)))
    for event in events:
        if (event["pid"], event["tid"]) == main:
            reader.take(event)


class _Reader:
    def __init__(self, trace, ours, turns):
        self._trace, self._ours, self._turns = trace, ours, turns
        self._frame = Frame()
        self._is_complete = False
        self._counted_until = 0  # what begins before this is part of something already counted
        self._phases, self._phase_began = [], 0

    def take(self, event):
        if event["name"] == "TimeStamp":
            self._mark(event["args"]["data"]["message"], event["ts"] / 1000, event["tts"] / 1000)
            return
        is_script = id(event) in self._ours
        if event["ts"] < self._counted_until or not (is_script or event["name"] in _BROWSER_WORK):
            return
        if is_script and self._is_complete:
            self._frame, self._is_complete = Frame(self._frame.step), False
        self._counted_until = event["ts"] + event.get("dur", 0)
        cost = event.get("tdur", 0) / 1000
        self._frame.cost += cost
        if not is_script:
            self._frame.phases[event["name"]] += cost
        elif id(event) not in self._turns:
            self._frame.phases[f"all of {event['args']['data']['functionName'] or 'a handler'}()"] += cost
        if id(event) in self._turns:
            self._frame.ended = self._counted_until / 1000
            self._trace.frames.append(self._frame)
            self._is_complete = True

    def _mark(self, message, time, thread_time):
        kind, _, detail = message.partition(" ")
        if kind == "drew":
            self._frame.drew_by = self._counted_until / 1000
        elif kind == "step":
            if self._is_complete:
                self._frame, self._is_complete = Frame(), False
            self._frame.step = detail
        elif kind in ("pointerdown", "pointerup"):
            times = self._trace.presses if kind == "pointerdown" else self._trace.releases
            times.append(time - float(detail))
        elif kind in "<>":
            if self._phases:
                self._frame.phases[self._phases[-1]] += thread_time - self._phase_began
            self._phase_began = thread_time
            self._phases = [*self._phases, detail] if kind == ">" else self._phases[:-1]
            if detail == "presenting":
                self._trace.new_scenes.append(time)
