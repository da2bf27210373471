"""The subcommands, flags, exit statuses, JSON keys and CSV columns of the ringfx command of 0.1."""

import csv
import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

PLAYING = (
    "--time 0.5 --fps 4 --capacity 8 --budget 12 --instances 2 --seed=7 --move 1,0,0 --ground -1"
)
CAMERA = "--size 32x24 --eye 0,0,5 --target 0,0,0 --fov 60 --exposure 1"
COUNTS = ("requested", "spawned", "dropped_budget", "dropped_stream", "dropped_pool", "waiting")
COLUMNS = ["layer", "x", "y", "z", "vx", "vy", "vz", "age", "lifetime", "seed"]
LAYER = {
    "name": "dots",
    "spawn": {"bursts": [{"count": 10}]},
    "lifetime": 4,
    "velocity": {"speed": 2},
}


class Command(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write_effect(LAYER)

    def write_effect(self, layer):
        (self.folder / "dots.json").write_text(json.dumps({"version": 1, "layers": [layer]}))

    def ringfx(self, arguments, status=0):
        result = subprocess.run(
            [os.environ["RINGFX_COMMAND"], *arguments.split()],
            cwd=self.folder,
            env={key: value for key, value in os.environ.items() if "DISPLAY" not in key},
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout

    def png_size(self, name):
        return struct.unpack(">II", (self.folder / name).read_bytes()[16:24])

    def test_help_and_version(self):
        self.assertRegex(self.ringfx("--version"), r"\d+\.\d+\.\d+")
        for command in ("view", "render", "simulate", "check", "info"):
            self.assertIn(command, self.ringfx("--help"))
            self.assertIn(command, self.ringfx(f"{command} --help"))
            self.assertIn(command, self.ringfx(f"{command} -h"))

    def test_check_and_exit_statuses(self):
        self.assertIn("ok", self.ringfx("check dots.json"))
        self.assertIn("FAILED", self.ringfx("check dots.json missing.json", status=1))
        self.ringfx("check --no-such-flag dots.json", status=2)

    def test_info(self):
        self.assertTrue(self.ringfx("info"))

    def test_view_takes_its_flags(self):
        # A missing file is status 1, which only a line without wrong usage can reach.
        self.ringfx(f"view missing.json {PLAYING} {CAMERA}", status=1)

    def test_render(self):
        self.ringfx(f"render dots.json {PLAYING} {CAMERA} -o one.png")
        self.ringfx(f"render dots.json {PLAYING} {CAMERA} --sequence --output frame.png")
        for name in ("one.png", "frame_0001.png", "frame_0002.png"):
            self.assertEqual(self.png_size(name), (32, 24))

    def test_simulate_figures(self):
        figures = json.loads(self.ringfx(f"simulate dots.json {PLAYING}"))
        expected = {"frames": 2, "capacity": 8, "alive": 8, "peak_alive": 8, "dropped_trails": 0}
        self.assertEqual({key: figures[key] for key in expected}, expected)
        for counts in (figures, figures["classes"]["normal"]):
            self.assertEqual([counts[key] for key in COUNTS], [20, 8, 8, 0, 4, 0])
        for name in ("low", "high", "critical"):
            self.assertEqual([figures["classes"][name][key] for key in COUNTS], [0] * 6)
        events = figures["events"]
        self.assertEqual([events[key] for key in ("collision", "death", "dropped")], [0] * 3)

    def test_simulate_dump(self):
        self.ringfx("simulate dots.json --time 0.5 --fps 4 --dump dots.csv")
        header, *rows = csv.reader((self.folder / "dots.csv").read_text().splitlines())
        self.assertEqual(header[: len(COLUMNS)], COLUMNS)
        self.assertEqual([row[0] for row in rows], ["dots"] * 10)
        for text, expected in zip(rows[0][1:], (0, 1, 0, 0, 2, 0, 0.5, 4)):
            self.assertAlmostEqual(float(text), expected, places=2)

    def test_simulate_debug(self):
        source = "void ringfx_spawn() { ringfx_debug(vec4(1.5, -2, 0, 4)); }"
        self.write_effect({**LAYER, "glsl": {"source": source}})
        figures = json.loads(self.ringfx("simulate dots.json --time 0.5 --fps 4 --debug"))
        entries = [(entry["frame"], entry["value"]) for entry in figures["debug"]]
        self.assertEqual(entries, [(1, [1.5, -2, 0, 4])] * 10)
        self.assertEqual(figures["dropped_debug"], 0)


if __name__ == "__main__":
    unittest.main()
