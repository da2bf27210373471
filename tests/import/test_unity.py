"""What Unity's files mean, by its documentation."""

import json

from PIL import Image
from sources import ImportTest, ref, scalar, system, unity, xyz

UPRIGHT = {"m_LocalRotation": {"x": -0.7071068, "y": 0, "z": 0, "w": 0.7071068}}
GREY = {"r": 0.5, "g": 0.5, "b": 0.5, "a": 0.5}


class Unity(ImportTest):
    def layers(self, *objects):
        return self.imported(self.write("Assets/fx.prefab", unity(*objects)))

    def one(self, **parts):
        return self.layers(*system(10, "S", **parts))["S"]

    def asset(self, name, guid, content):
        self.write(f"Assets/art/{name}.meta", f"fileFormatVersion: 2\nguid: {guid}\n")
        return self.folder / self.write(f"Assets/art/{name}", content)

    def test_its_z_is_our_minus_z(self):
        layer = self.one(transform={"m_LocalPosition": xyz(1, 2, 3)}, initial={"gravityModifier": scalar(0.5)})
        self.assertEqual((layer["offset"], layer["velocity"]), ([1, 2, -3], {"direction": [0, 0, -1], "speed": 5}))
        self.assertEqual((layer["gravity"], layer["lifetime"], layer["space"]), ([0, -4.905, 0], 5, "emitter"))

    def test_an_orbit_is_mirrored_too(self):
        layer = self.one(VelocityModule={"enabled": 1, "orbitalY": scalar(1)})
        self.assertEqual(layer["orbit"], {"axis": [0, -1, 0], "degrees": 57.3})

    def test_an_upright_cone_is_a_flared_cylinder(self):
        shape = {"enabled": 1, "type": 4, "angle": 20, "radius": {"value": 0.5}, "radiusThickness": 0.25}
        layer = self.one(transform={**UPRIGHT, "m_LocalScale": xyz(2, 2, 2)}, ShapeModule=shape, initial={"startSpeed": scalar(3, 1)})
        self.assertEqual(layer["shape"], {"type": "cylinder", "radius": 1, "hollow": 0.75, "flare_degrees": 20})
        self.assertEqual((layer["velocity"], layer["size"]), ({"outward": [2, 6]}, 2))

    def test_curves_follow_their_tangents_and_colours_become_linear(self):
        keys = [{"time": 0, "value": 0, "outSlope": 0}, {"time": 1, "value": 1, "inSlope": 2}]
        size = {"enabled": 1, "curve": {"minMaxState": 1, "scalar": 3, "maxCurve": {"m_Curve": keys}}}
        layer = self.one(SizeModule=size, initial={"startColor": {"maxColor": GREY}})
        self.assertEqual(layer["size"], 3)
        self.assert_near([value for _, value in layer["size_over_life"]], [time**2 for time, _ in layer["size_over_life"]])
        self.assert_near(layer["color"], [0.214, 0.214, 0.214, 0.5])

    def test_a_material_and_its_image_are_found_by_guid(self):
        Image.new("RGB", (8, 8), "red").save(self.asset("puff.jpg", "b2", ""))
        saved = {"m_TexEnvs": [{"_MainTex": {"m_Texture": ref(1, "b2")}}], "m_Colors": [{"_TintColor": GREY}]}
        self.asset("puff.mat", "a1", unity((21, 1, {"m_Shader": ref(200, "0000000000000000f000000000000000"), "m_SavedProperties": saved})))
        self.write("ProjectSettings/ProjectSettings.asset", "  m_ActiveColorSpace: 0\n")
        frames = {"enabled": 1, "tilesX": 2, "tilesY": 2, "timeMode": 2, "fps": 12}
        layer = self.one(renderer={"m_Materials": [ref(1, "a1")]}, UVModule=frames)
        self.assertEqual((layer.get("blend"), layer.get("color"), layer["flipbook"]), (None, None, {"columns": 2, "rows": 2, "fps": 12}))
        self.assert_near(self.picture(layer["texture"]).getpixel((0, 0)), (255, 0, 0), 3)

    def test_a_model_is_turned_as_unity_turns_it(self):
        self.asset("fin.obj", "c3", "v 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 2 3\n")
        layer = self.one(renderer={"m_RenderMode": 4, "m_RenderAlignment": 2, "m_Mesh": ref(5, "c3")})
        self.assertEqual(json.loads((self.folder / layer["mesh"]["file"]).read_text())["positions"], [-1, 0, 0, 0, 2, 0, 0, 0, -3])

    def test_sub_emitters_become_children(self):
        rules = {"enabled": 1, "subEmitters": [{"emitter": ref(22), "type": 2, "properties": 1}]}
        layers = self.layers(*system(10, "A", SubModule=rules), *system(20, "B", count=7))
        self.assertEqual(layers["A"]["children"], [{"layer": "B", "count": 7, "inherit_color": True}])
        self.assertNotIn("spawn", layers["B"])

    def test_a_nested_prefab_takes_its_parent_and_its_changes(self):
        self.asset("part.prefab", "d4", unity(*system(10, "S")))
        change = {"target": ref(12, "d4"), "propertyPath": "EmissionModule.m_Bursts.Array.data[0].countCurve.scalar", "value": 9}
        instance = {"m_SourcePrefab": ref(1, "d4"), "m_Modification": {"m_TransformParent": ref(2), "m_Modifications": [change]}}
        layer = self.layers((1, 1, {"m_Name": "Root"}), (4, 2, {"m_GameObject": ref(1), "m_LocalPosition": xyz(0, 4, 0)}), (1001, 3, instance))["S"]
        self.assertEqual((layer["offset"], layer["spawn"]), ([0, 4, 0], {"bursts": [{"count": 9}]}))
        self.asset("part.prefab", "d4", unity((1001, 3, instance)))
        self.refused("Assets/fx.prefab", "circle")

    def test_a_module_with_no_key_is_reported(self):
        self.one(TriggerModule={"enabled": 1}, NoiseModule={"enabled": 1})
        self.assertEqual((self.noted("left_out"), self.noted("approximated")), (["TriggerModule"], ["NoiseModule"]))

    def test_a_system_on_a_part_of_a_model_takes_the_place_of_the_model(self):
        self.asset("ship.fbx", "e5", "")
        change = {"target": ref(8, "e5"), "propertyPath": "m_LocalPosition.x", "value": 7}
        instance = (1001, 3, {"m_SourcePrefab": ref(1, "e5"), "m_Modification": {"m_Modifications": [change]}})
        part = (4, "5 stripped", {"m_PrefabInstance": ref(3), "m_CorrespondingSourceObject": ref(9, "e5")})
        self.assertEqual(self.layers(instance, part, *system(10, "S", transform={"m_Father": ref(5)}))["S"]["offset"], [7, 0, 0])
