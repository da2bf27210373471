"""Takes code out of the manual's pages. Run alone, it prints the C of the tested recipes."""

import re
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
TUTORIAL = (CHECKOUT / "docs/tutorial.md").read_text(encoding="utf-8")
RECIPES = (CHECKOUT / "docs/recipes.md").read_text(encoding="utf-8")
UNTESTED = "This recipe is not tested"


def blocks(text: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.M | re.S)


def sections(text: str, mark: str) -> list[str]:
    return re.split(rf"^{mark} ", text, flags=re.M)


def tested_recipes() -> str:
    return "\n".join(code for part in sections(RECIPES, "##") if UNTESTED not in part for code in blocks(part, "c"))


if __name__ == "__main__":
    print(tested_recipes())
