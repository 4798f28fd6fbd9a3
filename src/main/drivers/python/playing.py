"""Runs a whole program through a script of actions, and records what it shows."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .layout import Layout
from .modules import Modules
from .program import Program
from .run import Run, Stopped
from .troubles import place_of, trouble
from .widgets import Desktop

Action = dict[str, Any]

MAX_VIEWS = 40
MAX_TIMERS = 300
PATIENCE_MS = 10_000
HASTE_MS = 1_000
READING_MS = 1_000
SAMPLE_OF_A_FLOOD = 2_000


def play(program: Program, request: dict[str, Any]) -> list[dict[str, Any]]:
    game = Game(program, request["play"])
    game.agrees = request.get("agrees", False)
    seed = request.get("seed", 0)
    modules = Modules(program, lambda file, variables: exec(program.code(file), variables), seed)
    game.play(modules)
    return game.screens


class Game(Run):
    is_played = True

    def __init__(self, program: Program, actions: list[Action]) -> None:
        super().__init__()
        self.screens: list[dict[str, Any]] = []
        self._program = program
        self._actions = deque(actions)
        self._layout = Layout()
        self._views: list[dict[str, Any]] = []
        self._trouble: dict[str, Any] = {}
        self._has_served = False

    def play(self, modules: Modules) -> None:
        ending = "returned"
        try:
            modules.run_main()
            if not self._has_served:  # IDLE keeps a window alive that has no mainloop
                self.serve_window(Desktop.current.has_window)
        except Stopped:
            pass
        except SystemExit as error:
            ending = "exited"
            if isinstance(error.code, str):
                with suppress(Stopped):
                    self.write(error.code + "\n")
        except BaseException as error:
            ending = "threw"
            self._trouble = trouble(error, self._program)
        if ending == "returned" and not self.screens and not self.ending:
            self.lacks = self.lacks or self.stood_in  # that library may have been meant to start it
        if self.ending == "timed-out":
            self.printed = ["".join(self.printed)[:SAMPLE_OF_A_FLOOD]]
            self._trouble = place_of(self.endless_loop or ("", 0), self._program)
        if not self.ending.startswith("awaits"):
            self._record(self.ending or ending)

    def tell(self, text: str) -> None:
        """Timers run on while a person reads the dialog."""
        self.look(text)
        self._run_timers(Desktop.current.has_window, READING_MS, text)

    def ask(self, ending: str, dialog: str = "") -> str:
        return str(self._await(ending, ("type",), dialog)["type"])

    def serve_window(self, is_open: Callable[[], bool]) -> None:
        self._has_served = True
        while is_open():
            self.look()
            is_hasty = self._actions and self._actions[0].get("hasty")
            self._run_timers(is_open, HASTE_MS if is_hasty else PATIENCE_MS)
            if is_open():
                if self._layout.is_drawn():
                    self.lack("a canvas")
                action = self._await("awaits-click", ("cell", "press", "fill"))
                handlers = self._layout.handlers_for(action)
                if handlers is None:
                    self.stop("awaits-click")
                for handler in handlers:
                    self._handle(handler)

    def look(self, dialog: str = "") -> None:
        if dialog or Desktop.current.has_window():
            view = self._layout.view(dialog)
            if view not in self._views[-1:]:
                self._views[MAX_VIEWS - 1 :] = [view]

    def _run_timers(self, is_open: Callable[[], bool], for_ms: int, dialog: str = "") -> None:
        end = Desktop.current.now + for_ms
        for _ in range(MAX_TIMERS):
            timer = Desktop.current.next_timer(end) if is_open() else None
            if timer is None:
                return
            self._handle(timer)
            self.look(dialog)

    def _handle(self, handler: Callable[[], object]) -> None:
        """A window outlives an error in a handler."""
        try:
            handler()
        except Exception as error:
            self._trouble = self._trouble or trouble(error, self._program)

    def _await(self, ending: str, suitable: tuple[str, ...], dialog: str = "") -> Action:
        if self.ending:
            raise Stopped
        if self.lacks:
            self.stop("threw")
        self._record(ending, dialog)
        action = self._actions.popleft() if self._actions else {}
        if not any(kind in action for kind in suitable):
            self.stop(ending)
        return action

    def _record(self, ending: str, dialog: str = "") -> None:
        if self.lacks and not self._trouble.get("lacks"):  # the program caught the error
            ending = "threw"
            message = f"{self.lacks} is not available to the check"
            self._trouble = {"message": message, "lacks": self.lacks}
        self.look(dialog)
        screen = {
            "ending": ending,
            "printed": "".join(self.printed),
            "views": self._views,
            "controls": self._layout.controls() if ending == "awaits-click" else [],
            "trouble": self._trouble,
        }
        self.screens.append({name: value for name, value in screen.items() if value})
        self.printed, self.printed_size, self._views, self._trouble = [], 0, [], {}
        self.stood_in = ""
