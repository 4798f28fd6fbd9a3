"""The keyboard, the screen, the clock and chance, as a program finds them."""

from __future__ import annotations

import builtins
import getpass
import io
import os
import random
import subprocess
import sys
import time
from typing import Any

from .run import Run

CLEAR = "\f"
NOON = 1_700_049_600.0
MOMENT = 0.001

seed_generator = random.Random.seed
chance = random.Random()


class Screen(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        self.buffer = ScreenBytes()

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        Run.current.write(text)
        return len(text)

    def reconfigure(self, **_options: object) -> None:
        pass


class ScreenBytes(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        Run.current.write(bytes(data).decode("utf-8", "replace"))
        return len(data)


class Keyboard(io.TextIOBase):
    encoding = "utf-8"
    unread = ""

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        line, Keyboard.unread = Keyboard.unread or Run.current.ask("awaits-text") + "\n", ""
        return line

    def read(self, size: int | None = -1, /) -> str:
        if size is None or size < 0:
            Run.current.lack("the end of the input")
        line = self.readline()
        Keyboard.unread = line[size:]
        return line[:size]

    def reconfigure(self, **_options: object) -> None:
        pass


def read_line(prompt: object = "", *_stream: object) -> str:
    Run.current.write(str(prompt))
    return Keyboard().readline().removesuffix("\n")


def read_key() -> str:
    keys = Keyboard.unread or Run.current.ask("awaits-key") or "\r"
    Keyboard.unread = keys[1:]
    return keys[0]


def clear(*_arguments: object, **_options: object) -> None:
    Run.current.write(CLEAR)


def shell(command: object, *_arguments: object, **_options: object) -> int:
    """Starts nothing. A command that only dresses the console succeeds, and any other fails."""
    words = [str(word) for word in command] if isinstance(command, list) else str(command).split()
    name = words[0].lower() if words else ""
    if name in ("cls", "clear", "reset"):
        clear()
    elif name == "pause":
        Run.current.write("Press any key to continue . . . ")
        read_key()
    elif name not in ("", "color", "title", "mode", "chcp"):
        return 1
    return 0


def checked_shell(command: object, *_arguments: object, **_options: object) -> int:
    if shell(command):
        raise PermissionError(1, "The check starts no other program", "another program")
    return 0


def run_process(command: Any, *_arguments: object, **_options: object) -> object:
    return subprocess.CompletedProcess(command, checked_shell(command))


class Clock:
    """Moves on by each pause, and a little each time that it is read."""

    now = NOON

    @staticmethod
    def read() -> float:
        Clock.now += MOMENT
        return Clock.now

    @staticmethod
    def pause(seconds: float) -> None:
        Clock.now += seconds


def seed_from_chance(generator: random.Random, *_seed: object, **_options: object) -> None:
    seed_generator(generator, chance.getrandbits(64))


def ignore(*_arguments: object, **_options: object) -> None:
    pass


def install() -> None:
    """The interpreter is the driver's own, so its modules are changed for good."""
    vars(builtins).update(input=read_line, exit=sys.exit, quit=sys.exit)
    vars(getpass).update(getpass=read_line)
    vars(time).update(sleep=Clock.pause, time=Clock.read, perf_counter=Clock.read)
    vars(os).update(system=shell, _exit=sys.exit, urandom=chance.randbytes)
    vars(os).update(get_terminal_size=lambda *_file: os.terminal_size((80, 24)))
    vars(subprocess).update(call=checked_shell, check_call=checked_shell, run=run_process)
    vars(random).update(seed=ignore, _urandom=chance.randbytes)
    random.Random.seed = seed_from_chance  # type: ignore[assignment, method-assign]


def reset(seed: int) -> None:
    vars(sys).update(stdin=Keyboard(), stdout=Screen(), stderr=Screen())
    Keyboard.unread = ""
    Clock.now = NOON + seed
    seed_generator(chance, seed)
    random.setstate(random.Random().getstate())
    seed_numpy()


def seed_numpy() -> None:
    numpy = sys.modules.get("numpy")
    if numpy:
        numpy.random.mtrand._rand.seed(chance.getrandbits(32))
        numpy.random.seed = ignore
