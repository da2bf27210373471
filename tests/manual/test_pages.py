"""Follows the tutorial and the recipes as a reader would: in an empty home folder, with an installed ringfx."""

import csv
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from desktop import BLUE, GREEN, RED, Window, area_of, mask_of
from pages import CHECKOUT, RECIPES, TUTORIAL, UNTESTED, blocks, sections, tested_recipes
from PIL import Image, ImageChops, ImageStat

STRICT = "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"


def tutorial_steps() -> list[Any]:
    """The effect after each step. A block is the whole file, more keys for the sparks, or more layers."""
    steps, layers = [], []
    for step in sections(TUTORIAL, "###")[1:]:
        for block in blocks(step, "json"):
            if not layers:
                layers = json.loads(block)["layers"]
            elif block.startswith('"'):
                layers = [layers[0] | json.loads(f"{{{block}}}"), *layers[1:]]
            else:
                layers = layers + json.loads(f"[{block}]")
        steps.append({"version": 1, "layers": layers})
    return steps


def tutorial_command(start: str) -> str:
    (line,) = (line for block in blocks(TUTORIAL, "sh") for line in block.splitlines() if line.startswith(start))
    return line


class Reader(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.prefix = self.home / ".local"
        self.shell('cmake --install "$BUILD" --prefix "$PREFIX"')

    def shell(self, command: str, **more: str) -> str:
        """The page's ~ is the temporary folder. HOME stays, since the driver's shader cache is there."""
        environment = {**os.environ, "PREFIX": str(self.prefix), "PATH": f"{self.prefix}/bin:{os.environ['PATH']}"}
        done = subprocess.run(
            ["bash", "-ec", command.replace("~/", f"{self.home}/")],
            cwd=self.home, env=environment | more, capture_output=True, text=True, check=False,
        )
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        self.errors = done.stderr
        return done.stdout

    def save(self, name: str, text: str) -> None:
        (self.home / name).write_text(text, encoding="utf-8")


class TutorialEffect(Reader):
    def test_each_step_gives_its_picture_and_the_last_its_figures(self) -> None:
        def blurred(path: Path) -> Image.Image:
            with Image.open(path) as image:
                return image.convert("RGB").reduce(20)

        steps = tutorial_steps()
        pictures = [blurred(CHECKOUT / f"docs/images/tutorial-{number}.jpg") for number in range(1, 6)]
        self.assertEqual(len(steps), len(pictures))
        for number, effect in enumerate(steps):
            self.save("firework.json", json.dumps(effect))
            self.shell(tutorial_command("ringfx render"))
            drawn = blurred(self.home / "firework.png")
            errors = [max(ImageStat.Stat(ImageChops.difference(drawn, picture)).rms) for picture in pictures]
            self.assertEqual(errors.index(min(errors)), number, errors)
            self.assertLess(errors[number], 2)

        self.assertEqual(steps[-1], json.loads((CHECKOUT / "examples/tutorial/firework.json").read_text()))
        self.shell(tutorial_command("ringfx check"))
        self.assertNotIn("warning", self.errors)
        figures = json.loads(self.shell(tutorial_command("ringfx simulate") + " --dump all.csv"))
        (stated,) = re.findall(r"It is about ([\d,]+)\.", TUTORIAL)
        self.assertAlmostEqual(figures["peak_alive"], int(stated.replace(",", "")), delta=100)
        rows = list(csv.DictReader((self.home / "all.csv").read_text().splitlines()))
        heights = [float(row["y"]) for row in rows if row["layer"] == "sparks"]
        # 800 a second live for 1.6 s on average. At 7 m/s against that drag, the top is at 2.19 m.
        self.assertAlmostEqual(len(heights), 800 * 1.6, delta=40)
        self.assertTrue(min(heights) >= 0 and 2 < max(heights) < 2.2, (min(heights), max(heights)))


class TutorialProgram(Reader):
    def test_it_builds_plays_moves_and_reloads(self) -> None:
        for name, language in (("main.c", "c"), ("CMakeLists.txt", "cmake")):
            (code,) = blocks(TUTORIAL, language)
            self.assertEqual(code, (CHECKOUT / "examples/tutorial" / name).read_text())
            self.save(name, code)
        self.shell(tutorial_command("cmake -S"), CFLAGS=STRICT, CMAKE_INCLUDE_PATH=os.environ["CGLM"])
        self.shell(tutorial_command("cmake --build build"))
        effect = tutorial_steps()[-1]
        self.save("firework.json", json.dumps(effect))

        def nozzle_is_at(column: int, image: Image.Image) -> bool:
            """The sparks are white only where they are dense. The origin is in row 322."""
            return ImageStat.Stat(image.crop((column - 6, 292, column + 6, 304))).mean[GREEN] > 170

        window = Window(self, [str(self.home / tutorial_command("build/"))], "Firework", self.home)
        image = window.wait_to_see("stars", lambda image: nozzle_is_at(400, image) and area_of(image, BLUE) > 200)
        self.assertGreater(mask_of(image, BLUE).getbbox()[1], 150)
        self.assertGreater(area_of(image, RED), 10_000)

        # A metre is 119 pixels at that distance.
        window.press(*["Right"] * 4)
        window.wait_to_see("a move", lambda image: nozzle_is_at(519, image) and not nozzle_is_at(400, image))
        effect["layers"][0]["color"] = [0, 6, 0]
        self.save("firework.json", json.dumps(effect))
        window.press("r")
        window.wait_to_see("green sparks", lambda image: area_of(image, GREEN) > 2000)
        window.quit()
        self.assertEqual(window.errors(), "")


class Recipes(Reader):
    def test_table_says_which_are_tested(self) -> None:
        table = re.findall(r"^\| \[(.+)\]\(#.*\) \| (yes|no) \|$", RECIPES, re.M)
        parts = sections(RECIPES, "##")[1:]
        self.assertEqual(table, [(part.splitlines()[0], "no" if UNTESTED in part else "yes") for part in parts])

    def test_they_do_what_the_page_says(self) -> None:
        code = tested_recipes()
        checks = (CHECKOUT / "tests/manual/recipes.c").read_text()
        for function in re.findall(r"^\w+ (\w+)\(", code, re.M):
            self.assertIn(f"{function}(", checks, "a recipe is never called")
        self.save("recipes.inc", code)
        self.save("recipes.c", checks)
        (flash,) = blocks(RECIPES, "json")
        self.save("flash.json", flash)
        (packages,) = self.prefix.glob("lib*/**/pkgconfig")
        self.shell(
            f'"$CC" -std=c11 {STRICT} recipes.c -o recipes -I "$PREFIX/share/ringfx/examples" -isystem "$CGLM" '
            "$(pkg-config --cflags --libs ringfx-file) -lEGL -lOpenGL -lm && ./recipes",
            PKG_CONFIG_PATH=str(packages), LD_LIBRARY_PATH=str(packages.parent),
        )
