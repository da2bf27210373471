#!/usr/bin/env python3
"""links.py FOLDER: lists the relative links, anchors and "$schema" paths there that lead nowhere."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

FENCED = re.compile(r"^ *```.*?^ *```", re.M | re.S)
LINK = re.compile(r"""\]\(<?([^)\s>]+)[^)]*\)|^\[[^]]+\]: +(\S+)|<\w+ [^>]*(?:src|href)="([^"]+)""", re.M)
SCHEMA = re.compile(r'"\$schema"\s*:\s*"([^"]+)"')
# What a checkout holds beside its own files.
FOREIGN = {".git", "build", "shared", "target", "node_modules"}


def files_in(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name not in FOREIGN and not Path(folder, name, "CMakeCache.txt").exists()]
        yield from (Path(folder, name) for name in names)


def prose_of(page: Path) -> str:
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub names them: a heading that comes again gets -1, -2 and so on."""
    prose = prose_of(page)
    anchors = set(re.findall(r'<a (?:id|name)="([^"]+)"', prose))
    for heading in re.findall(r"^#{1,6} +(.+?) *$", prose, re.M):
        words = re.sub(r"\]\([^)]*\)", "", heading).lower()
        anchor = first = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        repeats = 0
        while anchor in anchors:
            repeats += 1
            anchor = f"{first}-{repeats}"
        anchors.add(anchor)
    return anchors


def links_of(root: Path, path: Path) -> list[str]:
    if path.suffix == ".md":
        return ["".join(groups) for groups in LINK.findall(re.sub(r"`[^`\n]*`", "", prose_of(path)))]
    # The tests' samples are frozen copies, or wrong on purpose.
    if path.suffix == ".json" and path.relative_to(root).parts[0] != "tests":
        return SCHEMA.findall(path.read_text(encoding="utf-8"))
    return []


def leads_somewhere(root: Path, source: Path, link: str) -> bool:
    url = urlsplit(link)
    if url.scheme:
        return True
    target = (source.parent / unquote(url.path)).resolve() if url.path else source
    if not target.exists() or not target.is_relative_to(root):
        return False
    return not url.fragment or target.suffix != ".md" or unquote(url.fragment) in anchors_of(target)


def dead_links(folder: Path) -> list[str]:
    root = folder.resolve()
    links = [(path, link) for path in sorted(files_in(root)) for link in links_of(root, path)]
    if not links:
        return [f"{folder} has no links at all"]
    return [f"{path.relative_to(root)}: {link}" for path, link in links if not leads_somewhere(root, path, link)]


if __name__ == "__main__":
    sys.exit("\n".join(dead_links(Path(sys.argv[1]))) or None)
