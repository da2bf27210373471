"""scripts/check-registers judges records that are made up here, so no AMD driver is needed."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKER = Path(__file__).resolve().parents[2] / "scripts/check-registers"


def program(label, vector=24, spilled_vector=0, spilled_scalar=0):
    stats = (
        f"Shader Stats: SGPRS: 40 VGPRS: {vector} Code Size: 232 LDS: 0 Scratch: 0 Max Waves: 10 "
        f"Spilled SGPRs: {spilled_scalar} Spilled VGPRs: {spilled_vector} PrivMem VGPRs: 0 (CS, W32)"
    )
    return [("create", ""), ("label", label), ("link", ""), ("stage", stats)]


def judge(events):
    """Every program has the same GL name, as if each were deleted before the next."""
    with tempfile.NamedTemporaryFile("w") as record:
        record.writelines(f"7\t1\t{event}\t{text}\n" for event, text in events)
        record.flush()
        return subprocess.run([sys.executable, CHECKER, "--record", record.name], capture_output=True, text=True)


class Checker(unittest.TestCase):
    def test_the_limit_itself_passes(self):
        result = judge(program("full", 128))
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stdout, r"full +compute +128 ")

    def test_each_fault_fails_and_names_its_program(self):
        for fault, word in (({"vector": 129}, "more than 128"), ({"spilled_vector": 1}, "spills"),
                            ({"spilled_scalar": 1}, "spills")):
            with self.subTest(fault):
                result = judge(program("heavy", **fault) + program("light"))
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stdout, f"heavy .* {word}\n")
                self.assertNotRegex(result.stdout, f"light .* {word}\n")

    def test_silence_fails(self):
        for events in ([], program("quiet")[:-1], program("odd")[:-1] + [("stage", "Shader Stats: new")]):
            with self.subTest(events):
                result = judge(events)
                self.assertEqual(result.returncode, 1)
                self.assertNotIn("Traceback", result.stderr)

    def test_only_what_ran_is_listed_as_dispatched(self):
        table = judge(program("idle") + program("busy") + [("dispatch", "")]).stdout.split("Dispatched")[1]
        self.assertIn("busy", table)
        self.assertNotIn("idle", table)


if __name__ == "__main__":
    unittest.main()
