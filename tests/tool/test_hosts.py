"""The programs of examples/hosts, each named by RINGFX_HOST for its own class."""

import os
import unittest

from desktop import BLUE, GREEN, RED, Window, area_of, mask_of
from PIL import Image


class HostTest(unittest.TestCase):
    def start(self, title: str) -> Window:
        return Window(self, [os.environ["RINGFX_HOST"]], title)


class Minimal(HostTest):
    def test_fountain_rises_as_high_as_its_speed_allows(self) -> None:
        # 9 units a second reach 4.1 above the emitter, which is about row 85.
        def risen(image: Image.Image) -> bool:
            box = mask_of(image, BLUE).getbbox()
            return box is not None and 60 < box[1] < 120 and area_of(image, BLUE) > 10_000

        window = self.start("Fountain")
        image = window.wait_to_see("a fountain", risen)
        # The cone is 12 degrees wide each way, so only what falls low gets near the sides.
        left, _, right, _ = image.crop((0, 0, 800, 200)).getbbox()
        self.assertTrue(100 < left < 300 and 500 < right < 700, (left, right))
        window.quit()


class GlfwScene(HostTest):
    def test_sparks_bounce_off_the_scene_through_mist(self) -> None:
        window = self.start("Sparks on stairs")
        # Falling freely, a spark is inside the stairs before it gets this far to the right.
        image = window.wait_to_see(
            "sparks past the stairs", lambda image: area_of(image.crop((520, 0, 800, 600)), RED) > 50
        )
        self.assertGreater(area_of(image, BLUE), 10_000)
        window.quit()


class SdlEpoxy(HostTest):
    def test_pointer_leaves_a_trail_and_a_click_bursts(self) -> None:
        window = self.start("Move and click")
        image = window.wait_to_see("a trail", lambda image: area_of(image, GREEN) > 50)
        self.assertEqual(area_of(image, RED), 0)
        window.point(150, 150, "click", 1)
        image = window.wait_to_see("a burst", lambda image: area_of(image, RED) > 2000)
        left, top, right, bottom = mask_of(image, RED).getbbox()
        self.assertTrue(20 < left < 150 < right < 280 and top < 150 < bottom < 350)
        window.wait_to_see("the burst's end", lambda image: area_of(image, RED) == 0)
        window.quit()


class ImguiBudget(HostTest):
    def test_lower_budget_starves_the_low_class_first(self) -> None:
        def fountains(image: Image.Image) -> list[bool]:
            below_panel = image.crop((0, 200, 800, 600))
            return [area_of(below_panel, channel) > 500 for channel in (RED, GREEN, BLUE)]

        window = self.start("Spawn budget")
        window.wait_to_see("three fountains", lambda image: all(fountains(image)))
        # On the slider, at about 75 of the 150 that a step asks for.
        window.point(65, 46, "mousedown", 1)
        window.wait_to_see("two fountains", lambda image: fountains(image) == [True, True, False])
        window.quit()


class QtWidget(HostTest):
    def test_snow_falls_under_qts_own_painting(self) -> None:
        def snowing(image: Image.Image) -> bool:
            red = image.crop((50, 100, 750, 500)).getchannel(RED)
            return 2000 < sum(red.histogram()[100:]) < 100_000 and area_of(image, RED) > 4000

        window = self.start("^Snow$")
        image = window.wait_to_see("snow and a label", snowing)
        self.assertGreater(area_of(image, BLUE), 200_000)
        window.quit()
