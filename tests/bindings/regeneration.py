"""The generator, on a copy of the checkout whose headers have grown."""

import json
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
GENERATED = ["ringfx_api.json", "include/ringfx/ringfx.hpp", "bindings/python/ringfx/raw.py",
             "bindings/python/ringfx/_owners.py", "bindings/rust/src/sys.rs", "bindings/rust/src/owners.rs"]
ADDED = """
#define RINGFX_MAX_NOTES (2 * RINGFX_MAX_DRIVES) /* in a layer */

/* A remark, as <ringfx/file.h> reads it. */
typedef struct ringfx_note {
    const char *in; /* a keyword of both languages */
    const ringfx_curve_key *keys;
    uint32_t key_count;
    ringfx_blend blend;
} ringfx_note;

/* Counts them. filter may be NULL. */
RINGFX_API ringfx_result ringfx_document_count_notes(const ringfx_document *document, const char *filter,
                                                     const ringfx_note *like, uint32_t *count);

/* NULL if there is none. */
RINGFX_API const ringfx_property *ringfx_note_property(const ringfx_property_group *group, const char *name);
"""


class Regeneration(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ("include", "bindings", "scripts"):
            shutil.copytree(CHECKOUT / folder, self.root / folder, ignore=shutil.ignore_patterns("target", "build"))
        for file in ("ringfx_api.json", ".clang-format"):
            shutil.copy(CHECKOUT / file, self.root)

    def edit(self, file, old, new):
        text = (self.root / file).read_text()
        self.assertIn(old, text)
        (self.root / file).write_text(text.replace(old, new))

    def run_there(self, *command, succeeds=True):
        done = subprocess.run(command, cwd=self.root, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(done.returncode == 0, succeeds, done.stdout)
        return done.stdout

    def test_new_declarations_need_only_a_regeneration(self):
        self.edit("include/ringfx/document.h", "RINGFX_END", ADDED + "RINGFX_END")
        self.edit("include/ringfx/effect.h", "} ringfx_layer_desc;", "float lift; } ringfx_layer_desc;")
        stale = self.run_there("scripts/bindings", "--check", succeeds=False)
        self.run_there("scripts/bindings")
        for file in GENERATED:
            self.assertIn(f"{file} is stale", stale)
            self.assertIn("count_notes", (self.root / file).read_text())
        for file in ("bindings/python/ringfx/_types.py", "bindings/rust/src/types.rs"):
            self.assertRegex((self.root / file).read_text(), "lift: (float|f32)")

        api = json.loads((self.root / "ringfx_api.json").read_text())
        described = {each["name"]: each for kind in ("constants", "structs", "functions") for each in api[kind]}
        self.assertEqual([described["RINGFX_MAX_NOTES"][key] for key in ("value", "comment")], [16, "in a layer"])
        self.assertEqual(described["ringfx_note"]["comment"], "A remark, as <ringfx/file.h> reads it.")
        self.assertEqual([field.get("comment") for field in described["ringfx_note"]["fields"]],
                         ["a keyword of both languages", None, None, None])
        self.assertEqual(described["ringfx_document_count_notes"]["comment"], "Counts them. filter may be NULL.")
        owners = (self.root / "bindings/rust/src/owners.rs").read_text()
        self.assertIn("filter: Option<&CStr>", owners)
        self.assertIn("Result<Option<&'static Property<'static>>>", owners)

        self.run_there("flake8", "--max-line-length=120", "bindings/python/ringfx/_types.py",
                       "bindings/python/ringfx/_owners.py")
        self.run_there("clang++", "-fsyntax-only", "-Werror", "-Iinclude", "include/ringfx/ringfx.hpp")
        self.run_there("rustc", "--edition=2021", "--crate-type=lib", "--emit=metadata", "-Dwarnings",
                       "bindings/rust/src/lib.rs")

    def test_an_edit_to_a_generated_file_is_noticed(self):
        self.edit("bindings/rust/src/sys.rs", "dt: f32", "dt: f64")
        self.assertEqual(self.run_there("scripts/bindings", "--check", succeeds=False),
                         "bindings/rust/src/sys.rs is stale; run scripts/bindings\n")

    def test_a_function_that_fits_no_rule_is_named(self):
        self.edit("include/ringfx/world.h", "RINGFX_END",
                  "RINGFX_API void ringfx_world_peek(ringfx_world *world, float *out, uint32_t count);\nRINGFX_END")
        self.assertIn("ringfx_world_peek: no rule says what `out` holds",
                      self.run_there("scripts/bindings", succeeds=False))


if __name__ == "__main__":
    unittest.main()
