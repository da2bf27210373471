/* Each shape is mapped to the unit line, square or cube by a map that keeps equal parts equal, so
 * that a uniform shape gives uniform points there. An outward speed of 1 shows the direction. */
#include "fixture.h"

enum {
    SAMPLES = 8000
};

#define RADIUS 2.0F
#define INNER 1.25F
#define LENGTH 3.0F
#define CLOSE 2e-4

static const float box[3] = {1, 2, 4};

/* Most of these checks are made for every sample, and one of Check's costs a system call. */
static void require(bool holds, const Tally *tally, const char *what) {
    if (!holds)
        ck_abort_msg("%s: %s", tally->name, what);
}

static void assert_leaves_along(const ringfx_particle *particle, double x, double y, double z) {
    const double length = hypot(hypot(x, y), z);
    ASSERT_VECTOR(particle->velocity, x / length, y / length, z / length, 1e-3);
}

static void add_direction(Tally *tally, const float v[3], bool upper_half, double third) {
    const double height = v[1] / length_of(v);
    tally_add(tally, upper_half ? height : (height + 1) / 2, turn_of(v[0], v[2]), third);
}

static void add_point(Tally *tally, const ringfx_shape *shape, const ringfx_particle *particle) {
    (void)shape;
    ASSERT_VECTOR(particle->position, 0, 0, 0, 0);
    add_direction(tally, particle->velocity, false, 0);
}

static void add_line(Tally *tally, const ringfx_shape *shape, const ringfx_particle *particle) {
    const float *p = particle->position, *v = particle->velocity;
    ASSERT_VECTOR(p, p[0], 0, 0, 0);
    assert_leaves_along(particle, 0, v[1], v[2]);
    tally_add(tally, p[0] / shape->length + 0.5, turn_of(v[1], v[2]), 0);
}

static void add_ball(Tally *tally, const ringfx_shape *shape, const ringfx_particle *particle) {
    const float *p = particle->position;
    const double depth = length_of(p) / shape->radius;
    require(!shape->surface || fabs(depth - 1) < CLOSE, tally, "off the surface");
    assert_leaves_along(particle, p[0], p[1], p[2]);
    add_direction(tally, p, shape->type == RINGFX_SHAPE_HEMISPHERE, pow(depth, 3));
}

static void add_box(Tally *tally, const ringfx_shape *shape, const ringfx_particle *particle) {
    const float *p = particle->position, *size = shape->size;
    assert_leaves_along(particle, p[0], p[1], p[2]);
    tally_add(tally, p[0] / size[0] + 0.5, p[1] / size[1] + 0.5, p[2] / size[2] + 0.5);
}

/* The six faces lie side by side, each as wide as its share of the area. */
static void add_faces(Tally *tally, const ringfx_shape *shape, const ringfx_particle *particle) {
    const float *p = particle->position, *size = shape->size;
    const double total = 2 * (size[0] * size[1] + size[1] * size[2] + size[2] * size[0]);
    double before = 0;
    for (int face = 0; face < 6; face++) {
        const int axis = face / 2, u = (axis + 1) % 3, v = (axis + 2) % 3;
        const double side = face % 2 ? 1 : -1, share = size[u] * size[v] / total;
        if (fabs(p[axis] - side * size[axis] / 2) < 1e-6) {
            require(particle->velocity[axis] * side > 0.999, tally, "not along the normal");
            tally_add(tally, before + share * (p[u] / size[u] + 0.5), p[v] / size[v] + 0.5, 0);
            return;
        }
        before += share;
    }
    require(false, tally, "on no face");
}

static void add_ring(Tally *tally, const ringfx_shape *shape, const ringfx_particle *particle) {
    const float *p = particle->position;
    const double outer = shape->radius, inner = shape->type == RINGFX_SHAPE_RING ? INNER : 0;
    const double distance = hypot(p[0], p[2]), turn = turn_of(p[0], p[2]);
    ASSERT_VECTOR(p, p[0], 0, p[2], 0);
    assert_leaves_along(particle, p[0], 0, p[2]);
    if (!shape->surface) {
        tally_add(tally, (distance * distance - inner * inner) / (outer * outer - inner * inner),
                  turn, 0);
        return;
    }
    const bool inside = fabs(distance - inner) < CLOSE;
    require(inside || fabs(distance - outer) < CLOSE, tally, "on no rim");
    tally_add(tally, (inside ? turn * inner : inner + turn * outer) / (inner + outer), 0, 0);
}

static void add_cone(Tally *tally, const ringfx_shape *shape, const ringfx_particle *particle) {
    const float *p = particle->position;
    const double height = p[1] / shape->length;
    const double across = hypot(p[0], p[2]) / (height * shape->radius);
    require(height > 0 && (!shape->surface || fabs(across - 1) < CLOSE), tally, "off the side");
    assert_leaves_along(particle, p[0], p[1], p[2]);
    tally_add(tally, pow(height, shape->surface ? 2 : 3), turn_of(p[0], p[2]), across * across);
}

typedef struct ShapeCase {
    const char *name;
    ringfx_shape_type type;
    bool surface;
    int dimensions;
    void (*add)(Tally *, const ringfx_shape *, const ringfx_particle *);
} ShapeCase;

static const ShapeCase cases[] = {{"point", RINGFX_SHAPE_POINT, false, 2, add_point},
                                  {"line", RINGFX_SHAPE_LINE, false, 2, add_line},
                                  {"ball", RINGFX_SHAPE_SPHERE, false, 3, add_ball},
                                  {"sphere", RINGFX_SHAPE_SPHERE, true, 2, add_ball},
                                  {"half ball", RINGFX_SHAPE_HEMISPHERE, false, 3, add_ball},
                                  {"dome", RINGFX_SHAPE_HEMISPHERE, true, 2, add_ball},
                                  {"box", RINGFX_SHAPE_BOX, false, 3, add_box},
                                  {"faces", RINGFX_SHAPE_BOX, true, 2, add_faces},
                                  {"disc", RINGFX_SHAPE_DISC, false, 2, add_ring},
                                  {"circle", RINGFX_SHAPE_DISC, true, 1, add_ring},
                                  {"ring", RINGFX_SHAPE_RING, false, 2, add_ring},
                                  {"rims", RINGFX_SHAPE_RING, true, 1, add_ring},
                                  {"cone", RINGFX_SHAPE_CONE, false, 3, add_cone},
                                  {"funnel", RINGFX_SHAPE_CONE, true, 2, add_cone}};

static Particles sample(const ringfx_shape *shape) {
    const ringfx_layer_desc layer = {.shape = *shape, .velocity.outward.min = 1};
    const ringfx_emitter emitter = play(world, &layer, 1);
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, SAMPLES));
    step(FRAME);
    const Particles particles = living();
    ck_assert_uint_eq(particles.count, SAMPLES);
    ASSERT_OK(ringfx_emitter_clear(world, emitter));
    step(FRAME);
    return particles;
}

static void assert_is_uniform(const ShapeCase *shape_case, const ringfx_shape *shape) {
    Tally tally = {.name = shape_case->name, .dimensions = shape_case->dimensions};
    const Particles particles = sample(shape);
    for (uint32_t i = 0; i < particles.count; i++)
        shape_case->add(&tally, shape, &particles.at[i]);
    assert_uniform(&tally);
}

WORLD_TEST(every_shape_is_uniform_and_points_outward) {
    for (uint32_t i = 0; i < COUNT(cases); i++)
        assert_is_uniform(&cases[i], &(ringfx_shape){.type = cases[i].type,
                                                     .surface = cases[i].surface,
                                                     .radius = RADIUS,
                                                     .inner_radius = INNER,
                                                     .length = LENGTH,
                                                     .size = {box[0], box[1], box[2]}});
}

WORLD_TEST(mesh_is_uniform_by_area) {
    /* The box, whose triangles have three sizes, between two that have no area. */
    static const uint32_t indices[] = {0, 0, 7, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7,
                                       5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0,
                                       2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 1, 6, 6};
    float corners[8][3];
    for (int corner = 0; corner < 8; corner++)
        for (int axis = 0; axis < 3; axis++)
            corners[corner][axis] = box[axis] * (corner >> axis & 1 ? 0.5F : -0.5F);
    const ringfx_mesh_desc mesh = {.positions = corners[0],
                                   .vertex_count = COUNT(corners),
                                   .indices = indices,
                                   .index_count = COUNT(indices)};
    ringfx_shape shape = {.type = RINGFX_SHAPE_MESH, .size = {box[0], box[1], box[2]}};
    ASSERT_OK(ringfx_mesh_create(world, &mesh, &shape.mesh));
    assert_is_uniform(&(ShapeCase){.name = "mesh", .dimensions = 2, .add = add_faces}, &shape);
}

WORLD_TEST(shape_of_no_size_still_gives_every_particle) {
    for (uint32_t i = 0; i < COUNT(cases); i++) {
        const ringfx_particle first =
            sample(&(ringfx_shape){.type = cases[i].type, .surface = cases[i].surface}).at[0];
        ASSERT_VECTOR(first.position, 0, 0, 0, 0);
        ASSERT_NEAR(length_of(first.velocity), 1, 1e-4);
    }
}
