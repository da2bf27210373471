import tempfile
import unittest
from pathlib import Path

from links import dead_links


class Links(unittest.TestCase):
    def test_those_of_the_checkout_lead_somewhere(self) -> None:
        dead = dead_links(Path(__file__).parents[2])
        self.assertFalse(dead, "\n" + "\n".join(dead))

    def test_dead_ones_are_found_and_no_others(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (root / "a.md").write_text("# The `size[]`, again\n## Twice\n## Twice\n```sh\n# Comment [x](code)\n```\n")
        (root / "b.md").write_text(
            "[1](a.md#the-size-again) [2](a.md#twice-1) [3](https://example.org/x) `f[4](x)`\n"
            "[5](a.md#comment) ![6](gone.png) [`7`](#twice) [8](..)\n"
        )
        (root / "c.json").write_text('{"$schema": "gone.json"}')
        self.assertEqual(
            dead_links(root), ["b.md: a.md#comment", "b.md: gone.png", "b.md: #twice", "b.md: ..", "c.json: gone.json"]
        )
