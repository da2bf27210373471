"""The DLLs in the folder that RINGFX_WINDOWS_BIN names, as a host's loader sees them."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from command import ROOT

BIN = Path(os.environ["RINGFX_WINDOWS_BIN"])
PARTS_OF_WINDOWS = {"kernel32", "msvcrt", "ucrtbase"}
FILE_HEADERS = {"file.h", "document.h"}


def headers_of(pattern: str) -> str:
    (path,) = BIN.glob(pattern)
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", path], text=True)


def imports(pattern: str) -> set[str]:
    return set(re.findall(r"dll name: (?:lib)?(.*)\.dll", headers_of(pattern).lower()))


def exports(pattern: str) -> set[str]:
    table = headers_of(pattern).split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
    return set(re.findall(r"(\S+)$", table, re.MULTILINE))


def declared(of_file: bool) -> set[str]:
    headers = (path for path in (ROOT / "include/ringfx").glob("*.h") if (path.name in FILE_HEADERS) == of_file)
    text = "".join(path.read_text(encoding="utf-8") for path in headers)
    return set(re.findall(r"^RINGFX_API [^(]*?(\w+)\(", text, re.MULTILINE))


class Libraries(unittest.TestCase):
    def test_each_exports_exactly_what_its_headers_declare(self) -> None:
        self.assertIn("ringfx_world_update", declared(of_file=False))
        self.assertEqual(exports("*ringfx.dll"), declared(of_file=False))
        self.assertEqual(exports("*ringfx_file.dll"), declared(of_file=True))

    def test_no_compilers_dll_has_to_be_shipped(self) -> None:
        self.assertEqual(imports("*ringfx.dll") - PARTS_OF_WINDOWS, set())
        self.assertEqual(imports("*ringfx_file.dll") - PARTS_OF_WINDOWS, {"ringfx"})
