"""Runs the ringfx command, named by RINGFX_COMMAND, in a folder of its own."""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from PIL import Image

ROOT = Path(__file__).parents[2]
RINGFX = os.environ.get("RINGFX_COMMAND", "ringfx")

Json = dict[str, Any]


def burst(count: int, **fields: Any) -> Json:
    """A layer whose particles are all born at the start, and outlive any test unless told."""
    return {"spawn": {"bursts": [{"time": 0, "count": count}]}, "lifetime": 1000, **fields}


def square(color: list[float], **fields: Any) -> Json:
    return burst(1, **{"sprite": "square", "size": 1, "color": color, **fields})


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def effect(self, *layers: Json, name: str = "effect.json") -> str:
        (self.folder / name).write_text(json.dumps({"version": 1, "layers": layers}))
        return name

    def files(self) -> list[str]:
        return sorted(path.name for path in self.folder.iterdir())

    def ringfx(
        self, *arguments: object, status: int = 0, **options: Any
    ) -> "subprocess.CompletedProcess[str]":
        """Runs it without a display, and requires an exit status."""
        environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        result = subprocess.run(
            [RINGFX, *map(str, arguments)],
            cwd=self.folder,
            env=environment,
            text=True,
            timeout=300,
            check=False,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def simulate(self, *arguments: object) -> Json:
        figures: Json = json.loads(self.ringfx("simulate", *arguments).stdout)
        return figures

    def dump(self, *arguments: object) -> list[dict[str, str]]:
        figures = self.simulate(*arguments, "--dump", "dump.csv")
        with open(self.folder / "dump.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual(len(rows), figures["alive"])
        return rows

    def picture(self, name: str) -> Image.Image:
        with Image.open(self.folder / name, formats=["PNG"]) as image:
            return image.convert("RGB")

    def render(self, *arguments: object) -> Image.Image:
        self.ringfx("render", "--time", 0.05, "--size", "120x90", *arguments, "-o", "out.png")
        return self.picture("out.png")
