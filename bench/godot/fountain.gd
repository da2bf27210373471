# The fountain in Godot 3's GPU particles, a frame at a time as subjects/godot.c asks.
# It draws off screen and shows a thumbnail, so that presenting a window costs Godot little.
extends TextureRect

const FRAME := 1
const FINISH := 2
const PICTURE := 3

var _bench := StreamPeerTCP.new()
var _viewport := Viewport.new()


func _ready() -> void:
	_bench.connect_to_host("127.0.0.1", int(OS.get_environment("RINGFX_BENCH_PORT")))
	while _bench.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		OS.delay_msec(1)
	_bench.set_no_delay(true)
	_bench.put_utf8_string(VisualServer.get_video_adapter_name())
	var scene: Dictionary = parse_json(_bench.get_utf8_string())

	_viewport.size = Vector2(scene.width, scene.height)
	_viewport.usage = Viewport.USAGE_3D_NO_EFFECTS
	_viewport.keep_3d_linear = true
	_viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	add_child(_viewport)
	texture = _viewport.get_texture()

	var camera := Camera.new()
	camera.translation = Vector3(0, scene.eye_height, scene.eye_distance)
	camera.fov = scene.fov_degrees
	_viewport.add_child(camera)

	var motion := _make_motion(scene)
	var quad := _make_quad(scene)
	for _i in range(scene.emitters):
		_viewport.add_child(_make_emitter(scene, motion, quad))


func _process(_delta: float) -> void:
	while true:
		var reply: Array = _bench.get_data(1)
		if reply[0] != OK:
			get_tree().quit()
			return
		match reply[1][0]:
			FRAME:
				return
			FINISH:
				# Reading the thumbnail back waits for all that was drawn.
				get_viewport().get_texture().get_data()
				_bench.put_u8(FINISH)
			PICTURE:
				var image := texture.get_data()
				image.convert(Image.FORMAT_RGBAF)
				_bench.put_data(image.get_data())


func _make_motion(scene: Dictionary) -> ParticlesMaterial:
	var motion := ParticlesMaterial.new()
	# Godot's spread collapses to a fan around Y, so this aims along Z and the emitter is turned.
	motion.direction = Vector3(0, 0, 1)
	motion.spread = scene.spread_degrees
	motion.initial_velocity = scene.fastest
	motion.initial_velocity_random = 1.0 - scene.slowest / scene.fastest
	motion.gravity = Vector3(0, -scene.gravity, 0)
	return motion


func _make_quad(scene: Dictionary) -> QuadMesh:
	var quad := QuadMesh.new()
	quad.size = Vector2(scene.size, scene.size)
	quad.material = _make_smoke(scene) if scene.sorted else _make_spark(scene)
	return quad


func _make_smoke(scene: Dictionary) -> Material:
	var side := int(scene.image_side)
	var image := Image.new()
	image.create_from_data(side, side, false, Image.FORMAT_RGBA8, _bench.get_data(4 * side * side)[1])
	var puff := ImageTexture.new()
	puff.create_from_image(image, Texture.FLAG_FILTER | Texture.FLAG_MIPMAPS)
	var look := SpatialMaterial.new()
	look.flags_unshaded = true
	look.params_billboard_mode = SpatialMaterial.BILLBOARD_ENABLED
	# A material's colour is in sRGB.
	var grey := 1.055 * pow(scene.grey, 1 / 2.4) - 0.055
	look.albedo_color = Color(grey, grey, grey, scene.opacity)
	look.albedo_texture = puff
	look.flags_transparent = true
	return look


func _make_spark(scene: Dictionary) -> Material:
	var look := SpatialMaterial.new()
	look.flags_unshaded = true
	look.params_blend_mode = SpatialMaterial.BLEND_MODE_ADD
	look.params_billboard_mode = SpatialMaterial.BILLBOARD_ENABLED
	look.albedo_color = Color(1, 1, 1, scene.grey)
	look.flags_transparent = true
	return look


func _make_emitter(scene: Dictionary, motion: ParticlesMaterial, quad: QuadMesh) -> Particles:
	var emitter := Particles.new()
	emitter.amount = scene.particles
	emitter.lifetime = scene.lifetime
	emitter.preprocess = scene.lifetime
	emitter.local_coords = false
	emitter.rotation_degrees = Vector3(-90, 0, 0)
	emitter.process_material = motion
	emitter.draw_pass_1 = quad
	if scene.sorted:
		emitter.draw_order = Particles.DRAW_ORDER_VIEW_DEPTH
	emitter.cast_shadow = GeometryInstance.SHADOW_CASTING_SETTING_OFF
	return emitter
