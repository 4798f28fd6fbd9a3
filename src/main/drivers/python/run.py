"""What goes on round a program: who answers it, where its output goes, and when it is stopped."""

from __future__ import annotations

import sys
from typing import Any, ClassVar, NoReturn

MAX_PRINTED = 100_000
MAX_TURNS = 500_000


class Stopped(BaseException):
    """Unwinds a program that the driver has ended. Each of its handlers raises this anew."""


class LackingError(ImportError):
    """The program needs the real thing where it has a stand-in."""


class Run:
    """A stretch of a program with no one at the keyboard, so it ends at the first wait."""

    current: ClassVar[Run]
    is_played = False
    # The answer to each dialog that asks yes or no.
    agrees = False
    max_turns = MAX_TURNS

    def __init__(self, endless_loops: set[tuple[str, int]] | None = None) -> None:
        """Takes the loops that have run out before, and so get less patience."""
        self.printed: list[str] = []
        self.printed_size = 0
        self.ending = ""
        self.endless_loop: tuple[str, int] | None = None
        # The last missing library that was used, and one that had to decide something.
        self.stood_in = ""
        self.lacks = ""
        self._endless_loops = set() if endless_loops is None else endless_loops
        Run.current = self

    def write(self, text: str) -> None:
        if not self.ending:
            self.printed.append(text)
            self.printed_size += len(text)
            if self.printed_size > MAX_PRINTED:
                self.flood()

    def flood(self) -> None:
        self.stop("timed-out")

    def show(self, text: str) -> None:
        """Hears of a widget's new text."""

    def tell(self, text: str) -> None:
        """Shows a dialog."""
        self.write(text + "\n")

    def ask(self, ending: str, dialog: str = "") -> str:
        """Waits for a line of text or a key."""
        self.write(dialog)
        self.stop(ending)

    def serve_window(self, is_open: Any) -> None:
        """Waits for clicks for as long as the function says so."""
        self.stop("awaits-click")

    def stop(self, ending: str) -> NoReturn:
        self.ending = self.ending or ending
        raise Stopped

    def lack(self, library: str) -> NoReturn:
        self.lacks = self.lacks or library
        raise LackingError(f"{library} is not available to the check")

    def long_loop(self, turns: int, place: tuple[str, int]) -> None:
        if self.ending or turns > self.max_turns or place in self._endless_loops:
            if not self.ending:
                self.endless_loop = place
                self._endless_loops.add(place)
            self.stop("timed-out")


def long_loop(turns: int) -> None:
    frame = sys._getframe(1)
    Run.current.long_loop(turns, (frame.f_code.co_filename, frame.f_lineno))


def unless_stopped() -> None:
    if Run.current.ending:
        raise Stopped


Run()
