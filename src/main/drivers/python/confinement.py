"""Keeps a program to its own folder by an audit hook. That stops accidents and pranks, no more."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from typing import Any, NoReturn

MAX_BYTES = 1 << 30
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

READS = ("os.listdir", "os.scandir", "os.chdir", "os.getxattr", "os.listxattr")
# Each event with the number of paths that it begins with.
WRITES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.chmod", "os.chown"), 1),
    **dict.fromkeys(("os.truncate", "os.utime", "os.chflags", "os.setxattr", "os.removexattr"), 1),
    **dict.fromkeys(("shutil.rmtree", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"), 2),
}
REFUSED = {
    "the network": ("socket.", "webbrowser."),
    "another program": (
        *("subprocess.", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"),
        *("os.startfile", "os.kill", "signal.pthread_kill", "pty.", "_posixsubprocess."),
        *("_winapi.Create", "_winapi.OpenProcess", "_winapi.TerminateProcess"),
    ),
    "native code": ("ctypes.dl", "ctypes.call_function", "sqlite3.load_extension", "winreg."),
}


def confine(folder: str) -> None:
    """Takes the one folder that may be written to."""
    limit_memory()
    with suppress(ImportError):  # NumPy imports it, and the import itself opens a library
        import ctypes  # noqa: F401
    writable = [os.path.realpath(folder), os.devnull]
    libraries = [sys.base_prefix + os.sep + "lib", *filter(None, sys.path)]
    readable = [*writable, *map(os.path.realpath, libraries)]

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            require_within(writable if arguments[2] & WRITING else readable, arguments[0])
        elif event in READS:
            require_within(readable, arguments[0] or ".")
        elif event in WRITES:
            for path in arguments[: WRITES[event]]:
                require_within(writable, path)
        else:
            for what, families in REFUSED.items():
                if event.startswith(families):
                    refuse(what)

    sys.addaudithook(audit)


def require_within(folders: list[str], path: Any) -> None:
    if not isinstance(path, int):  # or else it is open already
        real = os.path.realpath(os.fsdecode(path)) + os.sep
        if not any(real.startswith(folder + os.sep) for folder in folders):
            refuse(os.fsdecode(path))


def refuse(what: str) -> NoReturn:
    raise PermissionError(errno.EACCES, "The check does not allow this", what)


def limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
