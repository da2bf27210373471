"""What Godot's files mean, by its documentation. test_pictures compares with Godot 3 itself."""

import base64
import json
import struct

from PIL import Image
from sources import ImportTest, godot, inner, node, outer, section

PROCESS = "SubResource(1)"


class Godot(ImportTest):
    def layers(self, version, *sections, options=()):
        return self.imported(self.write("scene.tscn", godot(version, *sections)), *options)

    def gpu(self, process, *more, kind="GPUParticles3D", **own):
        material = inner(1, "ParticleProcessMaterial", **process)
        return self.layers(4, *more, material, node("P", kind, process_material=PROCESS, **own))["P"]

    def test_each_version_has_its_own_defaults(self):
        old, new = (self.layers(version, node("P", "CPUParticles2D"))["P"] for version in (3, 4))
        self.assertEqual((old["gravity"], old["space"]), ([0, -98, 0], "emitter"))
        self.assertEqual((new["gravity"], new.get("space")), ([0, -980, 0], None))
        self.assertEqual(new["spawn"], {"rate": 8})

    def test_an_emitter_that_waits_for_a_script_plays_one_burst(self):
        layer = self.gpu({}, emitting=False, one_shot=True, explosiveness=1, amount=40, amount_ratio=0.5)
        self.assertEqual(layer["spawn"], {"bursts": [{"count": 20}]})

    def test_speed_scale_changes_every_time_and_rate(self):
        layer = self.gpu({"initial_velocity_min": 1, "initial_velocity_max": 3}, speed_scale=2, lifetime=4, amount=400)
        self.assertEqual((layer["lifetime"], layer["spawn"]["rate"]), (2, 200))
        self.assertEqual((layer["velocity"]["speed"], layer["gravity"]), ([2, 6], [0, -39.2, 0]))

    def test_a_node_turns_births_but_not_the_gravity_of_the_world(self):
        turned = "Transform3D(0, -2, 0, 2, 0, 0, 0, 0, 2, 1, 2, 3)"
        layer = self.gpu({"spread": 0, "initial_velocity_min": 1, "emission_shape": 3, "emission_box_extents": "Vector3(1, 2, 3)"}, transform=turned)
        self.assertEqual((layer["offset"], layer["shape"]), ([1, 2, 3], {"type": "box", "size": [8, 4, 12]}))
        self.assertEqual((layer["velocity"], layer["gravity"]), ({"speed": 2}, [0, -9.8, 0]))

    def test_colours_of_2d_are_srgb_and_its_size_is_a_cell_of_the_image(self):
        Image.new("RGBA", (64, 16), "white").save(self.folder / "a b.webp")
        canvas = inner(2, "CanvasItemMaterial", blend_mode=1, particles_animation=True, particles_anim_h_frames=2)
        process = {"color": "Color(0.5, 1, 0, 1)", "anim_speed_min": 1, "scale_max": 2}
        layer = self.gpu(process, outer(3, "Texture2D", "res://a b.webp"), canvas, kind="GPUParticles2D", texture="ExtResource(3)", material="SubResource(2)")
        self.assert_near(layer["color"], [0.214, 1, 0])
        self.assertEqual((layer["size"], layer["aspect"], layer["flipbook"]), ([32, 64], 0.5, {"columns": 2, "rows": 1}))
        self.assertEqual(self.picture(layer["texture"]).size, (64, 16))

    def test_a_missing_image_warns_and_leaves_a_plain_sprite(self):
        layer = self.gpu({}, outer(3, "Texture2D", "res://gone.png"), kind="GPUParticles2D", texture="ExtResource(3)")
        self.assertNotIn("texture", layer)
        self.assertIn("gone.png is missing", self.report["warnings"][0])

    def test_what_is_unknown_or_custom_is_reported(self):
        self.gpu({"wobble": 3, "damping_min": 1}, inner(2, "ShaderMaterial"), inner(3, "QuadMesh", material="SubResource(2)"), draw_pass_1="SubResource(3)")
        self.assertEqual(self.noted("left_out"), ["shader", "wobble"])
        self.assertIn("damping", self.report["emitters"][0]["exact"])
        self.assertIn("left out: wobble", self.ringfx("import", "scene.tscn", "-o", "out.json").stdout)

    def test_primitives_become_meshes_of_their_size(self):
        layer = self.gpu({}, inner(2, "CylinderMesh", height=3, top_radius=0), draw_pass_1="SubResource(2)")
        places = json.loads((self.folder / layer["mesh"]["file"]).read_text())["positions"]
        self.assertEqual((max(places[0::3]), max(places[1::3]), layer["blend"]), (0.5, 1.5, "opaque"))

    def test_points_in_an_image_become_a_shape(self):
        data = base64.b64encode(struct.pack("<4f", 10, 20, -30, 40)).decode()
        image = inner(2, "Image", data=f'{{"data": PackedByteArray("{data}"), "format": "RGFloat"}}')
        process = {"emission_shape": 4, "emission_point_count": 2, "emission_point_texture": "SubResource(3)"}
        layer = self.gpu(process, image, inner(3, "ImageTexture", image="SubResource(2)"), kind="GPUParticles2D")
        places = json.loads((self.folder / layer["shape"]["mesh"]["file"]).read_text())["positions"]
        self.assertEqual((places[0:2], places[9:11]), ([10, 20], [-30, 40]))

    def test_a_sub_emitter_is_a_child_and_a_trail_a_strand(self):
        material = inner(1, "ParticleProcessMaterial", sub_emitter_mode=2, sub_emitter_amount_at_end=5)
        parent = node("A", "GPUParticles2D", process_material=PROCESS, sub_emitter='NodePath("B")', trail_enabled=True, trail_lifetime=0.2)
        layers = self.layers(4, material, parent, node("B", "GPUParticles2D", "."))
        self.assertEqual(layers["A"]["children"], [{"layer": "B", "count": 5}])
        self.assertEqual(layers["A"]["strand"], {"type": "trail", "duration": 0.2})
        self.assertNotIn("spawn", layers["B"])
        back = node("B", "GPUParticles2D", ".", process_material=PROCESS, sub_emitter='NodePath("..")')
        self.refused(self.write("scene.tscn", godot(4, material, parent, back)), "circle")

    def test_an_instance_takes_overrides_and_only_picks_a_part(self):
        self.write("project.godot", "")
        self.write("fx/part.tscn", godot(4, node("Part", "Node2D"), node("Dust", "CPUParticles2D", ".", amount=100, position="Vector2(1, 0)")))
        uses = [section(f'node name="{name}" parent="." instance=ExtResource(1)', position=f"Vector2(0, {y})") for name, y in (("A", 2), ("B", 4))]
        sections = [outer(1, "PackedScene", "res://fx/part.tscn"), node("Root", "Node2D"), *uses, section('node name="Dust" parent="B"', amount=50)]
        layers = self.layers(4, *sections)
        self.assertEqual([(layer["offset"], layer["spawn"]["rate"]) for layer in layers.values()], [([1, -2, 0], 100), ([1, -4, 0], 50)])
        self.assertEqual([layer["offset"] for layer in self.layers(4, *sections, options=("--only", "B", "--scale", 2)).values()], [[2, -8, 0]])

    def test_a_process_material_alone_is_an_effect(self):
        text = '[gd_resource type="ParticleProcessMaterial" format=3]\n[resource]\ndamping_min = 2.0\n'
        self.assertEqual(self.imported(self.write("slow.tres", text))["slow"]["damping"], 2)

    def test_a_gradient_texture_holds_bytes_unless_it_is_hdr(self):
        gradient = inner(2, "Gradient", colors="PackedColorArray(4, 0, 0, 1, 4, 0, 0, 1)")
        for hdr, red in ((False, 1), (True, 4)):
            texture = inner(3, "GradientTexture1D", gradient="SubResource(2)", use_hdr=hdr)
            self.assertEqual(self.gpu({"color_ramp": "SubResource(3)"}, gradient, texture)["color"], [red, 0, 0])

    def test_an_emitter_on_a_part_of_a_model_takes_the_place_of_the_model(self):
        ship = section('node name="Ship" parent="." instance=ExtResource(1)', position="Vector3(7, 0, 0)")
        layers = self.layers(4, outer(1, "PackedScene", "ship.glb"), node("R", "Node3D"), ship, node("P", "CPUParticles3D", "Ship/Hull"))
        self.assertEqual(layers["P"]["offset"], [7, 0, 0])
