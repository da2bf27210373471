import json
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


class Background(CommandTest):
    def test_colour_is_srgb_or_linear_and_is_blended_with(self) -> None:
        effect = self.effect(square([0, 0, 0, 0.5], size=2, blend="alpha"))
        self.assertEqual(
            self.render(effect, *FRONT, "--background", "#3060c0").getpixel((5, 5)), (48, 96, 192)
        )
        image = self.render(effect, *FRONT, "--background", "0.5,0,0")
        self.assertAlmostEqual(image.getpixel((5, 5))[0], srgb(0.5), delta=1)
        self.assertAlmostEqual(image.getpixel((60, 45))[0], srgb(0.25), delta=1)

    def test_scene_has_a_sky_a_pattern_and_a_floor_that_hides(self) -> None:
        effect = self.effect(square([0.5, 0, 0, 1], size=4, blend="alpha"))
        image = self.render(effect, *FRONT, "--background", "scene", "--ground", -1)
        red, _, blue = image.getpixel((5, 2))
        self.assertGreater(blue, red + 20)
        self.assertEqual(image.getpixel((60, 50)), (round(srgb(0.5)), 0, 0))
        self.assertGreater(image.getpixel((60, 58))[1], 40)
        floor = [image.getpixel((x, 70))[1] for x in range(120)]
        self.assertGreater(max(floor) - min(floor), 15)

    def test_floor_of_the_scene_is_a_collider(self) -> None:
        drop = burst(1, offset=[0, 0.01, 0], gravity=[0, -99, 0], collision={"kill": True})
        arguments = ("render", self.effect(drop), "--size", "8x8", "--fps", 4, "-o", "out.png")
        self.assertIn("all have died", self.ringfx(*arguments, "--background", "scene").stderr)

    def test_heat_map_does_not_count_the_background(self) -> None:
        image = self.render(self.effect(burst(1)), *FRONT, "--overdraw", "--background", "9,9,9")
        self.assertEqual(image.getpixel((5, 5)), (0, 0, 0))


class OneLayer(CommandTest):
    def test_child_shows_alone_while_its_parent_plays(self) -> None:
        births = [{"on": "interval", "interval": 0.04, "layer": "child"}]
        parent = square([0.5, 0, 0, 1], size=4, children=births)
        child = {"name": "child", "sprite": "square", "size": 2, "color": [0, 0.5, 0], "view_mask": 4}
        effect = self.effect(parent, child)
        image = self.render(effect, *FRONT, "--layer", "child")
        self.assertEqual(image.getbbox(), (51, 36, 69, 54))
        self.assertEqual(image.getpixel((60, 45)), (0, round(srgb(0.5)), 0))
        image = self.render(effect, *FRONT, "--layer", 0)
        self.assertEqual(image.getpixel((60, 45)), (round(srgb(0.5)), 0, 0))

    def test_unknown_layer_is_told_the_names(self) -> None:
        effect = self.effect(burst(1, name="a"), burst(1))
        result = self.ringfx("render", effect, "--layer", "b", "-o", "out.png", status=1)
        self.assertIn('--layer names "b", but its layers are "a", "1"', result.stderr)


class Sheet(CommandTest):
    def test_moments_lie_in_rows_with_labels_and_share_one_camera(self) -> None:
        effect = self.effect(square([0.5, 0, 0, 1], velocity={"direction": [1, 0, 0], "speed": 8}))
        arguments = ("--times", "0.25,0.5,0.75,1", "--fps", 4, "--size", "120x60", "-o", "out.png")
        self.ringfx("render", effect, *arguments)
        sheet = self.picture("out.png")
        self.assertEqual(sheet.size, (242, 122))
        cells = [sheet.crop((x, y, x + 120, y + 60)) for y in (0, 62) for x in (0, 122)]
        lefts = [(cell.crop((0, 20, 120, 60)).getbbox() or (0,))[0] for cell in cells]
        self.assertTrue(0 < lefts[0] < 20 and lefts[-1] > 85, lefts)
        for before, after in zip(lefts, lefts[1:]):
            self.assertAlmostEqual(after - before, (lefts[-1] - lefts[0]) / 3, delta=1)
        self.assertEqual(len({cell.getchannel("G").tobytes() for cell in cells}), 4)

    def test_wrong_usage_is_refused(self) -> None:
        for arguments, words in (
            (("--times", "0.2,0.1"), "rising numbers"),
            (("--times", "0.2,"), "rising numbers"),
            (("--times", ",".join(map(str, range(65)))), "up to 64"),
            (("--times", "1", "--time", "1"), "cannot go with --time"),
            (("--times", "1", "--sequence"), "cannot go with --sequence"),
            (("--background", "#12345"), "scene, '#rrggbb'"),
            (("--layer", ""), "needs a name"),
        ):
            result = self.ringfx("render", "e.json", "-o", "out.png", *arguments, status=2)
            self.assertIn(words, result.stderr)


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

    def test_framing_allows_for_the_near_edge_of_a_level_quad(self) -> None:
        self.assert_well_framed(self.render(self.effect(square(WHITE, size=40, facing="plane"))))

    def test_framing_finds_a_wide_mesh_around_a_flash(self) -> None:
        ring = burst(1, mesh="ring", blend="opaque", size=60)
        self.assert_well_framed(self.render(self.effect(ring, square(WHITE, size=0.3))))

    def test_framing_over_a_background_allows_for_what_is_black(self) -> None:
        effect = self.effect(square([0, 0, 0, 1], size=30, blend="alpha"))
        image = self.render(effect, "--background", "1,1,1")
        self.assert_well_framed(image.point(lambda value: 255 * (value < 99)))

    def test_2d_has_no_perspective(self) -> None:
        near = square(WHITE, size=2, offset=[2, 0, 3])
        far = square(WHITE, size=2, offset=[-2, 0, -3])
        effect = self.effect(near, far)
        self.assertEqual(self.render(effect, *FRONT, "--2d").getbbox(), (33, 36, 87, 54))
        image = self.render(effect, "--2d")
        self.assert_well_framed(image)
        self.assertEqual(*(image.crop((x, 0, x + 60, 90)).getbbox()[1::2] for x in (0, 60)))

    def test_mesh_file_is_drawn(self) -> None:
        corners = [[-2, 0, 0], [2, 0, 0], [0, 2, 0]]
        (self.folder / "wedge.json").write_text(json.dumps({"positions": corners}))
        effect = self.effect(burst(1, mesh={"file": "wedge.json"}, blend="opaque", size=1, facing="plane"))
        image = self.render(effect, *FRONT)
        self.assertAlmostEqual(image.getchannel("R").histogram()[0], 120 * 90 - 4 * 81, delta=20)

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
