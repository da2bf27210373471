"""ringfx.exe on Wine, from the folder that RINGFX_WINDOWS_BIN names. RINGFX_COMMAND names a Linux
build to compare it with."""

import json
import os
import pty
import subprocess
import termios
import time
import unittest
from pathlib import Path
from typing import Any

import test_format
import test_usage
from command import RINGFX, ROOT, CommandTest, burst, square
from desktop import GREEN, PATIENCE_SECONDS, RED, area_of, end
from PIL import Image, ImageChops, ImageGrab
from test_render import FRONT, srgb

COMMAND = ["wine", f"{os.environ['RINGFX_WINDOWS_BIN']}/ringfx.exe"]
# No code page but UTF-8 has all of these, and the last takes two units of UTF-16.
FOLDER = "é火 пламя 🔥"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class OnWine(CommandTest):
    def ringfx(self, *arguments: object, status: int = 0, **options: Any) -> "subprocess.CompletedProcess[str]":
        result = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            cwd=self.folder,
            encoding="utf-8",
            timeout=120,
            check=False,
            **{"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result


# The Linux build's own tests, but for those that need something of Unix.
class Usage(OnWine, test_usage.Usage):
    test_view_without_a_display_points_to_render = None


class Format(OnWine, test_format.Format):
    test_failures_leave_the_old_output_whole = None


class Paths(OnWine):
    def setUp(self) -> None:
        super().setUp()
        self.inner = self.folder / FOLDER
        (self.inner / "絵").mkdir(parents=True)

    def test_effect_finds_its_image_and_glsl_and_a_frame_replaces_the_old_one(self) -> None:
        Image.new("RGB", (4, 4), "lime").save(self.inner / "絵/ü.png")
        glsl = b"\xef\xbb\xbfvoid ringfx_spawn() {\r\n    ringfx_set_position(vec3(3, 0, 0));\r\n}\r\n"
        (self.inner / "ñ.glsl").write_bytes(glsl)
        layer = burst(1, color=[0.5, 0.5, 0.5, 1], size=2, texture="絵\\ü.png", glsl={"file": "ñ.glsl"})
        effect = self.effect(layer, name=f"{FOLDER}/炎.json")
        output = self.inner / "кадр.png"
        output.write_text("old")
        arguments = ("--time", 0.05, "--size", "120x90", *FRONT, "-o", windows_path(output))
        self.assertEqual(self.ringfx("render", windows_path(self.folder / effect), *arguments).stderr, "")
        # A unit is 9 pixels, so the square is 18 wide and its middle 27 right of the picture's.
        expected = Image.new("RGB", (120, 90))
        expected.paste((0, round(srgb(0.5)), 0), (78, 36, 96, 54))
        self.assertIsNone(ImageChops.difference(self.picture(str(output)), expected).getbbox())
        self.assertEqual(sorted(os.listdir(self.inner)), ["ñ.glsl", "кадр.png", "炎.json", "絵"])

    def test_dump_is_utf_8_with_plain_line_ends_and_follows_the_formula(self) -> None:
        effect = self.effect(burst(2, name="火", gravity=[0, -8, 0]), name=f"{FOLDER}/炎.json")
        figures = self.simulate(effect, "--time", 0.5, "--fps", 4, "--dump", f"{FOLDER}\\表.csv")
        self.assertEqual((figures["frames"], figures["alive"]), (2, 2))
        _, *rows, last = (self.inner / "表.csv").read_bytes().decode().split("\n")
        self.assertRegex("\n".join(rows), r"^(火,0,-1,0,0,-4,0,0.5,1000,\d+\n?){2}\Z")
        self.assertEqual(last, "")

    def test_messages_spell_the_path_as_it_was_given(self) -> None:
        missing = f"{FOLDER}\\нет.json"
        result = self.ringfx("format", missing, "-o", "out.json", status=1)
        self.assertIn(f"{missing}: the file cannot be read: No such file", result.stderr)

    def test_console_shows_the_path_as_it_was_given(self) -> None:
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        termios.tcsetwinsize(terminal, (25, 200))
        self.ringfx("format", "нет.json", "-o", "x", status=1, stdin=terminal, stdout=terminal, stderr=terminal)
        os.close(terminal)
        shown = b""
        while b".json" not in shown:
            shown += os.read(screen, 4096)
        self.assertIn("нет.json", shown.decode(errors="replace"))

    def test_check_expands_wildcards_as_the_shell_does_not(self) -> None:
        for name in ("а.json", "б.json"):
            self.effect(burst(1), name=f"{FOLDER}/{name}")
        lines = self.ringfx("check", f"{FOLDER}\\*.json").stdout.splitlines()
        self.assertEqual([line.split(": ")[:2] for line in lines], [[f"{FOLDER}\\{n}.json", "ok"] for n in "аб"])
        self.assertEqual(self.ringfx("check", "*", status=1).stdout, "*: FAILED\n")

    def test_effect_file_is_never_the_output_in_any_spelling(self) -> None:
        effect = self.effect(burst(1), name="élan.json")
        self.assertIn("the effect file", self.ringfx("simulate", effect, "--dump", ".\\ÉLAN.JSON", status=1).stderr)
        self.assertEqual(json.loads((self.folder / effect).read_text())["layers"], [burst(1)])

    def test_null_device_takes_an_output(self) -> None:
        effect = self.effect(burst(1))
        self.ringfx("format", effect, "-o", "NUL")
        self.ringfx("simulate", effect, "--time", 0, "--dump", "NUL")
        self.assertEqual(self.files(), [effect, FOLDER])


class Driver(OnWine):
    def test_it_passes_the_self_test(self) -> None:
        lines = self.ringfx("info").stdout.splitlines()
        self.assertEqual([line.split()[-1] for line in lines if "self-test" in line], 3 * ["passed"])

    @unittest.skipUnless(os.path.isfile(RINGFX), "there is no Linux build to compare with")
    def test_frame_of_the_gallery_is_the_linux_builds(self) -> None:
        arguments = ("render", ROOT / "effects/smoke_plume.json", "--time", 2, "--fps", 10, "--size", "160x120")
        self.ringfx(*arguments, "-o", "windows.png")
        CommandTest.ringfx(self, *arguments, "-o", "linux.png")
        frame = self.picture("windows.png")
        self.assertGreater(sum(frame.convert("L").histogram()[20:]), 1000)
        difference = ImageChops.difference(frame, self.picture("linux.png"))
        # The two C libraries may round a sine or a power differently.
        self.assertLessEqual(max(most for _, most in difference.getextrema()), 1)


class View(OnWine):
    def test_window_shows_the_effect_and_reloads_it(self) -> None:
        def show(color: list[float]) -> str:
            return self.effect(square(color, size=2, offset=[0, -3, 0]), name="炎.json")

        arguments = ["view", show([0, 1, 0, 1]), "--size", "400x300", "--fps", "10", *map(str, FRONT)]
        process = subprocess.Popen([*COMMAND, *arguments], cwd=self.folder, stdin=subprocess.DEVNULL)
        self.addCleanup(end, process)

        def wait_for_square(channel: int) -> None:
            deadline = time.monotonic() + PATIENCE_SECONDS
            # The window's 300 rows span 10 units.
            while area_of(ImageGrab.grab(xdisplay=os.environ["DISPLAY"]), channel) != 60 * 60:
                self.assertIsNone(process.poll())
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.1)

        wait_for_square(GREEN)
        show([1, 0, 0, 1])
        wait_for_square(RED)
