"""Stand-ins for libraries that are missing, or that would need a screen."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from . import console
from .run import Run

# A game that uses one of these is neither typed at nor made of buttons.
UNPLAYABLE = {
    *("pygame", "pyglet", "arcade", "turtle", "graphics", "simplegui", "kivy", "wx"),
    *("PyQt5", "PyQt6", "PySide2", "PySide6", "PySimpleGUI", "guizero", "streamlit", "flask"),
    *("curses", "keyboard", "pynput", "termios", "tty"),
}


class StandIn:
    """Any part of an absent library. It accepts everything, but decides nothing."""

    def __init__(self, library: str, is_result: bool = False) -> None:
        self.__library = library
        self.__is_result = is_result

    def __call__(self, *_arguments: object, **_options: object) -> StandIn:
        Run.current.stood_in = self.__library
        if Run.current.is_played and self.__library in UNPLAYABLE:
            self.__decide()
        return StandIn(self.__library, is_result=True)

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.__absorb()

    def __setitem__(self, _key: object, _value: object) -> None:
        if Run.current.is_played:
            self.__decide()

    def __repr__(self) -> str:
        """A missing logo is no loss, but a missing function's result may have been the board."""
        if Run.current.is_played and self.__is_result:
            self.__decide()
        return ""

    def __mro_entries__(self, _bases: object) -> tuple[type, ...]:
        def absent(_self: object, name: str) -> StandIn:
            return self.__getattr__(name)

        def construct(_self: object, *_arguments: object, **_options: object) -> None:
            self()

        return (type("StandInBase", (), {"__getattr__": absent, "__init__": construct}),)

    def __absorb(self, *_others: object) -> StandIn:
        Run.current.stood_in = self.__library
        return StandIn(self.__library, self.__is_result)

    def __decide(self, *_others: object) -> NoReturn:
        Run.current.lack(self.__library)

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __absorb
    __truediv__ = __floordiv__ = __or__ = __getitem__ = __enter__ = __absorb
    __bool__ = __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __decide
    __iter__ = __len__ = __contains__ = __index__ = __float__ = __decide
    __hash__ = object.__hash__
    __exit__ = console.ignore


class Colours:
    """Any colour of colorama, as no colour at all."""

    def __getattr__(self, name: str) -> str:
        return ""


def library(name: str, members: dict[str, Any], other: Callable[[str], object]) -> ModuleType:
    """A module with these members, which asks the function for any other."""

    def member(key: str) -> object:
        if key.startswith("__"):
            raise AttributeError(key)
        return other(key)

    module = ModuleType(name)
    vars(module).update(members, __getattr__=member)
    return module


def absent(name: str) -> ModuleType:
    """What takes the place of a library. What only dresses a console or makes sounds works."""
    return library(name, CONSOLE_LIBRARIES.get(name, {}), lambda _key: StandIn(name))


def uncoloured(text: object, *_colours: object, **_options: object) -> str:
    return str(text)


def print_uncoloured(text: object, *_colours: object, end: str = "\n", **_options: object) -> None:
    print(text, end=end)


def read_byte() -> bytes:
    return console.read_key().encode()


NOTEBOOK = {"clear_output": console.clear}
CONSOLE_LIBRARIES: dict[str, dict[str, Any]] = {
    "colorama": {"init": console.ignore, **dict.fromkeys(("Fore", "Back", "Style"), Colours())},
    "termcolor": {"colored": uncoloured, "cprint": print_uncoloured},
    "IPython": {"display": library("IPython.display", NOTEBOOK, lambda _key: StandIn("IPython"))},
    "replit": {"clear": console.clear},
    "winsound": {},
    "ctypes": {},
    "pygame": {"mixer": StandIn("pygame.mixer"), "init": console.ignore},
    "msvcrt": {
        **dict.fromkeys(("getch", "getche"), read_byte),
        **dict.fromkeys(("getwch", "getwche"), console.read_key),
    },
}
