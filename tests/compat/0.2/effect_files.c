/* Opens each file in effects/, whose path is the argument. A key that the reader does not know is
 * an error, so a file that loads has lost none. The gallery's larger images are shrunk. */
#include "host.h"

typedef struct Expected {
    const char *file, *layers;
} Expected;

static const Expected files[] = {
    {.file = "blade_trail.json", .layers = "sweep edge motes"},
    {.file = "burning.json", .layers = "flames glow embers smoke"},
    {.file = "cartoon_explosion.json", .layers = "flash spikes ring fire smoke dust cinders"},
    {.file = "confetti.json", .layers = "paper streamers glitter pop"},
    {.file = "every_key.json",
     .layers = "all torus off half beam blade carried quad tube ring model hooks pixel_file "
               "pixel_source cube globe"},
    {.file = "force_field.json", .layers = "dome lens cells ground_light"},
    {.file = "healing_aura.json", .layers = "circle ground_light curtain spirals crosses motes"},
    {.file = "impact.json", .layers = "flash sparks stones dust"},
    {.file = "lightning.json", .layers = "core threads haze glow sparks"},
    {.file = "muzzle_flash.json", .layers = "jet petals glow sparks smoke cases"},
    {.file = "pickup.json", .layers = "coin trail pop stars crumbs score"},
    {.file = "portal.json", .layers = "void whirl rim warp flares stars ground_light"},
    {.file = "sandstorm.json", .layers = "dust grit"},
    {.file = "scorch_marks.json", .layers = "sparks source soot ember splinters smoke"},
    {.file = "shock_wave.json", .layers = "scar flash front wall pressure haze dust stones embers"},
    {.file = "sword_slash.json", .layers = "wake blade edge sparks glint"},
    {.file = "tornado.json", .layers = "core sheath cloud dust debris gusts shadow"},
};

static ringfx_texture find_texture(void *world, const char *name) {
    EXPECT(strcmp(name, "known") == 0);
    static const uint8_t white[4] = {255, 255, 255, 255};
    const ringfx_texture_desc desc = {.pixels = white, .width = 1, .height = 1};
    ringfx_texture texture = {0};
    EXPECT_OK(ringfx_texture_create(world, &desc, &texture));
    return texture;
}

static void expect_layers(ringfx_world *world, const char *folder, const Expected *expected) {
    fprintf(stderr, "opening %s\n", expected->file);
    const Path path = join(folder, expected->file);
    const ringfx_load_desc desc = {.path = path.text,
                                   .resolver = {.texture = find_texture, .user = world}};
    ringfx_effect effect;
    EXPECT_OK(ringfx_effect_load_with(world, &desc, &effect));
    ringfx_effect_info info;
    EXPECT_OK(ringfx_effect_get_info(world, effect, &info));
    const char *rest = expected->layers;
    for (uint32_t layer = 0; layer < info.layer_count; layer++) {
        const char *name = "";
        EXPECT_OK(ringfx_effect_get_layer_name(world, effect, layer, &name));
        const size_t length = strcspn(rest, " ");
        EXPECT(strlen(name) == length && strncmp(name, rest, length) == 0);
        rest += length + (rest[length] == ' ');
    }
    EXPECT(*rest == '\0');
    EXPECT_OK(ringfx_effect_release(world, effect));
}

static bool starts_at(ringfx_curve curve, float value) {
    return curve.key_count > 0 && curve.keys[0].value == value;
}

static bool spans(ringfx_range range, float min, float max) {
    return range.min == min && range.max == max;
}

static void expect_motion(const ringfx_layer_desc *all) {
    EXPECT(all->smooth_curves && starts_at(all->spawn.rate_over_duration, 0.5F));
    EXPECT(all->spawn.bursts[0].count_max == 9 && all->spawn.bursts[0].probability == 0.75F);
    const ringfx_shape *shape = &all->shape;
    EXPECT(shape->type == RINGFX_SHAPE_CYLINDER && shape->order == RINGFX_SHAPE_ORDER_EVEN);
    EXPECT(is_at(shape->rotation_degrees, 4, 5, 6) && is_at(shape->scale, 7, -8, 9));
    EXPECT(shape->arc_degrees == 270 && shape->hollow == 0.25F && shape->flare_degrees == 11);
    EXPECT(is_at(all->velocity.fan_normal, 0, 0, 1) && all->velocity.fan_depth_degrees == 12);
    EXPECT(starts_at(all->speed_over_life_max, -35) && is_at(all->gravity_max, 36, 37, 38));
    EXPECT(spans(all->damping, 39, 41) && all->speed_limit == 42);
    const ringfx_force_desc *force = all->forces;
    EXPECT(force->strength_max == 43 && starts_at(force->strength_over_life, 45));
    EXPECT(force->pull_max == 44 && starts_at(force->pull_over_life, 46));
    EXPECT(is_at(all->orbit.axis, 0, 0, 1) && is_at(all->orbit.center, 52, 53, 54));
    EXPECT(spans(all->orbit.degrees, 47, 48) && spans(all->orbit.radial, 49, 51));
    EXPECT(starts_at(all->velocity_over_life.x, 55) && starts_at(all->force_over_life.z, 61));
    EXPECT(all->ends_with_emitter && all->min_quality == 0.875F && all->drive_count == 5);
    EXPECT(all->drives[4].target == RINGFX_DRIVE_LIFETIME && starts_at(all->drives[4].curve, 1));
}

static void expect_look(const ringfx_layer_desc *all) {
    EXPECT(starts_at(all->size_over_life_max, 13) && is_at(all->size_by_axis, 14, 15, 16));
    EXPECT(starts_at(all->size_by_axis_over_life.y, 18) && starts_at(all->aspect_over_life, 21));
    EXPECT(starts_at(all->opacity_over_life_max, 0.5F) && spans(all->hue_degrees, -26, 27));
    EXPECT(is_at(all->color_over_life_max.keys[0].color, 23, 24, 25));
    EXPECT(all->palette_count == 3 && is_at(all->palette[1], 0, 2, 4));
    EXPECT(spans(all->by_speed.speed, 28, 29) && starts_at(all->by_speed.size, 34));
    EXPECT(all->blend == RINGFX_BLEND_MULTIPLY && all->premultiplied_in_srgb && all->pixelated);
    EXPECT(all->flipbook.still && all->flipbook.frames == 3 && all->one_sided);
    EXPECT(all->facing == RINGFX_FACING_EMITTER && all->pivot[1] == -0.5F && all->flip[1] == 1);
    EXPECT(spans(all->rotation_by_axis_degrees.y, 63, 64) && starts_at(all->spin_over_life, -71));
    EXPECT(spans(all->spin_by_axis_degrees.z, 68, 69) && all->grazing_fade == 0.625F);
    EXPECT(all->uv.tiles[1] == 73 && all->uv.scroll[0] == 74 && all->uv.random_offset);
    const ringfx_erosion *erosion = &all->erosion;
    EXPECT(erosion->uv.tiles[0] == 76 && is_at(erosion->edge_color.max, 84, 85, 86));
    EXPECT(erosion->softness == 0.375F && erosion->edge_width == 0.0625F);
    EXPECT(is_at(all->color_by_brightness.keys[1].color, 87, 88, 89));
    EXPECT(all->order.bias == -91 && all->order.front == RINGFX_FRONT_OLDEST);
    EXPECT(all->resolution == RINGFX_RESOLUTION_FULL);
    EXPECT(all->light.radius == 95 && all->light.intensity == 96);
}

static void expect_values(const char *folder) {
    const Path path = join(folder, "every_key.json");
    const ringfx_document_desc desc = {.path = path.text, .log = {.write = print_message}};
    ringfx_document *document = NULL;
    EXPECT_OK(ringfx_document_open(&desc, &document));
    const ringfx_layer_desc *layers = ringfx_document_effect(document)->layers;
    expect_motion(&layers[0]);
    expect_look(&layers[0]);
    EXPECT(layers[1].distortion == -0.25F && layers[2].disabled && layers[6].strand.carried);
    const ringfx_strand *beam = &layers[4].strand;
    EXPECT(beam->type == RINGFX_STRAND_BEAM && is_at(beam->end, 1, 2, 3));
    EXPECT(beam->jitter == 4 && beam->jitter_waves == 5 && beam->jitter_speed == 7);
    EXPECT(layers[12].pixel_image_count == 2);

    ringfx_value mesh;
    EXPECT_OK(ringfx_document_get(document, "layers[10].mesh", &mesh));
    EXPECT(strcmp(mesh.file, "meshes/every_key.mesh.json") == 0);
    ringfx_texture_desc image;
    EXPECT_OK(ringfx_document_get_image(document, "layers[0].texture", &image));
    EXPECT(image.width == 2 && image.height == 2 && image.columns == 2 && image.rows == 2);
    EXPECT(image.premultiplied_in_srgb && memcmp(image.pixels, "\377\0\0\377", 4) == 0);
    ringfx_document_destroy(document);
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    expect_values(argv[1]);
    const Host host = start_host();
    ringfx_world *world = NULL;
    EXPECT_OK(ringfx_world_create(host.context, &(ringfx_world_desc){.capacity = 256}, &world));
    for (size_t i = 0; i < COUNT(files); i++)
        expect_layers(world, argv[1], &files[i]);
    ringfx_world_destroy(world);
    end_host(host);
    return EXIT_SUCCESS;
}
