"""check and info, and what becomes of files when something goes wrong."""

import json
import resource
import signal

from command import CommandTest, burst


def limit_file_size() -> None:
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2 << 20, 2 << 20))


class Check(CommandTest):
    def test_every_file_is_reported(self) -> None:
        (self.folder / "broken.glsl").write_text("void ringfx_update(float dt) {\n    nonsense();\n}\n")
        names = [
            self.effect(burst(1, lifetim=1), name="typo.json"),
            "missing.json",
            self.effect(burst(1, glsl={"file": "broken.glsl"}), name="shader.json"),
            self.effect(burst(40), burst(2), name="good.json"),
        ]
        result = self.ringfx("check", *names, status=1)
        *failures, success = result.stdout.splitlines()
        self.assertEqual(failures, [f"{name}: FAILED" for name in names[:3]])
        self.assertRegex(success, "^good.json: ok: 2 layers, about 42 particles")
        for reason in ("typo.json.*lifetime", "missing.json", "broken.glsl:2"):
            self.assertRegex(result.stderr, reason)

    def test_every_fault_is_listed_with_its_layer(self) -> None:
        effect = self.effect(
            burst(1, name="fire", drag=-1, loop=True, glsl={"source": "void ringfx_spawn() { one(); }"}),
            burst(1, name="smoke", texture="missing.png", glsl={"source": "void ringfx_spawn() { two(); }"}),
        )
        lines = self.ringfx("check", effect, status=1).stderr.splitlines()
        expected = ["drag.*fire", "missing.png.*smoke", "duration.*fire", "one.*fire", "two.*smoke"]
        self.assertEqual(len(lines), len(expected), lines)
        for line, pattern in zip(lines, expected):
            self.assertRegex(line, pattern)

    def test_each_layers_glsl_error_is_listed_once(self) -> None:
        layers = [burst(1, glsl={"source": f"void ringfx_spawn() {{ call_{i}(); }}"}) for i in range(2)]
        lines = self.ringfx("check", self.effect(*layers), status=1).stderr.splitlines()
        self.assertEqual([f"call_{i}" in line for i, line in enumerate(lines)], [True, True], lines)

    def test_warnings_change_no_verdict(self) -> None:
        result = self.ringfx("check", self.effect({"name": "idle"}, burst(1, stretch=1)))
        self.assertRegex(result.stdout, "^effect.json: ok[^\n]*\n$")
        self.assertRegex(result.stderr, "warning: .*ringfx_emitter_burst.*idle.*\n.*warning: .*stretch")

    def test_resources_of_a_host_get_stand_ins(self) -> None:
        effect = self.effect(
            burst(1, texture={"host": "flame"}),
            burst(1, mesh={"host": "rock"}, blend="opaque"),
            burst(1, forces=[{"type": "field", "field": {"host": "flow"}, "size": [1, 1, 1]}]),
        )
        notes = self.ringfx("check", effect).stderr
        for name in ('texture "flame"', 'mesh "rock"', 'field "flow"'):
            self.assertIn(name, notes)


class EmptyPicture(CommandTest):
    def warnings(self, *arguments: object) -> str:
        return self.ringfx("render", *arguments, "--fps", 10, "--size", "16x16", "-o", "out.png").stderr

    def test_render_says_why_nothing_is_alive(self) -> None:
        effect = self.effect(burst(1, delay=0.15, lifetime=0.2))
        self.assertRegex(self.warnings(effect, "--time", 0.1), "warning: no particle is alive at 0.1 s.*born")
        self.assertEqual(self.warnings(effect, "--time", 0.2), "")
        self.assertRegex(self.warnings(effect, "--time", 0.2, "--budget", 0), "warning: .*dropped")
        self.assertRegex(self.warnings(effect, "--time", 0.5), "warning: .*died")
        self.assertEqual(self.warnings(effect, "--time", 0.5, "--sequence"), "")


class Info(CommandTest):
    def test_driver_passes_the_self_test(self) -> None:
        lines = self.ringfx("info").stdout.splitlines()
        facts = {key: value.strip() for key, value in (line.split(":", 1) for line in lines)}
        self.assertRegex(facts["OpenGL"], r"^4\.[56]")
        self.assertGreaterEqual(int(facts["largest capacity"].split()[0]), 8_388_608)
        self.assertEqual([facts[key] for key in facts if "self-test" in key], 3 * ["passed"])


class Outputs(CommandTest):
    def test_bad_effect_leaves_old_outputs(self) -> None:
        effect = self.effect(burst(1, lifetime=-1))
        old = self.folder / "old"
        old.write_text("precious")
        for command, option in (("render", "-o"), ("simulate", "--dump")):
            result = self.ringfx(command, effect, option, "old", status=1)
            self.assertIn("layers[0].lifetime", result.stderr)
            self.assertEqual((result.stdout, old.read_text()), ("", "precious"))
        self.assertEqual(self.files(), [effect, "old"])

    def test_failed_write_leaves_the_old_output(self) -> None:
        effect = self.effect(burst(30_000, name="x" * 60, velocity={"speed": [1, 2]}))
        old = self.folder / "old.csv"
        old.write_text("precious")
        arguments = ("simulate", effect, "--time", 0.02, "--dump", old)
        result = self.ringfx(*arguments, status=1, preexec_fn=limit_file_size)
        self.assertIn("cannot write", result.stderr)
        self.assertEqual((result.stdout, old.read_text()), ("", "precious"))
        self.assertEqual(self.files(), [effect, "old.csv"])

    def test_unwritable_output_is_refused_before_the_run(self) -> None:
        effect = self.effect(burst(1))
        (self.folder / "folder").mkdir()
        for path in ("nowhere/out.png", "folder"):
            result = self.ringfx("render", effect, "--time", 1e6, "-o", path, status=1)
            self.assertIn(f"cannot write {path}", result.stderr)

    def test_effect_file_is_never_the_output(self) -> None:
        effect = self.effect(burst(1))
        self.ringfx("simulate", effect, "--dump", f"./{effect}", status=1)
        self.assertEqual(json.loads((self.folder / effect).read_text())["layers"], [burst(1)])

    def test_replacing_keeps_a_link_and_the_permissions(self) -> None:
        real, link = self.folder / "real.csv", self.folder / "dump.csv"
        real.touch(0o600)
        link.symlink_to(real)
        self.assertEqual(len(self.dump(self.effect(burst(2)), "--time", 0.02)), 2)
        self.assertTrue(link.is_symlink())
        self.assertEqual(real.stat().st_mode & 0o777, 0o600)

    def test_pipe_is_written_directly(self) -> None:
        result = self.ringfx("simulate", self.effect(burst(1)), "--dump", "/dev/stdout")
        self.assertRegex(result.stdout, r"^layer,x,.*\n0,0,0,0,.*\n\{")
