"""Writes every generated file, or with --check names those that are stale."""

import argparse
import re
import sys
from pathlib import Path

from . import cpp, python_raw, python_typed, rust_owners, rust_sys, rust_types
from .headers import read_headers
from .model import GeneratorError, from_json, to_json
from .rules import Rules
from .text import written_code


def with_version(manifest: Path, version: str) -> str:
    return re.sub(r'^version = ".*"$', f'version = "{version}"', manifest.read_text(encoding="utf-8"), flags=re.M)


def generate(root: Path) -> dict[Path, str]:
    description = to_json(read_headers(root / "include"))
    # The bindings see only what the file holds, which shows that it is enough for others too.
    rules = Rules(from_json(description))
    package, crate = root / "bindings/python/ringfx", root / "bindings/rust/src"
    files = {
        root / "ringfx_api.json": description,
        root / "include/ringfx/ringfx.hpp": cpp.generate(rules, root),
        package / "raw.py": python_raw.generate(rules),
        crate / "sys.rs": rust_sys.generate(rules),
        crate / "types.rs": rust_types.generate(rules),
        crate / "owners.rs": rust_owners.generate(rules, written_code(crate, "*.rs")),
    }
    files |= python_typed.generate(rules, package)
    for manifest in (package.parent / "pyproject.toml", crate.parent / "Cargo.toml"):
        files[manifest] = with_version(manifest, rules.api.version)
    return files


def main() -> str | None:
    parser = argparse.ArgumentParser(prog="scripts/bindings", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    check = parser.parse_args().check
    root = Path(__file__).resolve().parents[2]
    try:
        files = generate(root)
    except GeneratorError as error:
        return f"scripts/bindings: {error}"
    stale = [path for path, text in files.items() if not path.exists() or path.read_text(encoding="utf-8") != text]
    if check:
        return "\n".join(f"{path.relative_to(root)} is stale; run scripts/bindings" for path in stale) or None
    for path in stale:
        path.write_text(files[path], encoding="utf-8", newline="\n")
        print(f"wrote {path.relative_to(root)}")
    return None


if __name__ == "__main__":
    sys.exit(main())
