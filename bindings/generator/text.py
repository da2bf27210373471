"""Names, and the outside programs that read and format text."""

import os
import re
import subprocess
from pathlib import Path

from .model import NOTICE, Enum, GeneratorError


def run(command: list[str], text: str) -> str:
    try:
        done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    except FileNotFoundError:
        raise GeneratorError(f"{command[0]} is missing; run scripts/setup bindings") from None
    if done.returncode:
        raise GeneratorError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def short(name: str) -> str:
    return name.removeprefix("ringfx_").removeprefix("RINGFX_")


def camel(name: str) -> str:
    # Each language has a Result of its own.
    return "ResultCode" if name == "ringfx_result" else short(name).title().replace("_", "")


def choice_names(enum: Enum) -> list[str]:
    """Without the words that all of them start with."""
    words = [choice.name.split("_") for choice in enum.values]
    shared = len(os.path.commonprefix([each[:-1] for each in words]))
    return ["_".join(each[shared:]) for each in words]


def written_code(folder: Path, pattern: str) -> str:
    """All in the folder that is not generated."""
    texts = [path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern))]
    return "\n".join(text for text in texts if NOTICE not in text.partition("\n")[0])


def called_in(code: str) -> set[str]:
    return set(re.findall(r"\b(?:raw\.|sys::)(ringfx_\w+)", code))
