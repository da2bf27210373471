import re

from command import RINGFX, CommandTest, burst, square
from desktop import BLUE, GREEN, PATIENCE_SECONDS, RED, Window, area_of, mask_of
from PIL import Image

# At 90 degrees, the 300 rows of the window span 10 units at the origin.
FRONT = ("--eye", "0,0,5", "--fov", "90")


class View(CommandTest):
    def view(self, *arguments: str) -> Window:
        command = [RINGFX, "view", "--size", "400x300", "--fps", "20", *arguments]
        return Window(self, command, " - ringfx$", self.folder)

    def wait_for_title(self, window: Window, pattern: str) -> "re.Match[str]":
        return window.wait_for(f"title {pattern}", lambda: re.search(pattern, window.title()))

    def test_saving_reloads_and_a_bad_save_plays_on(self) -> None:
        def show(color: list[float], **fields: object) -> None:
            self.effect(square(color, size=2, offset=[0, -3, 0], **fields))

        show([0, 1, 0, 1])
        window = self.view("effect.json", *FRONT)
        window.wait_to_see("a green square", lambda image: area_of(image, GREEN) == 60 * 60)

        show([0, 0, 1, 1], colour=1)
        image = window.wait_to_see("the reason in red", lambda image: area_of(image, RED) > 100)
        self.assertEqual(area_of(image, GREEN), 60 * 60)
        self.assertIn("colour", window.errors())
        self.wait_for_title(window, "not reloaded")

        # The effect names an image that is not there yet, and is then written twice.
        show([1, 1, 1, 1], texture="sprite.png")
        window.wait_for("the missing image's name", lambda: "sprite.png" in window.errors())
        for color, channel in (("blue", BLUE), ("lime", GREEN)):
            Image.new("RGB", (4, 4), color).save(self.folder / "sprite.png")
            image = window.wait_to_see(color, lambda image, c=channel: area_of(image, c) > 3000)
            self.assertEqual(area_of(image, RED), 0)
        window.quit()

    def test_one_layer_over_a_background_is_reloaded_alone(self) -> None:
        def show(size: int) -> None:
            wanted = square([0, 1, 0, 1], name="wanted", size=size, offset=[0, -3, 0], blend="alpha")
            self.effect(square([1, 0, 0, 1], size=9, blend="opaque"), wanted)

        show(2)
        window = self.view("effect.json", *FRONT, "--2d", "--layer", "wanted", "--background", "0,0,1")
        image = window.wait_to_see("a green square", lambda image: area_of(image, GREEN) == 60 * 60)
        self.assertGreater(area_of(image, BLUE), 400 * 100)
        show(1)
        image = window.wait_to_see("a smaller one", lambda image: area_of(image, GREEN) == 30 * 30)
        self.assertEqual(area_of(image, RED), 0)
        window.quit()

    def test_pause_step_and_restart(self) -> None:
        window = self.view(self.effect(burst(77)), *FRONT)
        window.press("space", "r")
        self.wait_for_title(window, r"paused at 0\.000 s")
        window.press("Right", "Right", "Right")
        self.wait_for_title(window, r"paused at 0\.150 s, 77 alive")
        window.press("space")
        self.wait_for_title(window, "^effect.json - ringfx$")
        window.quit()

    def test_mouse_moves_the_camera_and_text_can_be_hidden(self) -> None:
        def box(image: Image.Image) -> tuple[int, int, int, int]:
            return mask_of(image, GREEN).getbbox() or (0, 0, 0, 0)

        window = self.view(self.effect(square([0, 1, 0, 1], size=2, offset=[3, -2, 0])), *FRONT)
        image = window.wait_to_see("a square", lambda image: box(image) == (260, 180, 320, 240))
        self.assertIsNotNone(image.crop((0, 0, 200, 60)).getbbox())
        window.press("h")
        window.wait_to_see("only the square", lambda image: image.getbbox() == box(image))

        window.point(5, 150, "mousedown", 1)
        window.point(395, 150, "mouseup", 1)
        window.wait_to_see("its other side", lambda image: 0 < box(image)[2] < 200)
        window.point(200, 150, "click", "--repeat", 5, "--delay", 1, 5)
        far = box(window.wait_to_see("it far off", lambda image: 0 < area_of(image, GREEN) < 1000))
        window.point(200, 150, "mousedown", 3)
        window.point(300, 150, "mouseup", 3)
        window.wait_to_see("it slide", lambda image: abs(box(image)[0] - far[0] - 100) < 10)
        window.press("f")
        window.wait_to_see("it back", lambda image: box(image) == (260, 180, 320, 240))
        window.xdotool("windowsize", window.find(), 200, 150)
        window.wait_to_see("it resized", lambda image: box(image) == (130, 90, 160, 120))
        window.quit()

    def test_f_frames_what_is_alive_now(self) -> None:
        window = self.view(self.effect(square([0, 1, 0, 1], size=8)))
        window.press("h")
        window.wait_to_see("it framed", lambda image: area_of(image, GREEN) > 200 * 200)
        self.effect(square([0, 1, 0, 1], size=1))
        window.wait_to_see("it shrink", lambda image: 0 < area_of(image, GREEN) < 40 * 40)
        window.press("f")
        window.wait_to_see("it framed again", lambda image: area_of(image, GREEN) > 200 * 200)
        window.quit()

    def test_finished_effect_is_framed_and_plays_again(self) -> None:
        window = self.view(self.effect(square([0, 1, 0, 1], lifetime=1, offset=[50, 0, 0])))
        window.wait_to_see("the square", lambda image: area_of(image, GREEN) > 150 * 150)
        window.wait_to_see("its end", lambda image: area_of(image, GREEN) == 0)
        window.wait_to_see("its return", lambda image: area_of(image, GREEN) > 150 * 150)
        window.quit()

    def test_pool_grows_with_a_reloaded_effect(self) -> None:
        window = self.view(self.effect(burst(1)), *FRONT)
        window.find()
        self.effect(burst(70_000, sprite="none", events={"death": True}))
        window.wait_for("a reload", lambda: "reloaded" in window.errors())
        window.press("space", "r")

        def step_shows_all() -> bool:
            window.press("Right")
            return "70000 alive" in window.title()

        window.wait_for("all alive", step_shows_all)
        window.quit()

    def test_time_closes_the_window_and_a_bad_file_fails(self) -> None:
        for effect, status in ((self.effect(burst(1)), 0), ("missing.json", 1)):
            window = self.view(effect, "--time", "0.2")
            self.assertEqual(window.process.wait(PATIENCE_SECONDS), status, window.errors())
