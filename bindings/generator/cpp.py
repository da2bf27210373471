"""ringfx.hpp: the classes of ringfx.hpp.in, and a method for each function."""

from pathlib import Path

from .model import NOTICE, Array, Declaration, Member, Named, Pointer, Type, name_of
from .rules import Call, Kind, Part, Role, Rules
from .spelling import spell
from .text import camel, run

HAS_FILE = "#if __has_include(<ringfx/file.h>)"


def output_of(call: Call) -> Member | None:
    """The last parameter, if the method returns it."""
    last = call.parts[-1] if call.parts and call.fails else None
    if last and (last.role is Role.OUTPUT_LIST and len(last.members) == 3 or last.role is Role.OUTPUT):
        return None if isinstance(last.members[-1].type, Array) else last.members[-1]
    return None


def parameter(part: Part, member: Member) -> tuple[str, str]:
    """How the method declares it, and what it passes on."""
    if part.role is Role.HANDLE:
        const = "const " if member.type != Pointer(Named(name_of(part.type))) else ""
        return f"{const}Owner<{name_of(part.type)}> &{member.name}", f"{member.name}.handle()"
    if part.role is Role.REFERENCE and isinstance(part.type, Named) and not part.optional:
        return spell(part.type, f"&{member.name}"), f"&{member.name}"
    return spell(member.type, member.name), member.name


class Writer:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        ids = [name for name, kind in rules.kinds.items() if kind is Kind.ID]
        self.releases = {name: call for name in ids if (call := rules.call_named(f"{name}_release"))}

    def guarded(self, declaration: Declaration, text: str) -> str:
        """An installation may lack ringfx::file."""
        return text if self.rules.api.library_of(declaration) == "ringfx" else f"{HAS_FILE}\n{text}\n#endif"

    def ending(self, name: str, release: Call) -> str:
        end = f"(void){name}_release(handle, id);"
        if self.rules.call_named(f"{name}_is_alive"):
            end = f"if ({name}_is_alive(handle, id)) {end}"
        return (f"template <> struct detail::Ending<{name}> {{ using Handle = {release.owner};\n"
                f"static void end(Handle *handle, {name} id) noexcept {{ {end} }} }};\n"
                f"using {camel(name)} = Owned<{name}>;")

    def log_of(self, call: Call) -> str:
        for part in call.parts:
            struct = self.rules.structs.get(name_of(part.type))
            if struct and struct.name == "ringfx_log" and part.optional:
                return part.name
            if struct and not part.optional and any(field.name == "log" for field in struct.fields):
                return f"&{part.name}.log"
        return "nullptr"

    def given(self, call: Call, type_: Type, name: str) -> tuple[str, str]:
        """The type that an output is returned as, and its value. Ids from a _get_ function stay the world's."""
        release = self.releases.get(name_of(type_))
        if not release or "_get_" in call.function.name:
            return spell(type_), name
        owner = next((part.name for part in call.parts if name_of(part.type) == release.owner), "*this")
        return camel(name_of(type_)), f"{camel(name_of(type_))}({owner}, {name})"

    def method(self, call: Call) -> str:
        function = call.function
        output = function.parameters[-1] if call.constructs else output_of(call)
        pairs = [parameter(part, member) for part in call.parts for member in part.members if member is not output]
        receives = bool(call.owner) and not call.constructs
        arguments = ["handle()"] * receives + [passed for _, passed in pairs] + (["&out"] if output else [])
        invocation = f"{function.name}({', '.join(arguments)})"
        refusal = f"detail::refuse_abi({self.log_of(call)})"
        if call.checks_abi and call.fails:
            invocation = f"abi_matches() ? {invocation} : {refusal}"

        if output:
            assert isinstance(output.type, Pointer)
            given, value = self.given(call, output.type.to, "out")
            if call.constructs:
                given, value = camel(call.owner), f"{camel(call.owner)}(out)"
            returns = f"Expected<{given}>"
            body = (f"{spell(output.type.to, 'out')}{{}}; const ringfx_result code = {invocation};"
                    f"return {{code, {value}}};")
        elif call.fails:
            returns, body = "Result", f"return Result({invocation});"
        elif call.checks_abi and spell(function.returns) == "void":
            returns = "Result"
            body = f"if (!abi_matches()) return Result({refusal}); {invocation}; return Result(RINGFX_OK);"
        elif call.checks_abi:
            returns = f"Expected<{spell(function.returns)}>"
            body = f"if (!abi_matches()) return {{{refusal}, {{}}}}; return {{RINGFX_OK, {invocation}}};"
        else:
            returns = spell(function.returns)
            body = f"{'' if returns == 'void' else 'return '}{invocation};"
        prefix = "" if receives else "static " if call.owner else "inline "
        const = " const" if receives and not call.changes else ""
        return f"{prefix}{returns} {call.name}({', '.join(declared for declared, _ in pairs)}){const} {{ {body} }}"

    def owner(self, handle: Declaration) -> str:
        name = camel(handle.name)
        in_core = self.rules.api.library_of(handle) == "ringfx"
        methods = [
            self.guarded(call.function, self.method(call)) if in_core else self.method(call)
            for call in self.rules.calls
            if call.owner == handle.name and call.name != "destroy"
        ]
        return "\n".join([
            f"class {name} : public Owner<{handle.name}> {{ public: {name}() noexcept = default;",
            f"explicit {name}({handle.name} *adopted) : Owner(adopted, {handle.name}_destroy) {{}}\n",
            *methods,
            "};",
        ])

    def declarations(self) -> str:
        free = [self.guarded(call.function, self.method(call)) for call in self.rules.calls if not call.owner]
        blocks = [self.ending(name, release) for name, release in self.releases.items()]
        blocks += [self.guarded(handle, self.owner(handle)) for handle in self.rules.api.handles]
        return "\n\n".join([*blocks, "\n".join(free)]).replace(f"#endif\n{HAS_FILE}\n", "")


def generate(rules: Rules, root: Path) -> str:
    includes = [f"#include <ringfx/{header.name}>" for header in rules.api.headers if header.library != "ringfx"]
    text = Path(__file__).with_name("ringfx.hpp.in").read_text(encoding="utf-8")
    for mark, filling in {
        "@NOTICE@": NOTICE,
        "@ABI@": rules.api.abi,
        "@INCLUDES@": "\n".join([HAS_FILE, *includes, "#endif"]),
        "@DECLARATIONS@": Writer(rules).declarations(),
    }.items():
        text = text.replace(mark, filling)
    return run(["clang-format", f"--assume-filename={root / 'include/ringfx/ringfx.hpp'}"], text)
