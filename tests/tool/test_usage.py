"""The command line, which is judged before any GL context is made."""

import re

from command import ROOT, CommandTest

COMMANDS = ("view", "render", "simulate", "check", "format", "import", "info")


class Usage(CommandTest):
    def test_version_is_the_projects(self) -> None:
        version = self.ringfx("--version").stdout.removeprefix("ringfx ").strip()
        self.assertIn(f"project(ringfx VERSION {version} ", (ROOT / "CMakeLists.txt").read_text())

    def test_help_names_every_command(self) -> None:
        text = self.ringfx("--help").stdout
        for command in COMMANDS:
            self.assertRegex(text, rf"\n  {command} ")

    def test_help_of_a_command_has_only_its_options(self) -> None:
        text = self.ringfx("simulate", "-h").stdout
        self.assertIn("--dump OUT.csv", text)
        self.assertNotIn("--eye", text)

    def test_manual_has_exactly_the_options_of_the_help(self) -> None:
        texts = [self.ringfx(*words, "--help").stdout for words in [[], *zip(COMMANDS)]]
        manual = (ROOT / "docs/command.md").read_text(encoding="utf-8")
        option = re.compile(r"--[a-z]+")
        self.assertEqual(set(option.findall(manual)), set(option.findall("".join(texts))))

    def test_wrong_usage_is_status_2_with_the_reason(self) -> None:
        cases = {
            "": "Usage:",
            "draw e.json": "unknown command 'draw'",
            "simulate": "needs an effect file",
            "check": "needs an effect file",
            "simulate a.json b.json": "unexpected argument 'b.json'",
            "info e.json": "unexpected argument 'e.json'",
            "render e.json": "needs -o",
            "format e.json": "needs -o OUT.json",
            "render e.json -o": "-o needs a value",
            "render e.json --output=": "needs a path",
            "simulate e.json --tim 1": "unknown option '--tim'",
            "simulate e.json --eye 1,2,3": "another command",
            "simulate e.json --debug=1": "takes no value",
            "simulate e.json --time 1e6 --fps 1e6": "steps",
            "render e.json -o x.png --eye 1,2,3 --target 1,2,3": "same point",
            "render e.json -o x.png --sequence --time 0": "at least one frame",
        }
        for line, reason in cases.items():
            with self.subTest(line):
                result = self.ringfx(*line.split(), status=2)
                self.assertIn(reason, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_bad_values_are_quoted_back(self) -> None:
        cases = {
            "--time": ["-1", "nan", "inf", "1s", "1,5", "", " 1", "0x10", "1e999", "1e"],
            "--fps": ["0", "-60"],
            "--capacity": ["0", "-1", "1.5", "4294967296"],
            "--budget": ["-1", "many"],
            "--instances": ["0", "131073"],
            "--seed": ["4294967296"],
            "--move": ["1,2", "1,2,3,4", "1,,3", "1,2,nan", "1,2,3,"],
            "--size": ["640", "0x0", "640x", "640x-1", "1.5x2", "99999x1"],
            "--fov": ["0", "180"],
        }
        for option, values in cases.items():
            for value in values:
                with self.subTest(option=option, value=value):
                    result = self.ringfx("render", "e.json", "-o", "x.png", option, value, status=2)
                    self.assertRegex(result.stderr, f"{option} needs .* not '{re.escape(value)}'")
        self.assertEqual(self.files(), [])

    def test_full_standard_output_is_a_failure(self) -> None:
        with open("/dev/full", "wb") as full:
            self.assertIn("standard output", self.ringfx("--help", status=1, stdout=full).stderr)

    def test_view_without_a_display_points_to_render(self) -> None:
        self.assertIn("ringfx render", self.ringfx("view", "e.json", status=1).stderr)
