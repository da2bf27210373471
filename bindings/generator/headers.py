"""Reads the public headers with Clang: declarations from its syntax tree, macros from its preprocessor."""

import json
import re
from pathlib import Path
from typing import Any

from .comments import Source
from .model import (Alias, Api, Array, Choice, Constant, Declaration, Enum, Function, GeneratorError, Header, Member,
                    Named, Pointer, Signature, Struct)
from .spelling import read_type
from .text import run

Node = dict[str, Any]
PROBE = "value_of_"


def name_files(value: Any, file: str = "") -> str:
    """The dump names a place's file only where it differs from the last one's. This fills in the rest."""
    if isinstance(value, dict):
        if "offset" in value:
            return str(value.setdefault("file", file))
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            file = name_files(item, file)
    return file


def place(location: Node) -> Node:
    written: Node = location.get("expansionLoc", location)
    return written


def span(node: Node) -> tuple[int, int]:
    begin, end = (place(node["range"][side]) for side in ("begin", "end"))
    return begin["offset"], end["offset"] + end["tokLen"]


def children(node: Node, *kinds: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] in kinds]


def stated_value(node: Node) -> int | None:
    if node["kind"] == "ConstantExpr":
        return int(node["value"])
    inner = children(node, "ConstantExpr", "ImplicitCastExpr")
    return stated_value(inner[0]) if inner else None


class HeaderReader:
    def __init__(self, include: Path) -> None:
        self.include = include
        self.sources = {str(path): Source(path) for path in sorted(include.glob("ringfx/*.h"))}
        self.api = Api()

    def clang(self, text: str, *options: str) -> str:
        return run(["clang", "-xc", "-std=c11", f"-I{self.include}", *options, "-"], text)

    def read(self) -> Api:
        core = self.clang("#include <ringfx/ringfx.h>\n", "-E")
        for path, source in self.sources.items():
            library = "ringfx" if f'"{path}"' in core else "ringfx_file"
            self.api.headers.append(Header(source.name, library, source.opening()))

        everything = "".join(f"#include <ringfx/{source.name}>\n" for source in self.sources.values())
        macros = self.find_macros(everything)
        probes = "".join(f"enum : long long {{ {PROBE}{name} = {name} }};\n" for name in macros)
        tree = json.loads(self.clang(everything + probes, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
        name_files(tree)
        values: dict[str, int | None] = {}
        for node in tree["inner"]:
            source_of_node = self.sources.get(place(node["loc"]).get("file", ""))
            if source_of_node:
                self.add(node, source_of_node)
            values |= {item["name"]: stated_value(item) for item in children(node, "EnumConstantDecl")}
        for name, source in macros.items():
            definition = re.search(rf"#\s*define\s+{name}\b", source.text)
            assert definition
            value = values[PROBE + name]
            assert value is not None
            self.api.constants.append(Constant(name, source.name, source.around(*definition.span()), value))

        defined = {struct.name for struct in self.api.structs}
        self.api.handles = [handle for handle in self.api.handles if handle.name not in defined]
        version = [str(values[f"{PROBE}RINGFX_VERSION_{part}"]) for part in ("MAJOR", "MINOR", "PATCH")]
        self.api.version, self.api.abi = ".".join(version), ".".join(version[:2])
        return self.api

    def find_macros(self, everything: str) -> dict[str, Source]:
        """Those that have a value. Guards and the like have none in a plain C host."""
        macros, source = {}, None
        for line in self.clang(everything, "-E", "-dD").splitlines():
            if marker := re.match(r'# \d+ "(.*)"', line):
                source = self.sources.get(marker[1])
            elif source and (macro := re.match(r"#define (RINGFX_\w+) +\S", line)):
                macros[macro[1]] = source
        return macros

    def add(self, node: Node, source: Source) -> None:
        kind, name = node["kind"], node.get("name", "")
        comment = source.above(span(node)[0])
        if kind == "FunctionDecl":
            self.add_function(node, source, comment)
        elif kind == "EnumDecl" and name:
            self.add_enum(node, source, comment)
        elif kind == "RecordDecl" and name:
            if node.get("completeDefinition"):
                self.add_struct(node, source, name, comment)
        elif kind == "TypedefDecl":
            type_ = read_type(node["type"]["qualType"])
            if type_ != Named(name):
                self.api.aliases.append(Alias(name, source.name, comment, type_))
            elif node["type"]["qualType"].startswith("struct"):
                self.api.handles.append(Declaration(name, source.name, comment))
        else:
            raise GeneratorError(f"{source.name}: there is no rule for the {kind} {name or 'without a name'}")

    def add_enum(self, node: Node, source: Source, comment: str) -> None:
        choices: list[Choice] = []
        for item in children(node, "EnumConstantDecl"):
            value = stated_value(item)
            if value is None:
                value = choices[-1].value + 1 if choices else 0
            choices.append(Choice(item["name"], value, source.around(*span(item))))
        self.api.enums.append(Enum(node["name"], source.name, comment, choices))

    def add_struct(self, node: Node, source: Source, name: str, comment: str) -> None:
        fields, nested = [], None
        for item in children(node, "FieldDecl", "RecordDecl"):
            if item["kind"] == "RecordDecl":
                nested = item if item.get("completeDefinition") else None
                continue
            if node["tagUsed"] != "struct" or item.get("isBitfield") or "name" not in item:
                raise GeneratorError(f"{name}: there is no rule for unions, bit fields or nameless fields")
            if nested:
                self.add_struct(nested, source, f"{name}_{item['name']}", "")
            type_ = Named(f"{name}_{item['name']}") if nested else read_type(item["type"]["qualType"])
            begin, end = span(item)
            fields.append(Member(item["name"], type_, source.around(begin, source.text.index(";", end - 1))))
            nested = None
        self.api.structs.append(Struct(name, source.name, comment, fields, anonymous="name" not in node))

    def add_function(self, node: Node, source: Source, comment: str) -> None:
        # Functions with no blank line between them share the comment above the first.
        if self.api.functions and source.follows_a_statement(source.line_start(span(node)[0])):
            comment = self.api.functions[-1].comment
        parameters = []
        for item in children(node, "ParmVarDecl"):
            type_ = read_type(item["type"]["qualType"])
            # The tree has `float position[3]` as a pointer.
            length = re.search(r"\[(\d+)\]$", source.text[slice(*span(item))])
            if length and isinstance(type_, Pointer) and isinstance(type_.to, Named):
                type_ = Array(type_.to, int(length[1]))
            parameters.append(Member(item["name"], type_))
        signature = read_type(node["type"]["qualType"])
        assert isinstance(signature, Signature)
        self.api.functions.append(Function(node["name"], source.name, comment, signature.returns, parameters))


def read_headers(include: Path) -> Api:
    return HeaderReader(include).read()
