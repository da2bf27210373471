/* What a real world gives the GPU for a mesh: eight floats a corner, one a triangle, and colours.
 */
#include "../../src/macros.h"
#include "null_driver.h"
#include "support/test.h"

#include <math.h>
#include <ringfx/file.h>
#include <string.h>

typedef struct Corner {
    float position[3], normal[3], u, v;
} Corner;

enum {
    TRIANGLE_WORDS = 25
};

static ringfx_world *world;
static struct { Corner corners[2048]; } written;
static size_t word_count;

static void keep_write(const void *data, size_t size) {
    memcpy(&written, data, MIN(size, sizeof written));
    word_count = size / sizeof(uint32_t);
}

static void setup(void) {
    world = null_world_create((ringfx_allocator){0}, (ringfx_log){0});
    null_driver_on_write = keep_write;
}

static void teardown(void) {
    ringfx_world_destroy(world);
}

#define MESH_TEST(name) FIXTURE_TEST(name, 1, setup, teardown)
#define EACH_CORNER(corner)                                                                        \
    for (const Corner *corner = written.corners;                                                   \
         corner < written.corners + word_count / TRIANGLE_WORDS * 3; corner++)

static void build(ringfx_builtin_mesh builtin) {
    ASSERT_OK(ringfx_mesh_get_builtin(world, builtin, &(ringfx_mesh){0}));
    ck_assert(word_count > 0 && word_count % TRIANGLE_WORDS == 0);
}

/* Twice the triangle's area as seen from a direction; positive if it is anticlockwise from there.
 */
static double turn_of(const Corner *corners, const float from[3]) {
    double sum = 0;
    const float *a = corners[0].position, *b = corners[1].position, *c = corners[2].position;
    for (int x = 0, y = 1, z = 2; x < 3; x++, y = z, z = x - 1)
        sum += from[x] * ((b[y] - a[y]) * (c[z] - a[z]) - (b[z] - a[z]) * (c[y] - a[y]));
    return sum;
}

FIXTURE_TEST(builtin_triangles_are_anticlockwise_from_the_front, RINGFX_MESH_RING + 1, setup,
             teardown) {
    static const float along_y[3] = {0, 1, 0}, along_z[3] = {0, 0, 1};
    build(_i);
    EACH_CORNER(corner) {
        const Corner *first = corner - (corner - written.corners) % 3;
        const float *front = _i == RINGFX_MESH_QUAD   ? along_z
                             : _i == RINGFX_MESH_RING ? along_y
                                                      : corner->position;
        ck_assert(turn_of(first, front) > 0 && turn_of(first, corner->normal) > 0);
    }
}

static void assert_near(const float found[3], double x, double y, double z) {
    ck_assert_double_lt(hypot(hypot(found[0] - x, found[1] - y), found[2] - z), 1e-5);
}

MESH_TEST(quad_cylinder_and_ring_follow_their_formulas) {
    build(RINGFX_MESH_QUAD);
    ck_assert_uint_eq(word_count, 2 * TRIANGLE_WORDS);
    EACH_CORNER(at)
    assert_near(at->position, at->u - 0.5, at->v - 0.5, 0);
    build(RINGFX_MESH_CYLINDER);
    ck_assert_uint_eq(word_count, 64 * TRIANGLE_WORDS);
    EACH_CORNER(at) {
        const double x = cos(2 * M_PI * at->u), z = -sin(2 * M_PI * at->u);
        assert_near(at->position, x / 2, at->v - 0.5, z / 2);
        assert_near(at->normal, x, 0, z);
    }
    build(RINGFX_MESH_RING);
    double area = 0;
    EACH_CORNER(at) {
        const double radius = 0.25 + 0.25 * at->v, angle = 2 * M_PI * at->u;
        assert_near(at->position, radius * cos(angle), 0, -radius * sin(angle));
        area += (at - written.corners) % 3 ? 0 : turn_of(at, (float[]){0, 1, 0}) / 2;
    }
    ck_assert_double_eq_tol(area, 24 * sin(M_PI / 24) * (0.25 - 0.0625), 1e-5);
}

static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};

MESH_TEST(colours_follow_as_halves_and_only_if_there_are_any) {
    float colors[] = {0, 0.5F, 2, 1, 65504, 0x1p-24F, 0x1p-14F, 1 / 3.0F, 1.9999F, 1e-30F, 0.1F, 0};
    const uint16_t halves[] = {0x4000, 0,      0x2E66, 0,      0,      0x3800,
                               0x4000, 0x3C00, 0x7BFF, 0x0001, 0x0400, 0x3555};
    ringfx_mesh_desc desc = {triangle, .vertex_count = 3, (uint32_t[]){2, 0, 1}, 3};
    ringfx_mesh mesh;
    ASSERT_OK(ringfx_mesh_create(world, &desc, &mesh));
    ck_assert_uint_eq(word_count, TRIANGLE_WORDS);
    desc.colors = colors;
    ASSERT_OK(ringfx_mesh_create(world, &desc, &mesh));
    ck_assert_uint_eq(word_count, TRIANGLE_WORDS + 6);
    ck_assert_mem_eq((const char *)&written + 4 * TRIANGLE_WORDS, halves, sizeof halves);
    const float bad[] = {-1, 1.5F, NAN};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        colors[11] = bad[i];
        ASSERT_RESULT(ringfx_mesh_create(world, &desc, &mesh), RINGFX_INVALID);
    }
}

MESH_TEST(shared_mesh_lasts_until_each_creation_is_released) {
    ringfx_mesh_desc desc = {triangle, .vertex_count = 3, .shared = true};
    ringfx_mesh first, second, other;
    ASSERT_OK(ringfx_mesh_create(world, &desc, &first));
    ASSERT_OK(ringfx_mesh_create(world, &desc, &second));
    desc.uvs = triangle;
    ASSERT_OK(ringfx_mesh_create(world, &desc, &other));
    ck_assert(first.id == second.id && other.id != first.id);
    ASSERT_OK(ringfx_mesh_release(world, first));
    ASSERT_OK(ringfx_mesh_release(world, first));
    ASSERT_RESULT(ringfx_mesh_release(world, first), RINGFX_INVALID);
}

static ringfx_result read_triangle(void *user, const char *path, ringfx_bytes *bytes) {
    static const char text[] = "{\"positions\": [0, 0, 0, 1, 0, 0, 0, 1, 0]}";
    (void)user, (void)path;
    *bytes = (ringfx_bytes){text, sizeof text - 1};
    return RINGFX_OK;
}

MESH_TEST(equal_files_take_one_mesh_until_their_effects_are_gone) {
    const ringfx_load_desc file = {.text = "{\"layers\": [{\"mesh\": {\"file\": \"m.json\"}}]}",
                                   .file_system.read = read_triangle};
    ringfx_effect effects[2 * RINGFX_MAX_MESHES];
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        ASSERT_OK(ringfx_effect_load_with(world, &file, &effects[i]));
    const ringfx_mesh_desc own = {triangle, .vertex_count = 3};
    ringfx_mesh mesh;
    for (int i = 1; i < RINGFX_MAX_MESHES; i++)
        ASSERT_OK(ringfx_mesh_create(world, &own, &mesh));
    ASSERT_RESULT(ringfx_mesh_create(world, &own, &mesh), RINGFX_FULL);
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        ASSERT_OK(ringfx_effect_release(world, effects[i]));
    ASSERT_OK(ringfx_world_update(world, 0.1F));
    ASSERT_OK(ringfx_mesh_create(world, &own, &mesh));
}
