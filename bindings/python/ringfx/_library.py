"""Finds the shared libraries, and refuses those of another ABI."""

import ctypes
import os
import sys
from typing import Any, Callable, NoReturn


class Libraries:
    """The core is loaded at once. ringfx_file is optional, so only a call of its functions misses it."""

    def __init__(self, abi: str) -> None:
        self.abi = abi
        self.folder = os.environ.get("RINGFX_LIBRARY_DIR", "")
        # The name without a version is tried too, so that the message can say which version is there.
        core = self.open("ringfx", any_version=True)
        core.ringfx_version.restype = ctypes.c_char_p
        version = core.ringfx_version().decode()
        if not version.startswith(f"{abi}."):
            raise ImportError(f"the library is ringfx {version}, but this package needs {abi}")
        self.loaded: dict[str, ctypes.CDLL | str] = {"ringfx": core}

    def open(self, library: str, any_version: bool = False) -> ctypes.CDLL:
        names = [f"lib{library}.so.{self.abi}"] + [f"lib{library}.so"] * any_version
        if sys.platform == "win32":
            names = [f"{library}.dll", f"lib{library}.dll"]
        reasons = []
        for name in names:
            try:
                return ctypes.CDLL(os.path.join(os.path.abspath(self.folder), name) if self.folder else name)
            except OSError as error:
                reasons.append(str(error))
        raise ImportError(f"{reasons[0]}. Build ringfx {self.abi} with -DBUILD_SHARED_LIBS=ON, and install it "
                          "where the system finds it, or name its folder in RINGFX_LIBRARY_DIR")

    def bind(self, library: str, name: str, returns: Any, *parameters: Any) -> Callable[..., Any]:
        if library not in self.loaded:
            try:
                self.loaded[library] = self.open(library)
            except ImportError as error:
                self.loaded[library] = str(error)
        found = self.loaded[library]

        def missing(*_: object) -> NoReturn:
            raise ImportError(f"{name} needs {library}: {found}")

        if isinstance(found, str):
            return missing
        function = getattr(found, name)
        function.restype, function.argtypes = returns, parameters
        bound: Callable[..., Any] = function
        return bound
