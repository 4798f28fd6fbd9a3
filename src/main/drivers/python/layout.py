"""What a person sees in a program's windows: a grid of nine cells, other text, and controls."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from types import SimpleNamespace
from typing import Any

from .stand_ins import StandIn
from .widgets import Button, Canvas, Desktop, Entry, Widget, Window, ancestry, is_disabled

# A widget's place, by its row and by its column in each of the widgets round it.
Place = tuple[tuple[float, ...], tuple[float, ...]]

PRESSES = ("<Button-1>", "<1>", "<ButtonPress-1>", "<Button>", "<ButtonPress>")
RELEASES = ("<ButtonRelease-1>", "<ButtonRelease>")
LOOKS = ("image", "background", "foreground", "fg_color", "style")
WINDOW_SIZE = 1000
SPOT_KEYS = ("row", "column", "columnspan", "sticky", "x", "y", "relx", "rely")
WHOLE = "whole"


class Layout:
    def __init__(self) -> None:
        # Kept, since a game may put a label where a button was.
        self._places: list[Place] = []
        self._window: Widget | None = None
        # As of the last view. Nothing runs between that and the next action.
        self._shown: list[Widget] = []
        self._grid: list[Widget | None] = []

    def view(self, dialog: str) -> dict[str, Any]:
        self._shown = visible()
        self._grid = self._cells(self._shown)
        others = [text_of(widget) for widget in self._shown if widget not in self._grid]
        lines = [line for line in [*others, dialog] if line.strip()]
        return {"cells": [describe(cell) for cell in self._grid], "text": "\n".join(lines)}

    def controls(self) -> list[dict[str, Any]]:
        shown = self._shown
        found = []
        for widget in self._controls():
            is_field = isinstance(widget, Entry)
            label = text_of(shown[shown.index(widget) - 1] if is_field else widget)
            found.append({"label": label, "field": is_field})
        return found

    def is_drawn(self) -> bool:
        """Whether the board is a canvas that takes clicks."""
        canvases = [widget for widget in self._shown if isinstance(widget, Canvas)]
        takes_clicks = any(is_clickable(each) for canvas in canvases for each in ancestry(canvas))
        return takes_clicks and not any(isinstance(cell, Widget) for cell in self._grid)

    def handlers_for(self, action: dict[str, Any]) -> list[Callable[[], object]] | None:
        """What the action sets off, or None if it has no target."""
        index = action.get("cell", action.get("press", action.get("fill", -1)))
        targets: list[Any] = self._grid if "cell" in action else self._controls()
        if not 0 <= index < len(targets):
            return None
        target = targets[index]
        if "fill" in action:
            return (
                [partial(target.set, action.get("text", ""))] if isinstance(target, Entry) else None
            )
        if target is None or not is_reachable(target):
            return []
        event = SimpleNamespace(widget=target, num=1, x=1, y=1)
        presses, releases = (bound(target, events, event) for events in (PRESSES, RELEASES))
        return presses + releases + ([target.invoke] if isinstance(target, Button) else [])

    def _controls(self) -> list[Widget]:
        others = (widget for widget in self._shown if widget not in self._grid)
        usable = (widget for widget in others if is_reachable(widget) and not is_disabled(widget))
        return [widget for widget in usable if isinstance(widget, Entry) or is_clickable(widget)]

    def _cells(self, shown: list[Widget]) -> list[Widget | None]:
        candidates = [w for w in shown if not w._tk.children and not isinstance(w, Canvas)]
        by_place = {place_of(w): w for w in candidates if window_of(w) is self._window}
        cells = [by_place.get(place) for place in self._places]
        if cells.count(None) <= 1 < len(cells):
            return cells
        grid = find_grid([widget for widget in candidates if is_clickable(widget)])
        if grid:
            self._places, self._window = [place_of(cell) for cell in grid], window_of(grid[0])
        return [*grid]


def visible() -> list[Widget]:
    def within(widget: Widget) -> Iterator[Widget]:
        children = [child for child in widget._tk.children if child._tk.manager]
        if widget._tk.manager:
            yield widget
        tops = {spot_of(child): child for child in sorted(children, key=height_of)}
        for child in children:
            is_covered = any(
                top is not None and height_of(top) > height_of(child)
                for top in (tops.get(WHOLE), tops[spot_of(child)])
            )
            if isinstance(child, Window) or (widget._tk.manager and not is_covered):
                yield from within(child)

    return [widget for window in Desktop.current.windows for widget in within(window)]


def height_of(widget: Widget) -> int:
    return widget._tk.height


def spot_of(widget: Widget) -> str:
    """Of the widgets in one spot, the highest covers the others."""
    manager, place = widget._tk.manager, widget._tk.place
    if place.get("relwidth") == place.get("relheight") == 1:
        return WHOLE
    if manager in ("pack", "window"):
        return str(id(widget))
    return repr([manager, *map(place.get, SPOT_KEYS)])


def find_grid(widgets: list[Widget]) -> list[Widget]:
    """Nine in three rows and three columns. Buttons of another size may stand among them."""
    by_size: dict[str, list[Widget]] = defaultdict(list)
    for widget in widgets:
        sizes = (widget.cget(name) for name in ("width", "height", "font"))
        by_size[repr([size for size in sizes if not isinstance(size, StandIn)])].append(widget)
    for group in [*by_size.values(), widgets]:
        by_place = {place_of(widget): widget for widget in group}
        rows: dict[tuple[float, ...], list[Widget]] = defaultdict(list)
        for place in sorted(by_place):
            rows[place[0]].append(by_place[place])
        full = [row for row in rows.values() if len(row) >= 3]
        if len(full) > 3:  # a row of three other buttons has words on it
            full = [row for row in full if all(len(text_of(w).strip()) <= 2 for w in row)]
        full = [
            row if len(row) == 3 else [w for w in row if len(text_of(w).strip()) <= 2]
            for row in full
        ]
        if [len(row) for row in full] == [3, 3, 3]:
            return [widget for row in full for widget in row]
    return []


def place_of(widget: Widget) -> Place:
    steps = [step_of(each) for each in ancestry(widget)][::-1]
    return tuple(row for row, _ in steps), tuple(column for _, column in steps)


def step_of(widget: Widget) -> tuple[float, float]:
    """Its row and column in the widget round it."""
    manager, place = widget._tk.manager, widget._tk.place
    if manager == "grid":
        return place["row"], place["column"]
    if manager == "place":
        y, x = (float(place.get(k, 0)) + WINDOW_SIZE * float(place.get(f"rel{k}", 0)) for k in "yx")
        return y, x
    order = place.get("order", widget._tk.height)
    sides = {"left": (0, order), "right": (0, -order), "bottom": (-order, 0)}
    return sides.get(place.get("side", "top"), (order, 0))


def window_of(widget: Widget) -> Widget:
    return list(ancestry(widget))[-1]


def is_clickable(widget: Widget) -> bool:
    return isinstance(widget, Button) or any(e in widget._tk.bindings for e in PRESSES + RELEASES)


def is_reachable(widget: Widget) -> bool:
    grabbed = Desktop.current.grabbed
    return grabbed is None or not grabbed._tk.exists or grabbed in ancestry(widget)


def bound(widget: Widget, events: tuple[str, ...], event: object) -> list[Callable[[], object]]:
    """A window's bindings hear the clicks on all that is in it."""
    bindings = [widget._tk.bindings, window_of(widget)._tk.bindings]
    return [partial(handler, event) for b in bindings for e in events for handler in b.get(e, [])]


def text_of(widget: Widget) -> str:
    return str(widget.cget("text"))


def describe(cell: Widget | None) -> dict[str, str]:
    if cell is None:
        return {"text": "", "look": ""}
    values = {name: str(cell._tk.options.get(name, "")).replace(" ", "") for name in LOOKS}
    looks = [f"{name}:{value}" for name, value in values.items() if value]
    return {"text": text_of(cell).strip(), "look": " ".join(looks)}
