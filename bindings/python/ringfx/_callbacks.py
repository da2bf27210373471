"""The host's callbacks, as Python functions."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Callable, Optional

from . import raw
from ._codecs import BYTES, TEXT, Codec, length
from ._errors import current

if TYPE_CHECKING:
    from ._buffers import Buffer
    from ._types import Field, Mesh, Texture

__all__ = ["Allocator", "FileSystem", "Loader", "Log", "ProgramCache", "Resolver"]

#: Gives the address of a GL function, or None.
Loader = Callable[[str], Optional[int]]
#: Hears each failure and warning. It must not call ringfx.
Log = Callable[[str], object]
#: C functions: an allocator written in Python would be of no use.
Allocator = raw.ringfx_allocator


@dataclass(slots=True)
class ProgramCache:
    """Keeps linked programs between runs. A dict's `get` and `__setitem__` will do."""

    load: Callable[[int], Buffer | None]
    store: Callable[[int, bytes], object]


@dataclass(slots=True)
class FileSystem:
    """Where files come from. Without `read`, the disk. If `read` gives None, the load raises IoError."""

    read: Callable[[str], Buffer | None] | None = None
    #: Hears of each path before it is read: these are the files to watch for a reload.
    watch: Callable[[str], object] | None = None


@dataclass(slots=True)
class Resolver:
    """Answers {"host": "name"} in a file, with None for an unknown name. It may create what it returns."""

    texture: Callable[[str], Texture | None] | None = None
    mesh: Callable[[str], Mesh | None] | None = None
    field: Callable[[str], Field | None] | None = None


def guard(struct: Any, name: str, function: Callable[..., Any], failed: Any = None) -> Any:
    """The function as that field's type. What it raises is kept for the call, and C gets `failed`."""

    def guarded(*arguments: Any) -> Any:
        try:
            return function(*arguments)
        except BaseException as error:
            heard = current()
            heard.raised = heard.raised or error
            return failed

    return dict(struct._fields_)[name](guarded)


def loader_to_c(load: Loader | None) -> Any:
    if load is None:
        return None
    find = load
    return guard(raw.ringfx_context_desc, "load", lambda name: find(TEXT.from_c(name)))


def log_to_c(log: Log | None) -> Any:
    def write(_: int, message: bytes) -> None:
        text = message.decode("utf-8", "replace")
        current().messages.append(text)
        if log:
            log(text)

    return raw.ringfx_log(write=guard(raw.ringfx_log, "write", write))


def cache_to_c(cache: ProgramCache | None) -> Any:
    made = raw.ringfx_program_cache()
    if cache is None:
        return made
    lent: list[Any] = []
    fetch, keep = cache.load, cache.store

    def load(_: int, key: int, size: Any) -> int | None:
        lent[:] = [BYTES.to_c(fetch(key))]
        size[0] = length(lent[0])
        return ctypes.addressof(lent[0]) if size[0] else None

    made.load = guard(made, "load", load)
    made.store = guard(made, "store", lambda _, key, data, size: keep(key, BYTES.read(data, size)))
    return made


def file_system_to_c(files: FileSystem | None) -> Any:
    made = raw.ringfx_file_system()
    fetch, watch = (files.read, files.watch) if files else (None, None)

    def read(_: int, path: bytes, contents: Any) -> int:
        data = fetch(TEXT.from_c(path)) if fetch else None
        if data is None:
            return raw.RINGFX_IO_ERROR
        shared = BYTES.to_c(data)
        copy = (ctypes.c_uint8 * 1)() if shared is None else type(shared).from_buffer_copy(shared)
        # By address, because several threads may upload one document.
        lent[ctypes.addressof(copy)] = copy
        contents[0] = raw.ringfx_bytes(ctypes.addressof(copy), length(shared))
        return raw.RINGFX_OK

    lent: dict[int, Any] = {}
    if fetch:
        made.read = guard(made, "read", read, raw.RINGFX_IO_ERROR)
        made.release = guard(made, "release", lambda _, contents: lent.pop(contents.data))
    if watch is not None:
        tell = watch
        made.watch = guard(made, "watch", lambda _, path: tell(TEXT.from_c(path)))
    return made


def resolver_to_c(resolver: Resolver | None) -> Any:
    def by_number(answer: Callable[[str], Any]) -> Callable[[int, bytes], int]:
        return lambda _, name: 0 if (found := answer(TEXT.from_c(name))) is None else int(found.id)

    made = raw.ringfx_resolver()
    for name in Resolver.__annotations__:
        if answer := getattr(resolver, name, None):
            setattr(made, name, guard(made, name, by_number(answer), 0))
    return made


class OneWay(Codec):
    """A C function does not come back as a Python one."""

    def __init__(self, ctype: Any, convert: Callable[[Any], Any]) -> None:
        super().__init__(ctype)
        self.convert = convert

    def to_c(self, value: Any) -> Any:
        return self.convert(value)

    def from_c(self, value: Any) -> None:
        return None


ALLOCATOR = Codec(raw.ringfx_allocator)
FILE_SYSTEM = OneWay(raw.ringfx_file_system, file_system_to_c)
LOADER = OneWay(ctypes.c_void_p, loader_to_c)
LOG = OneWay(raw.ringfx_log, log_to_c)
PROGRAM_CACHE = OneWay(raw.ringfx_program_cache, cache_to_c)
RESOLVER = OneWay(raw.ringfx_resolver, resolver_to_c)
