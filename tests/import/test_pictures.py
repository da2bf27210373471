"""Godot 3 and ringfx draw the same scenes, and the centre, spread and light of the pictures agree."""

import math
import os
import subprocess
import sys

from PIL import Image
from sources import ImportTest, godot, inner, node, outer

SIDE = 320
FRAMES = (33, 51, 84)
DISTANCE = 12
LINEAR = [value / 255 / 12.92 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4 for value in range(256)]

PLAYER = f"""extends SceneTree
var names = []
var frame = 0
var scene
func _initialize():
    names = Array(OS.get_environment("SCENES").split(","))
    root.canvas_transform = Transform2D(0, Vector2({SIDE / 2}, {SIDE / 2}))
    var camera = Camera.new()
    camera.fov = 45
    camera.translation.z = {DISTANCE}
    root.add_child(camera)
    camera.make_current()
func _idle(_dt):
    if scene and frame in {list(FRAMES)}:
        var image = root.get_texture().get_data()
        image.flip_y()
        image.convert(Image.FORMAT_RGB8)
        image.save_png("res://%s_%d.png" % [names[0], frame])
    if scene and frame == {FRAMES[-1]}:
        scene.free()
        scene = null
        names.pop_front()
    if not scene and not names.empty():
        scene = load("res://%s.tscn" % names[0]).instance()
        root.add_child(scene)
        frame = 0
    frame += 1
    if names.empty():
        quit()
"""

SETTINGS = f"""config_version=4
[display]
window/size/width={SIDE}
window/size/height={SIDE}
window/vsync/use_vsync=false
[rendering]
environment/default_clear_color=Color( 0, 0, 0, 1 )
"""

GREY = "Color( 0.8, 0.7, 0.5, 1 )"
CURVE = "[ Vector2( 0, 0.3 ), 0.0, 2.0, 0, 0, Vector2( 0.4, 1 ), 0.0, 0.0, 0, 0, Vector2( 1, 0.4 ), -1.0, 0.0, 0, 0 ]"
RAMPS = [
    inner(11, "Curve", _data=CURVE),
    inner(12, "CurveTexture", curve="SubResource( 11 )"),
    inner(13, "Gradient", colors="PoolColorArray( 0.8, 0.8, 0.2, 1, 0.2, 0.1, 0.7, 1 )"),
    inner(14, "GradientTexture", gradient="SubResource( 13 )"),
]
# Four frames side by side, each with more of it filled.
SHEET = ", ".join(f"200, 200, 200, {255 * (y < 4 * (x // 16 + 1))}" for y in range(16) for x in range(64))
IMAGE = [
    inner(21, "Image", data=f'{{"data": PoolByteArray( {SHEET} ), "format": "RGBA8", "height": 16, "mipmaps": false, "width": 64}}'),
    inner(22, "ImageTexture", flags=4, image="SubResource( 21 )", size="Vector2( 64, 16 )"),
    inner(23, "CanvasItemMaterial", particles_animation=True, particles_anim_h_frames=4, particles_anim_v_frames=1),
]


def flat(process, *more, **own):
    process = {"flag_disable_z": True, "gravity": "Vector3( 0, 0, 0 )", "scale": 3, "color": GREY, **process}
    own = {"amount": 1500, "process_material": "SubResource( 1 )", **own}
    return godot(3, *RAMPS, *more, inner(1, "ParticlesMaterial", **process), node("P", "Particles2D", **own))


def solid(process, kind="Particles", mesh=("QuadMesh", "Vector2( 0.1, 0.1 )"), look=None, **own):
    look = look or {"params_billboard_mode": 3, "params_blend_mode": 1, "flags_transparent": True}
    process = {"color": "Color( 0.06, 0.05, 0.03, 1 )", "gravity": "Vector3( 0, 0, 0 )", **process}
    parts = [
        inner(2, "SpatialMaterial", flags_unshaded=True, vertex_color_use_as_albedo=True, **look),
        inner(3, mesh[0], material="SubResource( 2 )", size=mesh[1]),
    ]
    if kind == "CPUParticles":
        return godot(3, *RAMPS, *parts, node("P", kind, amount=3000, mesh="SubResource( 3 )", **process, **own))
    own = {"amount": 1500, "process_material": "SubResource( 1 )", "draw_pass_1": "SubResource( 3 )", **own}
    return godot(3, *RAMPS, *parts, inner(1, "ParticlesMaterial", **process), node("P", kind, **own))


BOX = {"emission_shape": 2, "emission_box_extents": "Vector3( 90, 50, 1 )"}
RING = {"emission_shape": 1, "emission_sphere_radius": 60}
SCENES = {
    "fountain": flat({"direction": "Vector3( 0, -1, 0 )", "spread": 35, "initial_velocity": 180, "initial_velocity_random": 0.5, "gravity": "Vector3( 0, 240, 0 )"}),
    "burst": flat({"spread": 180, "initial_velocity": 200, "initial_velocity_random": 0.7, "damping": 160}, one_shot=True, explosiveness=1, lifetime=2),
    "curves": flat({**BOX, "scale": 5, "scale_random": 0.5, "scale_curve": "SubResource( 12 )", "color_ramp": "SubResource( 14 )"}, explosiveness=0.6, lifetime=1.6),
    "swirl": flat({**RING, "radial_accel": 60, "tangential_accel": 120, "initial_velocity": 40, "spread": 20}, preprocess=0.3),
    "orbit": flat({"orbit_velocity": 0.25, "initial_velocity": 120, "spread": 40, "linear_accel": 40}, amount=800, speed_scale=1.5, lifetime=1.2),
    "turned": flat({"emission_shape": 2, "emission_box_extents": "Vector3( 50, 15, 1 )", "gravity": "Vector3( 0, 120, 0 )", "angle": 90, "angle_random": 1},
                   position="Vector2( 30, -40 )", rotation=0.7, scale="Vector2( 1.5, 1.5 )", modulate="Color( 0.8, 0.6, 1, 1 )"),
    "flipbook": flat({**BOX, "scale": 0.3, "anim_speed": 1}, *IMAGE, amount=1500, lifetime=1.6, explosiveness=1, texture="SubResource( 22 )", material="SubResource( 23 )"),
    "cpu_2d": godot(3, *RAMPS, node("P", "CPUParticles2D", amount=1200, initial_velocity=110, initial_velocity_random=0.4, scale_amount=4, color=GREY,
                                    color_ramp="SubResource( 13 )", position="Vector2( -60, -30 )", local_coords=False)),
    "upward": solid({"direction": "Vector3( 0, 1, 0 )", "spread": 30, "initial_velocity": 5, "gravity": "Vector3( 0, -4, 0 )"}),
    "sideways": solid({"initial_velocity": 4, "initial_velocity_random": 0.5, "flatness": 0.5, "lifetime_randomness": 0.5, "scale_curve": "SubResource( 12 )"}),
    "vortex": solid({"emission_shape": 1, "emission_sphere_radius": 1.5, "tangential_accel": 4, "radial_accel": -2, "gravity": "Vector3( 0, 2, 0 )"},
                    transform="Transform( 0.8, -0.6, 0, 0.6, 0.8, 0, 0, 0, 1, 1, -1, 0 )"),
    "cubes": solid({"emission_shape": 2, "emission_box_extents": "Vector3( 2.5, 1, 1 )", "gravity": "Vector3( 0, -3, 0 )", "color": GREY},
                   mesh=("CubeMesh", "Vector3( 0.06, 0.15, 0.06 )"), look={"albedo_color": GREY}, local_coords=False),
    "cpu_3d": solid({"spread": 180, "initial_velocity": 4, "damping": 2, "damping_random": 0.5}, "CPUParticles", explosiveness=0.9, lifetime=1.5),
    "instanced": godot(3, outer(1, "PackedScene", "res://fountain.tscn"), node("Root", "Node2D", rotation=1.2),
                       '[node name="A" parent="." instance=ExtResource( 1 )]\namount = 600\nposition = Vector2( 20, 50 )'),
}


def measure(image):
    """The centre and the spread of its linear light, in pixels, and the sum of it."""
    light = [sum(LINEAR[channel] for channel in pixel) for pixel in image.getdata()]
    total = sum(light)
    centre, spread = [], []
    for places in ([i % SIDE for i in range(len(light))], [i // SIDE for i in range(len(light))]):
        centre.append(sum(value * place for value, place in zip(light, places)) / total)
        spread.append(math.sqrt(sum(value * (place - centre[-1]) ** 2 for value, place in zip(light, places)) / total))
    return centre, spread, total


class Pictures(ImportTest):
    def test_both_draw_each_scene_alike(self):
        for name, text in {**{f"{name}.tscn": text for name, text in SCENES.items()}, "project.godot": SETTINGS, "play.gd": PLAYER}.items():
            self.write(name, text)
        command = "xvfb-run --auto-servernum godot3-runner --fixed-fps 60 --audio-driver Dummy -s play.gd"
        environment = {**os.environ, "SCENES": ",".join(SCENES), "HOME": str(self.folder), "GALLIUM_DRIVER": "llvmpipe"}
        subprocess.run(command.split(), cwd=self.folder, env=environment, check=True, timeout=120, capture_output=True)
        for name, text in SCENES.items():
            self.imported(f"{name}.tscn")
            in_2d = "2D" in text
            eye = SIDE / 2 / math.tan(math.radians(22.5)) if in_2d else DISTANCE
            # In 3D, particles on the GPU start in the frame after they are first seen.
            times = ",".join(str((frame - ('type="Particles"' in text)) / 60) for frame in FRAMES)
            self.ringfx("render", "out.json", "-o", "out.png", "--size", f"{SIDE}x{SIDE}", "--eye", f"0,0,{eye}", "--times", times)
            sheet = self.picture("out.png")
            for index, frame in enumerate(FRAMES):
                left, top = index * (SIDE + 2), 0
                ours = sheet.crop((left, top, left + SIDE, top + SIDE))
                ours.paste(0, (0, 0, 90, 30))  # its caption
                with self.subTest(scene=name, frame=frame), Image.open(self.folder / f"{name}_{frame}.png") as theirs:
                    self.compare(f"{name} {frame}", measure(theirs.convert("RGB")), measure(ours))

    def compare(self, name, theirs, ours):
        misses = {
            "centre": math.dist(theirs[0], ours[0]) / math.hypot(*theirs[1]),
            "spread": max(abs(a / b - 1) for a, b in zip(ours[1], theirs[1])),
            "light": abs(ours[2] / theirs[2] - 1),
        }
        print(name, *(f"{key} {100 * miss:.1f}%" for key, miss in misses.items()), file=sys.stderr)
        self.assertLess(max(misses.values()), 0.1, (theirs, ours))
