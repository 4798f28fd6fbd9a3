"""The modules tkinter, customtkinter and PIL, made of the stand-ins in widgets.py."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from . import widgets
from .console import ignore
from .run import Run
from .stand_ins import StandIn, library

NAMES = ("tkinter", "customtkinter", "ttkbootstrap", "tkmacosx", "PIL")
LOWER_CASE = ("mainloop", "ttk", "font")
DIALOGS = ("messagebox", "simpledialog")
BRING_DIALOGS = {*DIALOGS, "filedialog", "turtle", "customtkinter", "ttkbootstrap"}

PLAIN_WIDGETS = ("Frame", "LabelFrame", "Label", "Message", "Menu", "Scrollbar", "Separator")
FIELDS = ("Entry", "Text", "Spinbox", "Combobox", "Listbox")
MEMBERS: dict[str, Any] = {
    **{name: type(name, (widgets.Widget,), {}) for name in PLAIN_WIDGETS},
    **{name: type(name, (widgets.Entry,), {}) for name in FIELDS},
    **{name: getattr(widgets, name) for name in ("Button", "Radiobutton", "Checkbutton")},
    **{name: getattr(widgets, name) for name in ("Widget", "Toplevel", "Canvas", "Window")},
    "Tk": widgets.Window,
    "PhotoImage": widgets.Image,
    "StringVar": widgets.Variable,
    "IntVar": type("IntVar", (widgets.Variable,), {"default": 0}),
    "DoubleVar": type("DoubleVar", (widgets.Variable,), {"default": 0.0}),
    "BooleanVar": type("BooleanVar", (widgets.Variable,), {"default": False}),
    "TclError": type("TclError", (Exception,), {}),
    "TRUE": 1,
    "FALSE": 0,
    "YES": 1,
    "NO": 0,
}
PICTURES = {
    "open": lambda file: widgets.Image(file=file),
    "PhotoImage": lambda image="", file="": widgets.Image(file=image or file),
}


def libraries() -> dict[str, ModuleType]:
    """The modules by name, on a desktop with no window yet."""
    desktop = widgets.Desktop()
    members = {**MEMBERS, "mainloop": lambda: desktop.root().mainloop()}
    members["ttk"] = library("ttk", MEMBERS, other_member)
    members["font"] = library("font", {}, other_member)
    members["constants"] = library("constants", MEMBERS, other_member)
    pillow = {name: library(name, PICTURES, other_member) for name in ("Image", "ImageTk")}
    return {
        name: library(name, pillow if name == "PIL" else members, other_member) for name in NAMES
    }


def bring_dialogs(modules: dict[str, ModuleType], imported: list[str]) -> None:
    """As in the real one, the dialogs are no part of tkinter until an import loads them."""
    if BRING_DIALOGS.intersection(imported):
        vars(modules["tkinter"]).update(
            messagebox=library("messagebox", {}, dialog),
            simpledialog=library("simpledialog", QUESTIONS, other_member),
        )


def exported(module: str, names: list[str]) -> list[str]:
    """Those of the names that "import *" would take from the module."""
    if module.endswith(DIALOGS):
        return [name for name in names if name.startswith(("show", "ask"))]
    return [name for name in names if name[0].isupper() or name in LOWER_CASE]


def other_member(name: str) -> object:
    if name in DIALOGS:
        raise AttributeError(f"module 'tkinter' has no attribute '{name}'")
    if name.isupper():
        return name.lower()
    if name.startswith("CTk"):
        return MEMBERS.get(name.removeprefix("CTk") or "Tk", StandIn("customtkinter"))
    if name in ("OptionMenu", "Scale"):
        return widgets.Widget
    return ignore if name.startswith("set_") else StandIn("tkinter")


def dialog(name: str) -> Callable[..., object]:
    def show(title: object = "", message: object = "", **_options: object) -> object:
        Run.current.tell(f"{title}\n{message}".strip())
        if name == "askquestion":
            return "yes" if Run.current.agrees else "no"
        return Run.current.agrees if name.startswith("ask") else "ok"

    return show


def ask_text(title: object = "", prompt: object = "", **_options: object) -> str:
    return Run.current.ask("awaits-text", f"{title}\n{prompt}".strip())


def ask_number(title: object = "", prompt: object = "", **_options: object) -> int:
    while not (answer := ask_text(title, prompt).strip()).isdecimal():
        pass
    return int(answer)


QUESTIONS = {"askstring": ask_text, "askinteger": ask_number}
