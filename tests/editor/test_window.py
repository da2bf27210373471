"""Uses the editor as an artist would, with only the mouse and keys, in a real window."""

import json
import os
import signal
from unittest import mock

from command import RINGFX, CommandTest
from desktop import BLUE, PATIENCE_SECONDS, RED, Window, area_of

EDITOR = os.environ.get("RINGFX_EDITOR", "ringfx-editor")
VIEWPORT = (312, 57, 862, 462)


class Editor(Window):
    def __init__(self, test, *arguments):
        command = [EDITOR, "--size", "1280x720", "--scale", "1", *arguments]
        with mock.patch.dict(os.environ, XDG_STATE_HOME=str(test.folder / "state")):
            super().__init__(test, command, "ringfx editor", test.folder)
        self.press("space")

    def type(self, *values):
        """Each into a field of its own, and then Enter."""
        self.xdotool("type", "--", "\t".join(map(str, values)))
        self.press("Return")

    def set(self, search, *values):
        self.press("ctrl+f")
        self.type(search)
        if values:
            self.type(*values)

    def add_layer(self, name):
        self.press("ctrl+l")
        self.type(name)

    def drag(self, start, end):
        self.point(*start, "mousedown", 1)
        self.point((start[0] + end[0]) // 2, (start[1] + end[1]) // 2)
        self.point(*end, "mouseup", 1)

    def wait_for_title(self, title):
        self.wait_for(title, lambda: self.title() == f"{title} - ringfx editor")

    def wait_for_color(self, channel):
        self.wait_to_see("the effect", lambda image: area_of(image.crop(VIEWPORT), channel) > 2500)

    def save_as(self, name):
        self.press("ctrl+s")
        self.type(name)
        self.wait_for_title(f"{name}.json")

    def wait_for_end(self):
        self.test.assertEqual(self.process.wait(PATIENCE_SECONDS), 0, self.errors())


class EditorWindow(CommandTest):
    def layers(self, name):
        return json.loads((self.folder / name).read_text())["layers"]

    def view(self, name, channel):
        viewer = Window(self, [RINGFX, "view", name, "--size", "320x240"], "ringfx", self.folder)
        viewer.press("h")
        viewer.wait_to_see(name, lambda image: area_of(image, channel) > 400)
        viewer.quit()

    def make_campfire(self, editor):
        editor.press("F2")
        editor.type("flames")
        editor.set("prewarm", 1)
        editor.set("shape type", "disc")
        editor.set("radius", "0,25")
        editor.set("lifetime", 0.6, 1)
        editor.set("speed", 0.2, 0.5)
        editor.set("gravity", 0, 1, 0)
        editor.set("size", 0.4, 0.6)
        editor.set("aspect", 1.9)
        editor.set("opacity over life", "in and out")
        editor.set("texture", "flame")
        editor.set("fps", 20)
        editor.set("color", "#FFE0C0", 2)
        editor.wait_for_color(RED)

        editor.add_layer("embers")
        editor.set("size", 0.02)
        editor.set("color over life", "fire")
        # The first match lies under the search field.
        editor.set("rate")
        editor.press("Escape")
        editor.drag((1130, 67), (1230, 67))
        editor.save_as("campfire")

    def make_slash(self, editor):
        editor.press("ctrl+n")
        editor.wait_for_title("Untitled")
        editor.press("space")
        editor.set("rate", 0)
        editor.set("bursts")
        editor.set("count", 1)
        editor.set("spread", 0)
        editor.set("speed", 0)
        editor.set("lifetime", 0.5)
        editor.set("size", 3)
        editor.set("mesh", "crescent")
        editor.set("spin by axis degrees z", 1200)
        editor.set("spin over life", "fast fall")
        editor.set("color over life", "ice")
        # Scrubbing on the ruler, and then a camera for what is there.
        editor.drag((200, 540), (400, 540))
        editor.press("shift+f")
        editor.wait_for_color(BLUE)
        editor.save_as("slash")

    def test_campfire_and_sword_slash_are_made_from_nothing_and_play(self):
        editor = Editor(self)
        self.make_campfire(editor)
        self.make_slash(editor)
        editor.press("ctrl+q")
        editor.wait_for_end()

        flames, embers = self.layers("campfire.json")
        self.assertEqual(flames["shape"], {"type": "disc", "radius": 0.25})
        self.assertEqual(flames["flipbook"], {"columns": 4, "rows": 4, "fps": 20})
        self.assertEqual((embers["name"], embers["size"]), ("embers", 0.02))
        self.assertGreater(embers["spawn"]["rate"], 25)
        self.assertEqual(self.layers("slash.json")[0]["mesh"], {"file": "meshes/crescent.mesh.json"})
        self.view("campfire.json", RED)
        self.view("slash.json", BLUE)

    def test_changes_are_marked_come_back_after_a_kill_and_are_asked_about(self):
        path = self.folder / "e.json"
        text = '// mine\n{"layers": [{"spawn": {"rate": %d}}]}\n'
        path.write_text(text % 5)
        editor = Editor(self, "e.json")
        editor.set("rate", 6)
        editor.wait_for_title("*e.json")
        editor.press("ctrl+z")
        editor.wait_for_title("e.json")
        editor.press("ctrl+y")
        editor.wait_for_title("*e.json")
        editor.process.send_signal(signal.SIGKILL)
        editor.process.wait()
        self.assertEqual(path.read_text(), text % 5)

        editor = Editor(self, "e.json")
        editor.wait_for_title("*e.json")
        editor.press("ctrl+q", "Escape", "ctrl+q", "Return")
        editor.wait_for_end()
        self.assertEqual(path.read_text(), text % 6)
        self.assertEqual(os.listdir(self.folder / "state/ringfx/unsaved"), [])

    def test_typing_changes_only_what_was_typed(self):
        path = self.folder / "e.json"
        text = '// hot \U0001f525 \udce9\r\n{"layers": [{"spawn": {"rate": 20}, "drag": %d}]}'
        path.write_bytes((text % 1).encode(errors="surrogateescape"))
        editor = Editor(self, "e.json")
        editor.set("rate", 20)
        editor.set("drag")
        editor.press("7", "Escape")
        editor.point(180, 490, "click", 1)
        editor.point(600, 600, "click", 1)
        editor.press("ctrl+End", "Left", "Left", "Left", "BackSpace", "3")
        editor.wait_for_title("*e.json")
        editor.press("ctrl+s", "ctrl+q")
        editor.wait_for_end()
        self.assertEqual(path.read_bytes(), (text % 3).encode(errors="surrogateescape"))
