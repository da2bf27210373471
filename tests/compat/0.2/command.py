"""The subcommands, flags, exit statuses and JSON keys that 0.2 adds, and the editor's flags.

RINGFX_COMMAND names the command. RINGFX_IMPORTERS is 1 if it was built with the importers, and
RINGFX_EDITOR names the editor if that was built.
"""

import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

EFFECT = """// A comment stays.
{"layers": [{"name": "dots",   "spawn": {"bursts": [{"count": 10}]}, "lifetime": 4}]}
"""
PICTURE = "--fps 4 --size 32x24 --eye 0,0,5"
FLAGS = "--2d --layer dots --overdraw --overdraw-budget 2 --half-resolution"
SCENE = """[gd_scene format=3]

[sub_resource type="ParticleProcessMaterial" id="1"]
gravity = Vector3(0, -4, 0)
turbulence_enabled = true

[node name="Level" type="Node3D"]

[node name="Torch" type="GPUParticles3D" parent="."]
process_material = SubResource("1")

[node name="Other" type="GPUParticles3D" parent="."]
process_material = SubResource("1")
"""

needs_importers = unittest.skipUnless(os.environ.get("RINGFX_IMPORTERS") == "1", "no importers")
needs_editor = unittest.skipUnless(os.environ.get("RINGFX_EDITOR"), "no editor")


class Command(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "dots.json").write_text(EFFECT)

    def ringfx(self, arguments, status=0, program="RINGFX_COMMAND"):
        result = subprocess.run(
            [os.environ[program], *arguments.split()],
            cwd=self.folder,
            env={key: value for key, value in os.environ.items() if "DISPLAY" not in key},
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout

    def test_help(self):
        for command in ("format", "import"):
            self.assertIn(command, self.ringfx("--help"))
            self.assertIn(command, self.ringfx(f"{command} --help"))

    def test_format(self):
        self.ringfx("format dots.json -o copy.json")
        (self.folder / "bad.json").write_text('{"layers": [{"drag": -1}]}')
        self.ringfx("format bad.json --output copy.json", status=1)
        self.assertEqual((self.folder / "copy.json").read_text(), EFFECT)
        self.ringfx("format --no-such-flag dots.json -o copy.json", status=2)

    def test_a_warning_does_not_fail_a_check(self):
        layer = {"spawn": {"rate": 1}, "shape": {"type": "box", "radius": 1}}
        (self.folder / "idle.json").write_text(json.dumps({"layers": [layer]}))
        self.assertIn("ok", self.ringfx("check idle.json"))

    def test_view_and_render_take_their_flags(self):
        # A missing file is status 1, which only a line without wrong usage can reach.
        for background in ("scene", "#3060c0", "0.1,0.2,0.3"):
            flags = f"{PICTURE} {FLAGS} --background {background}"
            self.ringfx(f"view missing.json {flags}", status=1)
            self.ringfx(f"render missing.json {flags} -o out.png", status=1)

    def test_contact_sheet(self):
        flags = f"{PICTURE} --2d --layer dots --background #3060c0"
        self.ringfx(f"render dots.json {flags} --times 0.25,0.5 -o sheet.png")
        width, height = struct.unpack(">II", (self.folder / "sheet.png").read_bytes()[16:24])
        self.assertGreaterEqual(width * height, 2 * 32 * 24)

    @needs_importers
    def test_import_of_a_scene(self):
        (self.folder / "level.tscn").write_text(SCENE)
        flags = "--only Torch --scale 0.5 --project . --json"
        report = json.loads(self.ringfx(f"import level.tscn {flags} -o torch.json"))
        self.assertLessEqual({"source", "format", "files", "warnings", "emitters"}, set(report))
        (emitter,) = report["emitters"]
        keys = {"name", "type", "layers", "exact", "approximated", "left_out"}
        self.assertLessEqual(keys, set(emitter))
        # What is approximated may become exact.
        for entry in emitter["approximated"] + emitter["left_out"]:
            self.assertLessEqual({"property", "note", "affects"}, set(entry))
            self.assertIn(entry["affects"], ("motion", "look"))
        self.ringfx("format torch.json -o torch.json")

    @needs_importers
    def test_import_of_a_model_and_exit_statuses(self):
        (self.folder / "face.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
        self.ringfx("import face.obj --output face.mesh.json")
        self.assertIn('"positions"', (self.folder / "face.mesh.json").read_text())
        self.ringfx("import missing.tscn -o out.json", status=1)
        self.ringfx("import --no-such-flag face.obj -o out.json", status=2)

    @needs_editor
    def test_editor(self):
        def editor(arguments, status=0):
            return self.ringfx(arguments, status, "RINGFX_EDITOR")

        self.assertRegex(editor("--version"), r"\d+\.\d+\.\d+")
        self.assertTrue(editor("-h"))
        self.assertTrue(editor("--size 1280x720 --scale 1.5 dots.json --help"))
        editor("--no-such-flag", status=2)


if __name__ == "__main__":
    unittest.main()
