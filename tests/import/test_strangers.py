"""Files that are wrong, odd or too much, and what an import may touch."""

import json

from PIL import Image
from sources import ImportTest, godot, node, outer, section, system, unity

SCENE = godot(4, node("P", "CPUParticles2D"))


class Strangers(ImportTest):
    def test_a_file_of_another_kind_is_named(self):
        for name, content, words in (
            ("a.scn", b"RSRC\0\0", "binary Godot"),
            ("a.prefab", b"\0\0\1\0", "Force Text"),
            ("a.vfx", unity((114, 1, {})), "VFX Graph"),
            ("b.prefab", unity((2083052967, 1, {})), "VFX Graph"),
            ("a.tscn", godot(4, node("N", "Node")), "no particle emitter"),
            ("b.tscn", SCENE.encode("utf-16"), "UTF-16"),
            ("c.tscn", SCENE + "amount = Vector2(1,", "line 4"),
            ("c.prefab", unity() + "--- !u!1 &1\nA:\n  b: [\n", "not valid YAML"),
            ("a.obj", "v 0 0 0", "a.obj: it"),
        ):
            with self.subTest(name):
                self.refused(self.write(name, content), words)

    def test_what_is_past_a_limit_is_refused(self):
        self.refused(self.write("deep.tscn", SCENE + "a = " + "[" * 100000), "64 deep")
        self.refused(self.write("deep.prefab", unity() + "--- !u!1 &1\nA: " + "[" * 100000), "64 deep")
        many = [node(f"P{i}", "CPUParticles2D", ".") for i in range(65)]
        self.refused(self.write("many.tscn", godot(4, node("R", "Node"), *many)), "--only")
        for level in range(9):
            uses = [section(f'node name="N{i}" parent="." instance=ExtResource(1)') for i in range(9)]
            self.write(f"{level}.tscn", godot(4, outer(1, "PackedScene", f"{level + 1}.tscn"), node("R", "Node"), *uses))
        self.refused("0.tscn", "nodes")
        self.write("1.tscn", (self.folder / "0.tscn").read_text())
        self.refused("0.tscn", "circle")

    def test_a_mark_and_windows_line_ends_change_nothing(self):
        for name, text in (("a.tscn", SCENE), ("a.prefab", unity(*system(10, "S")))):
            clean = self.imported(self.write(name, text))
            self.assertEqual(self.imported(self.write(name, "\ufeff" + text.replace("\n", "\r\n"))), clean)
            self.assertEqual(self.imported(self.write(name, text.replace("\n", "\r"))), clean)

    def test_names_stay_text(self):
        name = 'é", "drag": 9, \\ %s' + "ü" * 40
        (layer,) = self.imported(self.write("a.prefab", unity(*system(10, name)))).values()
        self.assertTrue(name.startswith(layer["name"]) and len(layer["name"]) > 30)
        self.assertNotIn("drag", layer)

    def test_nothing_outside_the_project_is_read(self):
        Image.new("RGB", (2, 2)).save(self.folder / "private.png")
        self.write("game/project.godot", "")
        (self.folder / "game/link.png").symlink_to("../private.png")
        for path in ("res://../private.png", "res://link.png", self.folder / "private.png"):
            scene = godot(4, outer(1, "Texture2D", path), node("P", "CPUParticles2D", texture="ExtResource(1)"))
            self.assertNotIn("texture", self.imported(self.write("game/a.tscn", scene))["P"])
            self.assertIn("outside the project", self.report["warnings"][0])

    def test_no_file_but_the_output_is_replaced(self):
        Image.new("RGB", (2, 2)).save(self.folder / "a.png")
        self.write("out-a.png", "mine")
        self.write("a.tscn", godot(4, outer(1, "Texture2D", "a.png"), node("P", "CPUParticles2D", texture="ExtResource(1)")))
        for _ in range(2):
            self.assertEqual(self.imported("a.tscn")["P"]["texture"], "out-a-2.png")
        self.assertEqual((self.folder / "out-a.png").read_text(), "mine")
        self.assertIn(".json", self.ringfx("import", "a.tscn", "-o", "a.tscn", status=1).stderr)

    def test_a_model_becomes_a_mesh_file(self):
        self.ringfx("import", self.write("a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n"), "-o", "a.json", "--scale", 2)
        mesh = json.loads((self.folder / "a.json").read_text())
        self.assertEqual((max(mesh["positions"]), len(mesh["indices"])), (2, 6))
