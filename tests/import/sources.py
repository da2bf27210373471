"""Writes small Godot and Unity projects, and imports them."""

import json

from command import CommandTest


def godot(version, *sections):
    return "\n\n".join([f"[gd_scene format={version - 1}]", *sections]) + "\n"


def section(heading, **properties):
    lines = (f"{key} = {str(value).lower() if isinstance(value, bool) else value}" for key, value in properties.items())
    return "\n".join([f"[{heading}]", *lines])


def node(name, kind, parent=None, **properties):
    return section(f'node name="{name}" type="{kind}"' + (f' parent="{parent}"' if parent else ""), **properties)


def inner(number, kind, **properties):
    return section(f'sub_resource type="{kind}" id={number}', **properties)


def outer(number, kind, path):
    return f'[ext_resource path="{path}" type="{kind}" id={number}]'


def unity(*objects):
    """Each is a class's number, an id and the fields. JSON is YAML."""
    chunks = (f"--- !u!{kind} &{number}\nThing: {json.dumps(fields)}\n" for kind, number, fields in objects)
    return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" + "".join(chunks)


def ref(number, guid=None):
    return {"fileID": number, **({"guid": guid} if guid else {})}


def scalar(value, least=None):
    return {"minMaxState": 0 if least is None else 3, "scalar": value, "minScalar": least or 0}


def xyz(x, y, z):
    return {"x": x, "y": y, "z": z}


def system(number, name, transform=None, renderer=None, initial=None, count=200, **modules):
    """The four objects of a system that fires one burst. Their ids follow the number."""
    owner = {"m_GameObject": ref(number)}
    emission = {"enabled": 1, "rateOverTime": scalar(0), "m_Bursts": [{"countCurve": scalar(count)}]}
    fields = {"looping": 0, "InitialModule": {"enabled": 1, **(initial or {})}, "EmissionModule": emission, **modules}
    return [
        (1, number, {"m_Name": name}),
        (4, number + 1, {**owner, "m_Father": ref(0), **(transform or {})}),
        (198, number + 2, {**owner, **fields}),
        (199, number + 3, {**owner, **(renderer or {})}),
    ]


class ImportTest(CommandTest):
    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def imported(self, source, *options):
        """Its layers by name, which must have no fault and no idle key. The report is self.report."""
        self.report = json.loads(self.ringfx("import", source, "-o", "out.json", "--json", *options).stdout)
        self.assertEqual(self.ringfx("format", "out.json", "-o", "out.json").stderr, "")
        return {layer["name"]: layer for layer in json.loads((self.folder / "out.json").read_text())["layers"]}

    def refused(self, source, words, *options):
        before = self.files()
        self.assertIn(words, self.ringfx("import", source, "-o", "out.json", *options, status=1).stderr)
        self.assertEqual(self.files(), before)

    def noted(self, kind, emitter=0):
        return [note["property"] for note in self.report["emitters"][emitter][kind]]

    def assert_near(self, got, wanted, delta=0.002):
        self.assertEqual(len(got), len(wanted), got)
        for a, b in zip(got, wanted):
            self.assertAlmostEqual(a, b, delta=delta, msg=got)
