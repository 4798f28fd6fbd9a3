"""Values to and from the checker's JSON, and the boards among them."""

from __future__ import annotations

import inspect
import math
from enum import Enum
from typing import Any

from .run import Run
from .stand_ins import StandIn
from .widgets import Variable, Widget, options_of

MAX_DEPTH = 4
MAX_ITEMS = 30
MAX_TEXT = 400
MAX_EXACT = 2**53

PLAIN = (str, int, float, type(None), Enum)
HOLDERS = (Widget, Variable)


def is_plain(value: object) -> bool:
    return isinstance(value, PLAIN)


def is_array(value: object) -> bool:
    """Whether it is one of NumPy's arrays or numbers."""
    return type(value).__module__ == "numpy" and hasattr(value, "tolist")


def symbol(name: str) -> dict[str, str]:
    return {"$symbol": name}


def read(json: Any, enums: dict[str, type[Enum]]) -> Any:
    if isinstance(json, list):
        return [read(item, enums) for item in json]
    if not isinstance(json, dict):
        return json
    if "$symbol" in json:
        owner, _, name = json["$symbol"].rpartition(".")
        return enums[owner][name] if owner in enums else INFINITIES.get(name)
    entries = json.get("$entries", json.items())
    pairs = ((read(key, enums), read(item, enums)) for key, item in entries)
    return {tuple(key) if isinstance(key, list) else key: item for key, item in pairs}


INFINITIES = {"Infinity": math.inf, "-Infinity": -math.inf}


def write(value: Any, depth: int = 0) -> Any:
    if isinstance(value, Enum):
        return symbol(f"{type(value).__name__}.{value.name}")
    if isinstance(value, str):
        return value[:MAX_TEXT]
    if isinstance(value, (int, float)) and not abs(value) <= MAX_EXACT:
        return symbol("Infinity" if value > 0 else "-Infinity" if value < 0 else "NaN")
    if is_plain(value):
        return value
    if isinstance(value, StandIn):
        Run.current.lacks = Run.current.lacks or Run.current.stood_in
        return None
    if isinstance(value, HOLDERS):
        return write(options_of(value).get("text", ""))
    if is_array(value):
        return write(value.tolist(), depth)
    if inspect.iscoroutine(value):
        value.close()
        return symbol("Promise")
    if depth == MAX_DEPTH or callable(value):
        return symbol(type(value).__name__)
    if isinstance(value, (list, tuple, set, frozenset)):
        return [write(item, depth + 1) for item in list(value)[:MAX_ITEMS]]
    fields = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    entries = [[write(part, depth + 1) for part in e] for e in list(fields.items())[:MAX_ITEMS]]
    has_texts = all(isinstance(key, str) and not key.startswith("$") for key, _ in entries)
    return {entry[0]: entry[1] for entry in entries} if has_texts else {"$entries": entries}


def cells(value: Any, depth: int = 0) -> list[Any]:
    """What a board holds, in order. A button counts as its text."""
    if isinstance(value, HOLDERS):
        return [options_of(value).get("text", "")]
    if isinstance(value, dict):
        value = list(value.values())
    elif is_array(value):
        value = value.tolist()
    if not isinstance(value, (list, tuple, set)) or depth == MAX_DEPTH:
        return [value]
    found: list[Any] = []
    for item in value:
        found += [item] if isinstance(item, PLAIN) else cells(item, depth + 1)
    return found


def is_board(value: object) -> bool:
    """Whether it has nine cells, or ten with the first unused, or three texts of three."""
    found = cells(value)
    if len(found) == 3:
        return all(isinstance(row, str) and len(row) == 3 for row in found)
    return len(found) in (9, 10) and all(map(is_plain, found))


def is_new_board(value: object) -> bool:
    """Whether it is a board of blanks or of numbers, but for one move and an unused cell."""
    found = [str(cell) for cell in cells(value)] if is_board(value) else []
    blanks = max(map(found.count, found), default=0)
    return bool(found) and max(blanks, sum(map(str.isdigit, found))) >= len(found) - 2


def refill(old: Any, new: Any) -> Any:
    """The new value, in the old one's lists or buttons, since the program may share those."""
    if isinstance(old, HOLDERS) and is_plain(new):
        options_of(old)["text"] = new
        return old
    if isinstance(old, set) and isinstance(new, list):
        return set(new)
    if isinstance(old, dict) and isinstance(new, list) and len(old) == len(new):
        new = dict(zip(old, new))
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        old.update({key: refill(old[key], new[key]) for key in old})
        return old
    if isinstance(old, (list, tuple)) and isinstance(new, list) and len(old) == len(new):
        shares_rows = len(old) > 1 and old[0] is old[1]
        items = new if shares_rows else [refill(*pair) for pair in zip(old, new)]
        if isinstance(old, tuple):
            return items
        old[:] = items
        return old
    return new


class Snapshot:
    """The contents of lists, dictionaries and buttons, so that they can be put back."""

    def __init__(self, values: list[Any]) -> None:
        self._copies: list[tuple[Any, Any]] = []
        for value in values:
            self._keep(value, 0)

    def _keep(self, value: Any, depth: int) -> None:
        if isinstance(value, HOLDERS):
            self._copies.append((options_of(value), dict(options_of(value))))
        elif isinstance(value, (list, dict, set)) or (is_array(value) and value.shape):
            self._copies.append((value, value.copy()))
        if isinstance(value, (list, tuple, dict)) and depth < MAX_DEPTH:
            for item in value.values() if isinstance(value, dict) else value:
                self._keep(item, depth + 1)

    def restore(self) -> None:
        for container, copy in self._copies:
            if isinstance(container, (dict, set)):
                container.clear()
                container.update(copy)
            else:
                container[:] = copy
