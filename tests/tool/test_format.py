"""format, which reads a file and writes it back with no GL."""

import os
import resource
import signal
from unittest import mock

from command import ROOT, CommandTest, burst

UNTIDY = (
    b'\xef\xbb\xbf// r\xc3\xa9\r\n{"layers":[{"size":1.50, /* a */\r\n\t"mesh":{"host":"rock"},"blend":"opaque",'
    b'"spawn":{"rate":1},"color":["#F80","#ff8800"],},]}'
)


def limit_file_size() -> None:
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))


class Format(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "é.json").write_bytes(UNTIDY)

    def test_every_byte_is_kept_with_no_driver(self) -> None:
        with mock.patch.dict(os.environ, __EGL_VENDOR_LIBRARY_FILENAMES=str(self.folder / "none")):
            result = self.ringfx("format", "é.json", "-o", "out.json")
        self.assertEqual(result.stdout + result.stderr, "")
        self.assertEqual((self.folder / "out.json").read_bytes(), UNTIDY)

    def test_the_gallery_comes_back_as_it_is(self) -> None:
        effects = list((ROOT / "effects").glob("*.json"))
        self.assertGreater(len(effects), 10)
        for effect in effects:
            self.ringfx("format", effect, "-o", "out.json")
            self.assertEqual((self.folder / "out.json").read_bytes(), effect.read_bytes())

    def test_output_may_be_the_input(self) -> None:
        self.ringfx("format", "é.json", "-o", "é.json")
        self.assertEqual(self.files(), ["é.json"])
        self.assertEqual((self.folder / "é.json").read_bytes(), UNTIDY)

    def test_failures_leave_the_old_output_whole(self) -> None:
        (self.folder / "out.json").write_text("old")
        bad = self.effect(burst(1, loop=True))
        self.assertIn("layers[0].duration", self.ringfx("format", bad, "-o", "out.json", status=1).stderr)
        full = self.ringfx("format", "é.json", "-o", "out.json", status=1, preexec_fn=limit_file_size)
        self.assertIn("out.json: the file cannot be written", full.stderr)
        self.assertEqual((self.folder / "out.json").read_text(), "old")
        self.assertEqual(self.files(), [bad, "out.json", "é.json"])

    def test_paths_that_lead_nowhere_from_the_output_get_a_note(self) -> None:
        (self.folder / "a.glsl").write_text("code")
        (self.folder / "sub").mkdir()
        effect = self.effect(burst(1, glsl={"file": "a.glsl"}))
        self.assertEqual(self.ringfx("format", effect, "-o", "out.json").stderr, "")
        self.assertIn('"sub/a.glsl" does not exist', self.ringfx("format", effect, "-o", "sub/out.json").stderr)
        self.assertIn('"file": "a.glsl"', (self.folder / "sub/out.json").read_text())

    def test_a_file_that_the_effect_reads_is_not_overwritten(self) -> None:
        (self.folder / "a.glsl").write_text("code")
        self.ringfx("format", self.effect(burst(1, glsl={"file": "a.glsl"})), "-o", "./a.glsl", status=1)
        self.assertEqual((self.folder / "a.glsl").read_text(), "code")
