"""layout.py catches each fault, in small headers that are released and then changed."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

RELEASED = """
#define RINGFX_SLOTS 4
typedef struct ringfx_inner {
    float min, max; /* a comment; with, punctuation */
} ringfx_inner;
typedef struct ringfx_outer {
    void *(*allocate)(void *user, int size);
    ringfx_inner inner;
    int slots[RINGFX_SLOTS];
    struct {
        int serial;
    } id;
    char flag;
} ringfx_outer;
"""


class Layout(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "ringfx").mkdir()
        self.record = self.folder / "record"
        self.record.write_text(self.run_on(RELEASED, "0.1").stdout)

    def run_on(self, header: str, *arguments: str) -> "subprocess.CompletedProcess[str]":
        (self.folder / "ringfx/types.h").write_text(header)
        checker = [sys.executable, str(Path(__file__).with_name("layout.py"))]
        options = ["--include", str(self.folder), "--compiler", os.environ.get("CC", "cc")]
        return subprocess.run([*checker, *options, *arguments], capture_output=True, text=True)

    def faults(self, old: str, new: str, soversion: str) -> str:
        self.assertIn(old, RELEASED)
        result = self.run_on(RELEASED.replace(old, new), soversion, str(self.record))
        self.assertEqual(result.returncode, 1 if result.stderr else 0)
        return result.stderr

    def test_the_record_has_every_field_in_order(self) -> None:
        expected = [
            "soversion: 0.1",
            "ringfx_inner: min max",
            "ringfx_outer: allocate inner slots[4] id flag",
            "ringfx_outer.id: serial",
        ]
        self.assertEqual(self.record.read_text().splitlines(), expected)

    def test_a_new_struct_needs_no_new_soname(self) -> None:
        self.assertEqual(self.faults("#define", "struct ringfx_new { int a; };\n#define", "0.1"), "")

    def test_swapped_fields_fail_under_any_soname(self) -> None:
        for soversion in ("0.1", "0.2"):
            faults = self.faults("min, max", "max, min", soversion)
            self.assertIn("ringfx_inner.min has moved from place 1 to 2", faults)

    def test_a_field_in_the_middle_fails(self) -> None:
        faults = self.faults("char flag;", "char early, flag;", "0.2")
        self.assertIn("ringfx_outer.flag has moved from place 5 to 6", faults)

    def test_what_is_removed_fails(self) -> None:
        self.assertIn("ringfx_outer.flag is gone", self.faults("char flag;", "", "0.2"))
        self.assertIn("ringfx_outer is gone", self.faults("ringfx_outer", "ringfx_other", "0.2"))

    def test_growth_needs_a_new_soname(self) -> None:
        for old, new, fault in (
            ("char flag;", "char flag, in_padding;", "ringfx_outer has grown (in_padding)"),
            ("min, max;", "min, max, step;", "ringfx_inner has grown (step)"),
            ("serial;", "serial, row;", "ringfx_outer.id has grown (row)"),
            ("SLOTS 4", "SLOTS 8", "ringfx_outer has grown (slots[8])"),
        ):
            with self.subTest(new):
                self.assertIn(fault, self.faults(old, new, "0.1"))
                self.assertEqual(self.faults(old, new, "0.2"), "")

    def test_what_cannot_be_read_fails(self) -> None:
        self.assertIn("cannot read", self.faults("char flag;", "int flag : 1;", "0.2"))
        self.assertIn("no public struct", self.faults(RELEASED, "", "0.2"))


if __name__ == "__main__":
    unittest.main()
