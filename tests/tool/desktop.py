"""Drives a program's window on an X server of its own, as a user would, and looks at it."""

import os
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageChops, ImageGrab

PATIENCE_SECONDS = 90
RED, GREEN, BLUE = range(3)

T = TypeVar("T")


def mask_of(image: Image.Image, channel: int) -> Image.Image:
    """White where that channel clearly leads the other two."""
    bands = list(image.split())
    own = bands.pop(channel)
    lead = ImageChops.subtract(own, ImageChops.lighter(*bands))
    return lead.point(lambda value: 255 * (value > 30))


def area_of(image: Image.Image, channel: int) -> int:
    return mask_of(image, channel).histogram()[255]


def end(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    process.wait()


def start_server(test: unittest.TestCase) -> str:
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x768x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    test.addCleanup(end, server)
    assert server.stdout
    with server.stdout:
        return f":{int(server.stdout.readline())}"


class Window:
    def __init__(
        self, test: unittest.TestCase, command: list[str], title: str, folder: Path | None = None
    ) -> None:
        self.test = test
        self.display = start_server(test)
        self.environment = {**os.environ, "DISPLAY": self.display}
        self.environment.pop("WAYLAND_DISPLAY", None)
        # Chosen by GALLIUM_DRIVER alone, Zink runs but leaves every window black.
        if os.environ.get("GALLIUM_DRIVER") == "zink":
            self.environment["MESA_LOADER_DRIVER_OVERRIDE"] = "zink"
        # GLX unloads the driver before LeakSanitizer looks, so no suppression can name its leaks.
        self.environment["LSAN_OPTIONS"] = "detect_leaks=0"
        self.log = test.enterContext(tempfile.NamedTemporaryFile())
        self.process = subprocess.Popen(command, cwd=folder, env=self.environment, stderr=self.log)
        test.addCleanup(end, self.process)
        self.title_pattern = title

    def errors(self) -> str:
        return Path(self.log.name).read_text(encoding="utf-8")

    def wait_for(self, what: str, condition: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := condition()):
            self.test.assertIsNone(self.process.poll(), f"it ended before {what}: {self.errors()}")
            self.test.assertLess(time.monotonic(), deadline, f"no {what}: {self.errors()}")
            time.sleep(0.05)
        return found

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=False
        ).stdout.strip()

    def find(self) -> str:
        search = ("search", "--onlyvisible", "--limit", 1, "--name", self.title_pattern)
        return self.wait_for("a window", lambda: self.xdotool(*search))

    def title(self) -> str:
        return self.xdotool("getwindowname", self.find())

    def screenshot(self) -> Image.Image:
        lines = self.xdotool("getwindowgeometry", "--shell", self.find()).split()
        at = {name: int(value) for name, value in (line.split("=") for line in lines)}
        box = (at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"])
        return ImageGrab.grab(box, xdisplay=self.display)

    def wait_to_see(self, what: str, condition: Callable[[Image.Image], object]) -> Image.Image:
        return self.wait_for(what, lambda: image if condition(image := self.screenshot()) else None)

    def press(self, *keys: str) -> None:
        self.xdotool("windowfocus", "--sync", self.find(), "key", *keys)

    def point(self, x: int, y: int, *then: object) -> None:
        self.xdotool("mousemove", "--window", self.find(), x, y, *then)

    def quit(self) -> None:
        """Holds Escape down, since some programs only look once a frame, and needs a clean end."""
        self.xdotool("windowfocus", "--sync", self.find(), "keydown", "Escape")
        self.test.assertEqual(self.process.wait(PATIENCE_SECONDS), 0, self.errors())
