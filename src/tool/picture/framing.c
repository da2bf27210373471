#include "framing.h"

#include "system/message.h"

#include <float.h>
#include <stdlib.h>

enum {
    SAMPLES = 4096,    /* about this many particles stand for a moment */
    TAIL_DIVISOR = 50, /* at each end of an axis, one in this many may be a stray */
    PROBE_SIDE = 97,   /* odd, so that its middle pixel sees a lone particle of any size */
    PROBE_TRIES = 8
};

#define PITCH 0.3F
#define MARGIN 1.12F
#define FAINT_SHARE 0.002F /* of the probe's light, at each side, that may be left out */
#define FIRST_HALF_WIDTH 0.5F

typedef struct Box {
    vec3 corners[2]; /* the least and the greatest */
} Box;

static void to_camera_axes(vec3 point) {
    glm_vec3_rotate(point, PITCH, GLM_XUP);
}

static void to_world_axes(vec3 point) {
    glm_vec3_rotate(point, -PITCH, GLM_XUP);
}

static Box enclose(vec3 *points, uint32_t count) {
    Box box;
    glm_aabb_invalidate(box.corners);
    for (uint32_t i = 0; i < count; i++) {
        glm_vec3_minv(box.corners[0], points[i], box.corners[0]);
        glm_vec3_maxv(box.corners[1], points[i], box.corners[1]);
    }
    return box;
}

bool framing_create(Framing *framing, const Options *options) {
    *framing = (Framing){0};
    return picture_create(&framing->probe, options, PROBE_SIDE, PROBE_SIDE);
}

void framing_destroy(Framing *framing) {
    picture_destroy(&framing->probe);
    free(framing->points);
}

static bool reserve(Framing *framing, uint32_t more) {
    vec3 *points = realloc(framing->points, ((size_t)framing->count + more) * sizeof *points);
    if (!points)
        return complain("out of memory while framing the effect");
    framing->points = points;
    return true;
}

/* Particles come in no fixed order, so they are picked by seed: the same run, the same camera. */
static bool add_positions(Framing *framing, const Stage *stage) {
    uint32_t count = 0;
    ringfx_particle *particles = stage_read_particles(stage, &count);
    if (!particles)
        return false;
    const Options *options = stage->options;
    const uint32_t stride = (count / SAMPLES) | 1U;
    uint32_t picked = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bool buried = options->has_ground && particles[i].position[1] < options->ground;
        if (particles[i].seed % stride == 0 && !buried)
            particles[picked++] = particles[i];
    }
    const bool reserved = picked == 0 || reserve(framing, picked);
    for (uint32_t i = 0; reserved && i < picked; i++) {
        to_camera_axes(particles[i].position);
        glm_vec3_copy(particles[i].position, framing->points[framing->count++]);
    }
    free(particles);
    return reserved;
}

static int compare_floats(const void *left, const void *right) {
    const float a = *(const float *)left, b = *(const float *)right;
    return (a > b) - (a < b);
}

/* A stray lies outside the box of the bulk by more than half of that box's longest side. */
static bool drop_strays(Framing *framing, uint32_t first) {
    vec3 *points = framing->points + first;
    const uint32_t count = framing->count - first;
    float *values = allocate(count, sizeof *values);
    if (!values)
        return false;
    Box bulk;
    float slack = 0;
    for (int axis = 0; axis < 3; axis++) {
        for (uint32_t i = 0; i < count; i++)
            values[i] = points[i][axis];
        qsort(values, count, sizeof *values, compare_floats);
        bulk.corners[0][axis] = values[count / TAIL_DIVISOR];
        bulk.corners[1][axis] = values[count - 1 - count / TAIL_DIVISOR];
        slack = fmaxf(slack, (bulk.corners[1][axis] - bulk.corners[0][axis]) / 2);
    }
    free(values);
    glm_vec3_subs(bulk.corners[0], slack, bulk.corners[0]);
    glm_vec3_adds(bulk.corners[1], slack, bulk.corners[1]);
    framing->count = first;
    for (uint32_t i = 0; i < count; i++)
        if (glm_aabb_point(bulk.corners, points[i]))
            glm_vec3_copy(points[i], framing->points[framing->count++]);
    return true;
}

/* How many entries at one end of a profile hold next to none of its light. */
static int count_faint(const float *profile, int step, float total) {
    int count = 0;
    for (float sum = *profile; sum < FAINT_SHARE * total; sum += *profile, count++)
        profile += step;
    return count;
}

/* The rectangle that holds the light of a probe, from -1 to 1. All of it if there is no light. */
static Box find_light(const uint8_t *pixels) {
    float profiles[2][PROBE_SIDE] = {{0}};
    float total = 0;
    for (int i = 0; i < PROBE_SIDE * PROBE_SIDE * PICTURE_CHANNELS; i++) {
        profiles[0][i / PICTURE_CHANNELS % PROBE_SIDE] += (float)pixels[i];
        profiles[1][i / PICTURE_CHANNELS / PROBE_SIDE] += (float)pixels[i];
        total += (float)pixels[i];
    }
    Box lit = {{{0}}};
    for (int axis = 0; axis < 2; axis++) {
        const float *start = profiles[axis], *end = start + PROBE_SIDE - 1;
        lit.corners[0][axis] = 2 * (float)count_faint(start, 1, total) / PROBE_SIDE - 1;
        lit.corners[1][axis] = 1 - 2 * (float)count_faint(end, -1, total) / PROBE_SIDE;
    }
    return lit;
}

static bool take_probe(Picture *probe, const Stage *stage, Box bounds, float half_width, Box *lit) {
    Camera camera = {.half_height = half_width};
    glm_aabb_center(bounds.corners, camera.target);
    glm_vec3_copy(camera.target, camera.eye);
    camera.eye[2] += 4 * (half_width + glm_aabb_size(bounds.corners));
    to_world_axes(camera.target);
    to_world_axes(camera.eye);
    uint8_t *pixels =
        picture_draw(probe, stage->source.world, &camera) ? picture_read(probe) : NULL;
    if (!pixels)
        return false;
    *lit = find_light(pixels);
    free(pixels);
    return true;
}

/* Widens or narrows the probe until the light lies inside it and fills enough of it to measure. */
static bool add_light(Framing *framing, const Stage *stage, Box bounds) {
    const float least = 1.5F * glm_aabb_radius(bounds.corners);
    float half_width = fmaxf(least, FIRST_HALF_WIDTH);
    for (int i = 0; i < PROBE_TRIES; i++) {
        Box lit;
        if (!take_probe(&framing->probe, stage, bounds, half_width, &lit))
            return false;
        const float reach = fmaxf(-glm_vec3_min(lit.corners[0]), glm_vec3_max(lit.corners[1]));
        if (reach >= 1) {
            half_width *= 3;
        } else if (reach < 0.2F && half_width > 2 * least) {
            half_width = fmaxf(2 * reach * half_width, least);
        } else {
            if (!reserve(framing, 2))
                return false;
            for (int end = 0; end < 2; end++) {
                glm_aabb_center(bounds.corners, framing->points[framing->count]);
                glm_vec3_muladds(lit.corners[end], half_width, framing->points[framing->count++]);
            }
            break;
        }
    }
    return true;
}

bool framing_add(Framing *framing, const Stage *stage, vec3 origin) {
    if (stage->options->has_eye)
        return true;
    const uint32_t first = framing->count;
    if (!add_positions(framing, stage))
        return false;
    if (framing->count == first)
        return true;
    if (!drop_strays(framing, first) ||
        !add_light(framing, stage, enclose(framing->points + first, framing->count - first)))
        return false;
    vec3 shift;
    glm_vec3_copy(origin, shift);
    to_camera_axes(shift);
    for (uint32_t i = first; i < framing->count; i++)
        glm_vec3_sub(framing->points[i], shift, framing->points[i]);
    return true;
}

/* How far behind the centre the camera has to be. */
static float find_distance(const Framing *framing, vec3 centre, float fov_degrees, float aspect) {
    const float slope = tanf(glm_rad(fov_degrees) / 2) / MARGIN;
    float distance = 0;
    for (uint32_t i = 0; i < framing->count; i++) {
        vec3 point;
        glm_vec3_sub(framing->points[i], centre, point);
        const float needed = fmaxf(fabsf(point[0]) / aspect, fabsf(point[1])) / slope;
        distance = fmaxf(distance, point[2] + fmaxf(needed, (MARGIN - 1) * point[2]));
    }
    /* Nothing was seen, or too little for floats to tell the eye from the target. */
    const float least = 1024 * FLT_EPSILON * glm_vec3_norm(centre);
    return fmaxf(distance > 0 ? distance : 1 / slope, least);
}

Camera framing_get_camera(const Framing *framing, float aspect) {
    Options options = *framing->probe.options;
    Camera camera = {.fov_degrees = (float)options.fov_degrees};
    glm_vec3_copy(options.eye, camera.eye);
    glm_vec3_copy(options.target, camera.target);
    if (options.has_eye)
        return camera;
    to_camera_axes(camera.target);
    if (!options.has_target && framing->count > 0) {
        Box bounds = enclose(framing->points, framing->count);
        glm_aabb_center(bounds.corners, camera.target);
    }
    glm_vec3_copy(camera.target, camera.eye);
    camera.eye[2] += find_distance(framing, camera.target, camera.fov_degrees, aspect);
    to_world_axes(camera.target);
    to_world_axes(camera.eye);
    return camera;
}
