"""Tkinter's widgets, with no screen: each keeps its options, its place and its handlers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any, ClassVar

from .console import ignore
from .run import Run
from .stand_ins import StandIn

SYNONYMS = {"bg": "background", "fg": "foreground", "bd": "borderwidth"}
DEFAULTS = {"state": "normal", "background": "SystemButtonFace", "width": 0, "height": 0}
IGNORED_FAMILIES = ("wm_", "grid_", "pack_", "focus", "create_", "tk_", "option_", "select", "add")
IGNORED_METHODS = {
    *("geometry", "resizable", "minsize", "maxsize", "iconbitmap", "iconphoto", "protocol"),
    *("attributes", "overrideredirect", "transient", "state", "eval", "bell", "flash", "lower"),
    *("update_idletasks", "rowconfigure", "columnconfigure", "propagate", "current"),
    *("map", "theme_use", "subsample", "zoom", "see", "yview", "xview", "tag_bind", "itemconfig"),
}
SCREEN_SIZE = 1000
MAX_UPDATES = 10_000


class UnknownFeatureError(AttributeError):
    """The real widget may have what was asked for."""

    def __init__(self, widget: object, feature: str) -> None:
        super().__init__(f"'{type(widget).__name__}' object has no attribute '{feature}'")
        self.feature = feature


class Desktop:
    """The windows and timers of one run."""

    current: ClassVar[Desktop]

    def __init__(self) -> None:
        self.windows: list[Widget] = []
        self.grabbed: Widget | None = None
        self.quits = 0
        self.updates = 0
        self.now = 0.0
        self.numbers = count()
        self.timers: dict[int, tuple[float, Callable[[], object]]] = {}
        Desktop.current = self

    def has_window(self) -> bool:
        return bool(self.windows)

    def root(self) -> Widget:
        return self.windows[0] if self.windows else Window()

    def next_timer(self, end: float) -> Callable[[], object] | None:
        due = [(time, number) for number, (time, _) in self.timers.items() if time <= end]
        if not due:
            return None
        self.now, action = self.timers.pop(min(due)[1])
        return action


class State:
    """Apart from the widget, whose attributes belong to a program that extends it."""

    def __init__(self, parent: Widget | None) -> None:
        self.parent = parent
        self.children: list[Widget] = []
        self.options: dict[str, Any] = {}
        self.bindings: dict[str, list[Callable[[Any], object]]] = {}
        # "grid", "pack", "place" or "window", or nothing while it is not shown.
        self.manager = ""
        self.place: dict[str, Any] = {}
        self.height = next(Desktop.current.numbers)
        self.exists = True
        self.path = ""
        self._kinds_made: Counter[str] = Counter()

    def path_for(self, kind: str, name: str | None) -> str:
        """As Tk names a new child: .!frame.!button, and then .!frame.!button2."""
        self._kinds_made[kind] += 1
        number = self._kinds_made[kind]
        return f"{self.path}.{name or f'!{kind}'}{number if number > 1 and not name else ''}"


class Variable:
    """A StringVar, or one of its kin."""

    default: ClassVar[Any] = ""

    def __init__(self, _master: object = None, value: object = None, **_options: object) -> None:
        self.options = {"text": self.default if value is None else value}
        self._watchers: list[Callable[..., object]] = []

    def get(self) -> Any:
        return type(self.default)(self.options["text"])

    def set(self, value: object) -> None:
        self.options["text"] = value
        Run.current.show(str(value))
        for watcher in self._watchers:
            watcher("", "", "write")

    def trace_add(self, _mode: str, watcher: Callable[..., object]) -> None:
        self._watchers.append(watcher)

    trace = trace_add


class Widget:
    def __init__(self, master: Any = None, cnf: Any = None, *_more: object, **options: Any) -> None:
        self.master = master if isinstance(master, Widget) else Desktop.current.root()
        self._tk = State(self.master)
        self.master._tk.children.append(self)
        self._tk.path = self.master._tk.path_for(type(self).__name__.lower(), options.get("name"))
        self._set({**(cnf if isinstance(cnf, dict) else {}), **options})

    def __str__(self) -> str:
        return self._tk.path or "."

    def winfo_name(self) -> str:
        return self._tk.path.rpartition(".")[2]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("winfo_"):
            return lambda *_arguments: SCREEN_SIZE
        if name in IGNORED_METHODS or name.startswith(IGNORED_FAMILIES):
            return lambda *_arguments, **_options: StandIn("tkinter", is_result=True)
        raise UnknownFeatureError(self, name)

    def _set(self, options: dict[str, Any]) -> None:
        for name, value in options.items():
            if value is not None:
                self._tk.options[SYNONYMS.get(name, name)] = value

    def configure(self, cnf: Any = None, **options: Any) -> None:
        options.update(cnf if isinstance(cnf, dict) else {})
        self._set(options)
        if options.get("text"):
            Run.current.show(str(options["text"]))

    config = configure

    def cget(self, name: str) -> Any:
        name = SYNONYMS.get(name, name)
        if name == "text" and isinstance(self._tk.options.get("textvariable"), Variable):
            return self._tk.options["textvariable"].get()
        return self._tk.options.get(name, DEFAULTS.get(name, ""))

    __getitem__ = cget

    def __setitem__(self, name: str, value: object) -> None:
        self.configure({name: value})

    def _manage(self, manager: str, cnf: dict[str, Any] | None = None, **place: Any) -> None:
        self._tk.manager = manager
        self._tk.place.update(cnf or {}, **place)

    def grid(self, cnf: dict[str, Any] | None = None, **place: Any) -> None:
        rows = (
            [each._tk.place["row"] for each in self._tk.parent.grid_slaves()]
            if self._tk.parent
            else []
        )
        self._tk.place = {"row": max(rows, default=-1) + 1, "column": 0, **self._tk.place}
        self._manage("grid", cnf, **place)
        self._tk.place.update({key: int(self._tk.place[key]) for key in ("row", "column")})

    def pack(self, cnf: dict[str, Any] | None = None, **place: Any) -> None:
        siblings = self._tk.parent._tk.children if self._tk.parent else []
        last = max((each._tk.place.get("order", 0) for each in siblings), default=0)
        self._manage("pack", cnf, order=last + 1, **place)

    def place(self, cnf: dict[str, Any] | None = None, **place: Any) -> None:
        self._manage("place", cnf, **place)

    def forget(self) -> None:
        self._tk.manager = ""

    grid_configure = grid
    grid_forget = grid_remove = pack_forget = place_forget = withdraw = forget

    def grid_info(self) -> dict[str, Any]:
        return dict(self._tk.place)

    def grid_slaves(self, row: int | None = None, column: int | None = None) -> list[Widget]:
        return [
            child
            for child in reversed(self._tk.children)
            if child._tk.manager == "grid"
            and row in (None, child._tk.place["row"])
            and column in (None, child._tk.place["column"])
        ]

    def winfo_children(self) -> list[Widget]:
        return list(self._tk.children)

    pack_slaves = place_slaves = slaves = winfo_children

    def winfo_exists(self) -> bool:
        return self._tk.exists

    def lift(self, _above: object = None) -> None:
        self._tk.height = next(Desktop.current.numbers)

    tkraise = lift

    def destroy(self) -> None:
        for child in list(self._tk.children):
            child.destroy()
        if self._tk.exists and self._tk.parent:
            self._tk.parent._tk.children.remove(self)
        self._tk.exists, self._tk.manager = False, ""
        Desktop.current.windows = [w for w in Desktop.current.windows if w is not self]

    def bind(self, sequence: str, func: Any = None, add: object = None) -> None:
        earlier = self._tk.bindings.get(sequence, []) if add else []
        self._tk.bindings[sequence] = [*earlier, func] if func else earlier

    bind_all = bind

    def unbind(self, sequence: str, _id: object = None) -> None:
        self._tk.bindings.pop(sequence, None)

    def after(self, ms: Any, func: Any = None, *arguments: object) -> int:
        number = next(Desktop.current.numbers)
        if func:
            Desktop.current.timers[number] = (Desktop.current.now + ms, partial(func, *arguments))
        return number

    def after_idle(self, func: Any, *arguments: object) -> int:
        return self.after(0, func, *arguments)

    def after_cancel(self, number: int) -> None:
        Desktop.current.timers.pop(number, None)

    def mainloop(self, _threshold: int = 0) -> None:
        desktop, quits = Desktop.current, Desktop.current.quits
        Run.current.serve_window(lambda: desktop.has_window() and desktop.quits == quits)

    def update(self) -> None:
        """A program that calls this in place of mainloop never says when it waits."""
        Desktop.current.updates += 1
        if Desktop.current.updates > MAX_UPDATES:
            Run.current.lack("a window that runs without mainloop")

    def quit(self) -> None:
        Desktop.current.quits += 1

    def wait_window(self, window: Widget | None = None) -> None:
        Run.current.serve_window((window or self).winfo_exists)

    def grab_set(self) -> None:
        Desktop.current.grabbed = self

    def grab_release(self) -> None:
        Desktop.current.grabbed = None


class Window(Widget):
    def __init__(self, *_arguments: object, **options: Any) -> None:
        self._tk = State(None)
        self._set(options)
        self.deiconify()
        Desktop.current.windows.append(self)

    def title(self, text: object = None) -> Any:
        self._set({"text": text})
        return self.cget("text")

    def deiconify(self) -> None:
        self._tk.manager = "window"


class Toplevel(Window):
    def __init__(self, master: Any = None, *_arguments: object, **options: Any) -> None:
        Widget.__init__(self, master, **options)
        self.deiconify()


class Button(Widget):
    def invoke(self) -> object:
        command = self.cget("command")
        return command() if callable(command) and not is_disabled(self) else None

    def state(self, changes: Any = ()) -> None:
        """As in ttk."""
        for change in changes:
            self._set({"state": {"disabled": "disabled", "!disabled": "normal"}.get(change)})


class Radiobutton(Button):
    def invoke(self) -> object:
        self.select()
        return super().invoke()

    def select(self) -> None:
        if isinstance(self.cget("variable"), Variable):
            self.cget("variable").set(self._next_value())

    def _next_value(self) -> object:
        return self.cget("value")


class Checkbutton(Radiobutton):
    def _next_value(self) -> object:
        on, off = self._tk.options.get("onvalue", 1), self._tk.options.get("offvalue", 0)
        return off if self.cget("variable").get() == on else on


class Entry(Widget):
    """A field, or any other widget that holds text."""

    def get(self, *_range: object) -> str:
        return str(self.cget("text"))

    def set(self, text: object) -> None:
        if isinstance(self.cget("textvariable"), Variable):
            self.cget("textvariable").set(text)
        self._set({"text": text})

    def insert(self, index: object, text: object, *_tags: object) -> None:
        self.set(f"{text}{self.get()}" if index in (0, "1.0") else f"{self.get()}{text}")

    def delete(self, *_range: object) -> None:
        self.set("")


class Canvas(Widget):
    delete = ignore

    def create_text(self, *_place: object, text: object = "", **_options: object) -> int:
        Run.current.show(str(text))
        return next(Desktop.current.numbers)


class Image:
    """A picture, known by its file's name, or else by the order in which it was made."""

    def __init__(self, *_arguments: object, file: object = "", **_options: object) -> None:
        self._name = str(file) or f"image{next(Desktop.current.numbers)}"

    def __str__(self) -> str:
        return self._name.replace("\\", "/").rpartition("/")[2]

    def subsample(self, *_factors: object, **_options: object) -> Image:
        return self

    zoom = resize = convert = subsample


def is_disabled(widget: Widget) -> bool:
    """Tk takes any start of the word."""
    return str(widget.cget("state")).startswith("d")


def ancestry(widget: Widget) -> Iterator[Widget]:
    """The widget, and those round it up to its window."""
    yield widget
    if widget._tk.parent and not isinstance(widget, Window):
        yield from ancestry(widget._tk.parent)


def options_of(holder: Widget | Variable) -> dict[str, Any]:
    """Where a button or a variable keeps its text."""
    if isinstance(holder, Variable):
        return holder.options
    variable = holder.cget("textvariable")
    return variable.options if isinstance(variable, Variable) else holder._tk.options


Desktop()
