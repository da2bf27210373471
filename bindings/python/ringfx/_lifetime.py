"""The life of a handle."""

import ctypes
import warnings
from typing import Any, Callable, TypeVar

from ._errors import call, check

__all__ = ["Owner"]

Self = TypeVar("Self", bound="Owner")


class Owner:
    """Owns a context, a world or the like, until `close` or the end of a `with` block."""

    _handle = ctypes.c_void_p()
    _needs_gl = False

    def __init__(self) -> None:
        raise TypeError(f"use {type(self).__name__}.create")

    def _open(self, create: Callable[..., Any], destroy: Callable[..., Any], parent: Any, *arguments: Any) -> None:
        self._destroy = destroy
        self._parent = parent
        self._children: list[Owner] = []
        # C calls the callbacks in these for as long as the handle lives.
        self._kept = list(arguments)
        self._handle = ctypes.c_void_p()
        try:
            check(create, *arguments, ctypes.byref(self._handle))
        except BaseException:
            # A callback may have raised in a call that succeeded.
            if self._handle.value:
                destroy(self._handle)
            self._handle = ctypes.c_void_p()
            raise
        if parent is not None:
            parent._children.append(self)

    @property
    def handle(self) -> int:
        """The C pointer, for ringfx.raw or for a host that is partly C."""
        if not self._handle.value:
            raise ValueError(f"the {type(self).__name__} is closed")
        return self._handle.value

    def close(self) -> None:
        """Destroys it, after all that was made from it. A second call does nothing."""
        if not self._handle.value:
            return
        while self._children:
            self._children[-1].close()
        if self._parent is not None:
            self._parent._children.remove(self)
        handle, self._handle = self._handle, ctypes.c_void_p()
        call(self._destroy, handle)

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> str:
        raise TypeError(f"a {type(self).__name__} cannot be copied")

    def __del__(self) -> None:
        if not self._handle.value:
            return
        # The collector may run on any thread, and after the GL context has gone.
        if self._needs_gl:
            warnings.warn(f"a {type(self).__name__} was never closed", ResourceWarning, source=self)
        elif self._parent is None:
            self.close()
