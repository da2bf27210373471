"""layouts.py PREFIX SYS.RS: ringfx_api.json, ringfx.raw and ringfx::sys agree with the C compiler.

A program in each language prints every size, offset and value. GCC also checks the description's types, which
Clang read. The crate's safe structs are checked against ringfx::sys when it compiles.
"""

import ctypes
import difflib
import json
import subprocess
import sys
from pathlib import Path

from ringfx import raw

prefix, rust_module = Path(sys.argv[1]), Path(sys.argv[2])
api = json.loads((prefix / "share/ringfx/ringfx_api.json").read_text())
structs = [struct for struct in api["structs"] if not struct.get("anonymous")]
values = api["constants"] + [value for enum in api["enums"] for value in enum["values"]]
fields = [(struct["name"], field) for struct in structs for field in struct["fields"]]


def run(*command, text=None):
    return subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True).stdout


def facts(value, size, alignment, offset, field_size):
    """Each fact's name, and what one language makes of it."""
    found = [(each["name"], value(each["name"])) for each in values]
    for name in (struct["name"] for struct in structs):
        found += [(f"size of {name}", size(name)), (f"alignment of {name}", alignment(name))]
    for name, field in fields:
        found.append((f"offset of {name}.{field['name']}", offset(name, field["name"])))
        found.append((f"size of {name}.{field['name']}", field_size(name, field["name"])))
    return found


def c_type(type_):
    const = " const" * type_.get("const", False)
    if type_["kind"] == "named":
        return type_["name"] + const
    if type_["kind"] == "pointer":
        return f"__typeof__({c_type(type_['to'])}) *{const}"
    if type_["kind"] == "array":
        return f"__typeof__({c_type(type_['of'])}) [{type_['length']}]"
    return f"__typeof__({c_type(type_['returns'])}) ({', '.join(map(c_type, type_['parameters'])) or 'void'})"


def from_c():
    typed = [(f"(({name} *)0)->{field['name']}", field["type"]) for name, field in fields]
    for function in api["functions"]:
        parameters = [parameter["type"] for parameter in function["parameters"]]
        signature = {"kind": "signature", "returns": function["returns"], "parameters": parameters}
        typed.append((function["name"], signature))
    unnamed = [struct["name"] for struct in api["structs"] if struct.get("anonymous")]
    lines = ["#include <stdio.h>", *(f"#include <ringfx/{header['name']}>" for header in api["headers"])]
    lines += [
        f'_Static_assert(__builtin_types_compatible_p(__typeof__({thing}), {c_type(type_)}), "{thing}");'
        for thing, type_ in typed
        if type_.get("name") not in unnamed
    ]
    printed = facts(str, "sizeof({})".format, "_Alignof({})".format, "offsetof({}, {})".format,
                    "sizeof((({} *)0)->{})".format)
    lines += ["int main(void) {", *(f'printf("{name} %lld\\n", (long long){code});' for name, code in printed), "}"]
    run("gcc", "-xc", "-w", f"-I{prefix}/include", "-o", "layouts-c", "-", text="\n".join(lines))
    return run("./layouts-c").splitlines()


def from_rust():
    printed = facts(str, "size_of::<{}>()".format, "align_of::<{}>()".format, "std::mem::offset_of!({}, r#{})".format,
                    "size_of_val(&unsafe {{ std::mem::zeroed::<{}>() }}.r#{})".format)
    table = "".join(f'("{name}", const {{ {code} as i64 }}),' for name, code in printed)
    run("rustc", "--edition=2021", "-Awarnings", "-o", "layouts-rust", "-", text=f"""
        #[path = "{rust_module}"] mod sys;
        use sys::*;
        fn main() {{ for (name, number) in [{table}] {{ println!("{{name}} {{number}}") }} }}""")
    return run("./layouts-rust").splitlines()


def from_python():
    get = vars(raw).get
    found = facts(get, lambda name: ctypes.sizeof(get(name)), lambda name: ctypes.alignment(get(name)),
                  lambda name, field: getattr(get(name), field).offset,
                  lambda name, field: getattr(get(name), field).size)
    return [f"{name} {number}" for name, number in found]


def compare(what, wanted, found):
    if not wanted or wanted != found:
        sys.exit("\n".join([*difflib.unified_diff(wanted, found, "C", what, lineterm="", n=0), f"FAILED: {what}"]))


truth = from_c()
compare("the description's values", truth[:len(values)], [f"{each['name']} {each['value']}" for each in values])
compare("Python", truth, from_python())
compare("Rust", truth, from_rust())
for library in ("ringfx", "ringfx_file"):
    headers = [header["name"] for header in api["headers"] if header["library"] == library]
    exports = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", prefix / f"lib/lib{library}.so")
    described = [function["name"] for function in api["functions"] if function["header"] in headers]
    compare(f"the functions of {library}", sorted(exports.split()), sorted(described))
print(f"{len(truth)} sizes, offsets and values agree in C, Python and Rust")
