import os
import pty

from command import CommandTest, burst, square
from PIL import Image

# At 90 degrees, the 90 rows of a picture span 10 units at the origin.
FRONT = ("--eye", "0,0,5", "--fov", 90)
WHITE = [1.0, 1.0, 1.0, 1.0]


def srgb(linear: float) -> float:
    return 255 * (12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055)


class Colour(CommandTest):
    def test_light_is_tone_mapped_to_srgb(self) -> None:
        colors = [[0.5, 0.2, 0.002], [1, 0, 0], [4, 1, 0.2], [200, 50, 10]]
        layers = [square([*color, 1], offset=[2 * i - 3, 0, 0]) for i, color in enumerate(colors)]
        image = self.render(self.effect(*layers), *FRONT)
        dim, red, warm, hot = (image.getpixel((33 + 18 * i, 45)) for i in range(4))
        for found, linear in zip(dim, colors[0]):
            self.assertAlmostEqual(found, srgb(linear), delta=1)
        self.assertTrue(red[0] > 235 and red[1:] == (0, 0), red)
        self.assertTrue(warm[0] > warm[1] > warm[2] > srgb(0.2), warm)
        self.assertGreater(min(hot), 250)
        self.assertEqual(image.getpixel((60, 10)), (0, 0, 0))

    def test_faint_light_adds_up_linearly_and_takes_exposure(self) -> None:
        effect = self.effect(burst(100, sprite="square", size=2, color=[0.001, 0.001, 0.001, 1]))
        image = self.render(effect, *FRONT, "--exposure", 2)
        self.assertAlmostEqual(image.getpixel((60, 45))[0], srgb(0.4), delta=1)

    def test_lit_layers_are_lit_from_above(self) -> None:
        effect = self.effect(burst(1, size=6, blend="opaque", mesh="sphere", lit=True))
        image = self.render(effect, *FRONT)
        top, bottom = (image.getpixel((60, y))[0] for y in (25, 68))
        self.assertTrue(top > bottom + 40 and bottom > 60, (top, bottom))

    def test_ground_is_black_hides_and_softens(self) -> None:
        hard = square([0.5, 0, 0, 1], size=4, offset=[-2.5, 0, 0])
        soft = square([0.5, 0, 0, 1], size=4, offset=[2.5, 0, 0], softness=4)
        image = self.render(self.effect(hard, soft), *FRONT, "--ground", -1)
        rows = (35, 52, 56, 85)
        hard_column, soft_column = ([image.getpixel((x, y))[0] for y in rows] for x in (37, 82))
        full = round(srgb(0.5))
        self.assertEqual(hard_column, [full, full, 0, 0])
        self.assertEqual([soft_column[0], *soft_column[2:]], [full, 0, 0])
        self.assertTrue(0 < soft_column[1] < full - 40, soft_column)


class Overdraw(CommandTest):
    def test_heat_map_counts_quads_and_each_layer_has_its_figure(self) -> None:
        sheets = burst(16, name="sheets", sprite="square", size=5, blend="alpha")
        effect = self.effect(sheets, square(WHITE, name="dot", size=1, offset=[5, 0, 0]))
        image = self.render(effect, *FRONT, "--overdraw")
        colors = [image.getpixel(place) for place in ((60, 45), (105, 45), (5, 5))]
        for found, wanted in zip(colors, [(230, 230, 0), (0, 0, 153), (0, 0, 0)]):
            self.assertLess(max(abs(a - b) for a, b in zip(found, wanted)), 2, colors)
        options = ("--size", "120x90", "--overdraw", *FRONT)
        text = self.ringfx("render", effect, "-o", "heat.png", *options).stdout
        lines = [line.split(maxsplit=1) for line in text.splitlines()]
        self.assertEqual([name for _, name in lines], ["sheets", "dot", "screens in all"])
        self.assertAlmostEqual(float(lines[0][0]), 16 * 45 * 45 / 120 / 90, delta=0.01)

    def test_budget_thins_and_half_resolution_softens(self) -> None:
        effect = self.effect(burst(64, sprite="square", size=5, blend="alpha", color=[1, 1, 1, 1]))
        thinned = self.render(effect, *FRONT, "--overdraw", "--overdraw-budget", 0.5)
        self.assertLess(thinned.getpixel((60, 45))[0], 150)
        sharp, soft = (self.render(effect, *FRONT, *flags) for flags in ([], ["--half-resolution"]))
        self.assertEqual(len(sharp.getcolors() or []), 2)
        self.assertGreater(len(soft.getcolors() or []), 2)


class Camera(CommandTest):
    def assert_well_framed(self, image: Image.Image) -> None:
        left, top, right, bottom = box = image.getbbox() or (0, 0, 0, 0)
        self.assertTrue(left > 0 and top > 0 and right < image.width and bottom < image.height, box)
        self.assertGreater(max((right - left) / image.width, (bottom - top) / image.height), 0.6)

    def test_given_camera_projects_as_geometry_says(self) -> None:
        effect = self.effect(square(WHITE, size=2, offset=[12, 3, 0]))
        image = self.render(effect, "--eye", "10,0,5", "--target", "10,0,0", "--fov", 90)
        self.assertEqual((image.size, image.getbbox()), ((120, 90), (69, 9, 87, 27)))

    def test_camera_may_look_straight_down(self) -> None:
        image = self.render(self.effect(square(WHITE, size=2)), "--eye", "0,5,0", "--fov", 90)
        self.assertEqual(image.getbbox(), (51, 36, 69, 54))

    def test_framing_allows_for_size(self) -> None:
        for size in (0.01, 300):
            with self.subTest(size):
                effect = self.effect(square(WHITE, size=size, offset=[5, -7, 2]))
                self.assert_well_framed(self.render(effect))

    def test_framing_ignores_strays(self) -> None:
        cloud = burst(2000, shape={"type": "sphere", "radius": 2}, size=0.2)
        self.assert_well_framed(self.render(self.effect(cloud, burst(3, offset=[900, 0, 0]))))

    def test_nothing_alive_is_a_black_picture(self) -> None:
        self.assertIsNone(self.render(self.effect(burst(9)), "--budget", 0).getbbox())


class Sequence(CommandTest):
    def test_frames_are_numbered_and_share_one_camera(self) -> None:
        effect = self.effect(square(WHITE, velocity={"direction": [1, 0, 0], "speed": 8}))
        arguments = ("--sequence", "--fps", 4, "--size", "120x40", "-o100%d.png")
        self.assertNotIn("frame", self.ringfx("render", effect, *arguments).stderr)
        names = [f"100%d_000{frame}.png" for frame in (1, 2, 3, 4)]
        self.assertEqual(self.files(), [*names, effect])
        lefts, _, rights, _ = zip(*(self.picture(name).getbbox() for name in names))
        self.assertTrue(0 < lefts[0] < 20 and 100 < rights[-1] < 120, (lefts, rights))
        for before, after in zip(lefts, lefts[1:]):
            self.assertAlmostEqual(after - before, (lefts[-1] - lefts[0]) / 3, delta=1)

    def test_terminal_shows_progress(self) -> None:
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        arguments = ("--fps", 3, "--size", "8x8", "-o", "out.png")
        self.ringfx("render", self.effect(burst(1)), *arguments, stderr=terminal)
        self.assertIn(b"\rframe 2 of 3", os.read(screen, 4096))
