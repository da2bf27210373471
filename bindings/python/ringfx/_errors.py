"""Turns results into exceptions, whose text is what the log heard during the call."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Callable

if TYPE_CHECKING:
    from ._types import ResultCode

__all__ = ["Error"]

_by_code: dict[int, type[Error]] = {}


class Error(Exception):
    """A call failed, and changed nothing. Each result has a subclass."""

    code: ResultCode

    def __init_subclass__(cls) -> None:
        if "code" in vars(cls):
            _by_code.setdefault(cls.code, cls)


@dataclass
class Heard:
    """What the callbacks of one call leave for it."""

    messages: list[str] = field(default_factory=list)
    raised: BaseException | None = None


class Calls(threading.local):
    """A stack, because a resolver may call ringfx."""

    def __init__(self) -> None:
        self.running: list[Heard] = []


_calls = Calls()


def current() -> Heard:
    """Outside a call, as when a host uses ringfx.raw, what is left here is dropped."""
    return _calls.running[-1] if _calls.running else Heard()


def listen(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, list[str]]:
    heard = Heard()
    _calls.running.append(heard)
    try:
        returned = function(*arguments)
    finally:
        _calls.running.pop()
    if heard.raised:
        raise heard.raised
    return returned, heard.messages


def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """An exception cannot pass through C, so one from a callback is raised once the function has returned."""
    return listen(function, arguments)[0]


def check(function: Callable[..., Any], *arguments: Any) -> None:
    code, messages = listen(function, arguments)
    if code:
        error = _by_code[code]
        raise error("\n".join(messages) or error.__doc__)
