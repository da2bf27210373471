#!/usr/bin/env python3
"""Compares the structs of the public headers with those that a release recorded.

A field is its place in its struct and its declaration, and not its offset: a struct that is nested
by value may grow at its end, and the record is the same on every platform.
"""

import argparse
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[2] / "include"
# "(*name)(...)", "(*name)[...]", or a name and its array bounds.
DECLARATOR = re.compile(r"\(\s*\*\s*(\w+)\s*\)\s*[(\[].*[)\]]$|(\w+)\s*((?:\[[^]]*\]\s*)*)$")
STRUCT = re.compile(r"\bstruct\s+(ringfx_\w+)\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
UNNAMED_STRUCT = re.compile(r"\bstruct\s*\{([^}]*)\}\s*(\w+)")


@dataclass(frozen=True)
class Field:
    name: str
    bounds: str = ""  # "[3]"

    def __str__(self) -> str:
        return self.name + self.bounds


Structs = dict[str, list[Field]]


def parse_field(declarator: str) -> Field:
    match = DECLARATOR.search(declarator.strip())
    if not match:
        raise ValueError(f'cannot read the field "{declarator.strip()}"')
    return Field(match[1] or match[2], "".join((match[3] or "").split()))


def parse_fields(body: str) -> list[Field]:
    if "{" in body or ":" in body:
        raise ValueError("cannot read a struct with a bit-field, or a union")
    body = " ".join(body.split())
    # A comma between parentheses parts the parameters of a callback.
    return [parse_field(part) for part in re.split(r";|,(?![^(]*\))", body) if part.strip()]


def read_headers(compiler: str, include: Path) -> Structs:
    """The preprocessor drops the comments and puts numbers in place of the bounds' macros."""
    source = "".join(f"#include <ringfx/{path.name}>\n" for path in sorted(include.glob("ringfx/*.h")))
    command = [compiler, "-E", "-P", f"-I{include}", "-xc", "-"]
    text = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout
    structs = {}
    for name, body in sorted(STRUCT.findall(text)):
        structs[name] = parse_fields(UNNAMED_STRUCT.sub(r"struct \2", body))
        for inner, field in UNNAMED_STRUCT.findall(body):
            structs[f"{name}.{field}"] = parse_fields(inner)
    if not structs:
        raise ValueError(f"{include} has no public struct")
    return structs


def format_record(soversion: str, structs: Structs) -> str:
    lines = [f"{name}: {' '.join(map(str, fields))}" for name, fields in structs.items()]
    return "\n".join([f"soversion: {soversion}", *lines])


def read_record(path: Path) -> tuple[str, Structs]:
    rows = dict(line.split(": ") for line in path.read_text(encoding="utf-8").splitlines())
    soversion = rows.pop("soversion", None)
    if not soversion or not rows:
        raise ValueError(f"{path} is not the record of a release")
    return soversion, {name: list(map(parse_field, row.split())) for name, row in rows.items()}


def order_faults(struct: str, released: list[Field], current: list[Field]) -> list[str]:
    names = [field.name for field in current]
    faults = []
    for place, field in enumerate(released):
        if field.name not in names:
            faults.append(f"{struct}.{field.name} is gone")
        elif (now := names.index(field.name)) != place:
            faults.append(f"{struct}.{field.name} has moved from place {place + 1} to {now + 1}")
    return faults


def compare(record: Path, soversion: str, current: Structs) -> list[str]:
    released_soversion, released = read_record(record)
    faults = []
    for struct, fields in released.items():
        if struct not in current:
            faults.append(f"{struct} is gone")
            continue
        faults += order_faults(struct, fields, current[struct])
        # A field in what was padding counts too: an older host leaves garbage there.
        added = [str(field) for field in current[struct] if field not in fields]
        if added and soversion == released_soversion:
            faults.append(f"{struct} has grown ({', '.join(added)}), but the soname still ends in {soversion}")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("soversion", help="what the soname ends in now, such as 0.2")
    parser.add_argument("record", nargs="?", type=Path, help="without one, prints the headers' own")
    parser.add_argument("--include", type=Path, default=INCLUDE, help="the folder above ringfx/")
    parser.add_argument("--compiler", default="cc")
    arguments = parser.parse_args()
    try:
        structs = read_headers(arguments.compiler, arguments.include)
        if not arguments.record:
            print(format_record(arguments.soversion, structs))
        elif faults := compare(arguments.record, arguments.soversion, structs):
            sys.exit("\n".join(faults))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"layout.py: {error}")


if __name__ == "__main__":
    main()
