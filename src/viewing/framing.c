#include "framing.h"

#include "room.h"
#include "system/message.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAMPLES = 4096,    /* about this many particles stand for a moment */
    TAIL_DIVISOR = 50, /* at each end of an axis, one in this many may be a stray */
    PROBE_SIDE = 97,   /* odd, so that its middle pixel sees a lone particle of any size */
    PROBE_TRIES = 8,
    MOST_RETREATS = 16
};

#define PITCH 0.3F
#define MARGIN 1.12F
#define FAINT_SHARE 0.002F /* of the probe's light, at each side, that may be left out */
#define RETREAT 1.15F
#define SURELY_INSIDE 0.95F /* of the picture, given a probe's coarse pixels */
#define FIRST_HALF_WIDTH 0.5F

typedef struct Box {
    vec3 corners[2]; /* the least and the greatest */
} Box;

typedef struct Light {
    vec3 corners[2];
    bool any;
} Light;

static void to_camera_axes(const Framing *framing, vec3 point) {
    glm_vec3_rotate(point, framing->pitch, GLM_XUP);
}

static void to_world_axes(const Framing *framing, vec3 point) {
    glm_vec3_rotate(point, -framing->pitch, GLM_XUP);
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

static float peak_of(ringfx_curve curve) {
    float peak = curve.key_count ? 0 : 1;
    for (uint32_t i = 0; i < curve.key_count; i++)
        peak = fmaxf(peak, curve.keys[i].value);
    return peak;
}

/* A probe that starts too narrow can find a flash, and miss the wide ring around it. */
static float guess_largest(const ringfx_effect_desc *effect) {
    float largest = 0;
    for (uint32_t i = 0; effect && i < effect->layer_count; i++) {
        const ringfx_layer_desc *layer = &effect->layers[i];
        const ringfx_axis_curves *axes = &layer->size_by_axis_over_life;
        const float *by_axis = layer->size_by_axis;
        largest =
            fmaxf(largest, layer->size.max * peak_of(layer->size_over_life) *
                               fmaxf(fmaxf(by_axis[0], by_axis[1]), fmaxf(by_axis[2], 1)) *
                               fmaxf(fmaxf(peak_of(axes->x), peak_of(axes->y)), peak_of(axes->z)));
    }
    return fminf(largest, 1e9F);
}

bool framing_create(Framing *framing, const FramingDesc *desc) {
    *framing = (Framing){.aspect = desc->aspect,
                         .fov_degrees = desc->fov_degrees,
                         .flat = desc->flat,
                         .pitch = desc->flat ? 0 : PITCH,
                         .largest = guess_largest(desc->effect)};
    const bool created = picture_create(&framing->probe, &desc->picture, PROBE_SIDE, PROBE_SIDE);
    /* Over any background but black, what darkens or shifts it has to be in view too. */
    Backdrop *backdrop = &framing->probe.settings.backdrop;
    if (backdrop->kind == BACKDROP_SCENE || glm_vec3_max(backdrop->color) > 0)
        backdrop->kind = BACKDROP_SPECKLED;
    return created;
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
static bool add_positions(Framing *framing, ringfx_world *world, uint32_t layer) {
    uint32_t count = 0;
    ringfx_particle *particles = room_read_particles(world, &count);
    if (!particles)
        return false;
    const Backdrop *backdrop = &framing->probe.settings.backdrop;
    uint32_t shown = 0;
    for (uint32_t i = 0; i < count; i++)
        if (layer == ALL_LAYERS || particles[i].layer == layer)
            particles[shown++] = particles[i];
    count = shown;
    const uint32_t stride = (count / SAMPLES) | 1U;
    uint32_t picked = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bool buried = backdrop->has_ground && !framing->flat &&
                            particles[i].position[1] < backdrop->origin[1];
        if (particles[i].seed % stride == 0 && !buried)
            particles[picked++] = particles[i];
    }
    const bool reserved = picked == 0 || reserve(framing, picked);
    for (uint32_t i = 0; reserved && i < picked; i++) {
        to_camera_axes(framing, particles[i].position);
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

/* The rectangle that holds the light that particles gave a probe, or took from it, from -1 to 1.
 * All of it if there is no light. */
static Light find_light(const uint8_t *pixels, const uint8_t *empty) {
    float profiles[2][PROBE_SIDE] = {{0}};
    float total = 0;
    for (int i = 0; i < PROBE_SIDE * PROBE_SIDE * PICTURE_CHANNELS; i++) {
        const float light = (float)abs(pixels[i] - empty[i]);
        profiles[0][i / PICTURE_CHANNELS % PROBE_SIDE] += light;
        profiles[1][i / PICTURE_CHANNELS / PROBE_SIDE] += light;
        total += light;
    }
    Light lit = {.any = total > 0};
    for (int axis = 0; axis < 2; axis++) {
        const float *start = profiles[axis], *end = start + PROBE_SIDE - 1;
        lit.corners[0][axis] = 2 * (float)count_faint(start, 1, total) / PROBE_SIDE - 1;
        lit.corners[1][axis] = 1 - 2 * (float)count_faint(end, -1, total) / PROBE_SIDE;
    }
    return lit;
}

static uint8_t *draw_probe(Picture *probe, ringfx_world *world, const Camera *camera) {
    return picture_draw(probe, world, camera) ? picture_read(&probe->display, false) : NULL;
}

/* The camera's target is given in the camera's axes, and its eye is put behind that. */
static bool take_probe(Framing *framing, ringfx_world *world, Camera camera, float distance,
                       Light *lit) {
    glm_vec3_copy(camera.target, camera.eye);
    camera.eye[2] += distance;
    to_world_axes(framing, camera.target);
    to_world_axes(framing, camera.eye);
    uint8_t *empty = draw_probe(&framing->probe, NULL, &camera);
    uint8_t *pixels = empty ? draw_probe(&framing->probe, world, &camera) : NULL;
    const bool drawn = pixels != NULL;
    if (drawn)
        *lit = find_light(pixels, empty);
    free(pixels);
    free(empty);
    return drawn;
}

static bool add_corners(Framing *framing, vec3 centre, Light lit, float half_width) {
    if (!reserve(framing, 2))
        return false;
    for (int end = 0; end < 2; end++) {
        glm_vec3_copy(centre, framing->points[framing->count]);
        glm_vec3_muladds(lit.corners[end], half_width, framing->points[framing->count++]);
    }
    return true;
}

/* Widens or narrows the probe until the light lies inside it and fills enough of it to measure. */
static bool add_light(Framing *framing, ringfx_world *world, Box bounds) {
    const float least = 1.5F * glm_aabb_radius(bounds.corners);
    Camera camera = {.half_height = fmaxf(least, fmaxf(FIRST_HALF_WIDTH, framing->largest))};
    glm_aabb_center(bounds.corners, camera.target);
    for (int i = 0; i < PROBE_TRIES; i++) {
        Light lit;
        if (!take_probe(framing, world, camera,
                        4 * (camera.half_height + glm_aabb_size(bounds.corners)), &lit))
            return false;
        const float reach = fmaxf(-glm_vec3_min(lit.corners[0]), glm_vec3_max(lit.corners[1]));
        if (reach >= 1)
            camera.half_height *= 3;
        else if (reach < 0.2F && camera.half_height > 2 * least)
            camera.half_height = fmaxf(2 * reach * camera.half_height, least);
        else
            return add_corners(framing, camera.target, lit, camera.half_height);
    }
    return true;
}

/* How far behind the centre the camera has to be, to see the points from `first` on. */
static float find_distance(const Framing *framing, uint32_t first, vec3 centre, float aspect) {
    const float slope = tanf(glm_rad(framing->fov_degrees) / 2) / MARGIN;
    float distance = 0;
    for (uint32_t i = first; i < framing->count; i++) {
        vec3 point;
        glm_vec3_sub(framing->points[i], centre, point);
        const float needed = fmaxf(fabsf(point[0]) / aspect, fabsf(point[1])) / slope;
        distance =
            fmaxf(distance, framing->flat ? fmaxf(needed, MARGIN * fabsf(point[2]))
                                          : point[2] + fmaxf(needed, (MARGIN - 1) * point[2]));
    }
    /* Nothing was seen, or too little for floats to tell the eye from the target. */
    const float least = 1024 * FLT_EPSILON * glm_vec3_norm(centre);
    return fmaxf(distance > 0 ? distance : 1 / slope, least);
}

/* The near edge of a mesh or a level quad looks larger than the points say. The probe sees a little
 * more than the picture would, and retreats until the light is within the picture. */
static bool add_near_light(Framing *framing, ringfx_world *world, uint32_t first) {
    const float aspect = framing->aspect;
    const float slope = tanf(glm_rad(framing->fov_degrees) / 2);
    const float wider = RETREAT * fmaxf(aspect, 1);
    Camera camera = {.fov_degrees = glm_deg(2 * atanf(wider * slope))};
    Box bounds = enclose(framing->points + first, framing->count - first);
    glm_aabb_center(bounds.corners, camera.target);
    float distance = find_distance(framing, first, camera.target, aspect);
    for (int i = 0; i < MOST_RETREATS; i++) {
        Light lit;
        if (!take_probe(framing, world, camera, distance, &lit))
            return false;
        const float reach = fmaxf(fmaxf(-lit.corners[0][0], lit.corners[1][0]) / aspect,
                                  fmaxf(-lit.corners[0][1], lit.corners[1][1]));
        if (!lit.any)
            break;
        if (reach * wider <= SURELY_INSIDE)
            return i == 0 || add_corners(framing, camera.target, lit, wider * slope * distance);
        distance *= RETREAT;
    }
    return true;
}

bool framing_add(Framing *framing, ringfx_world *world, uint32_t layer, vec3 origin) {
    const uint32_t first = framing->count;
    if (!add_positions(framing, world, layer))
        return false;
    if (framing->count == first)
        return true;
    if (!drop_strays(framing, first) ||
        !add_light(framing, world, enclose(framing->points + first, framing->count - first)))
        return false;
    if (!framing->flat && !add_near_light(framing, world, first))
        return false;
    vec3 shift;
    glm_vec3_copy(origin, shift);
    to_camera_axes(framing, shift);
    for (uint32_t i = first; i < framing->count; i++)
        glm_vec3_sub(framing->points[i], shift, framing->points[i]);
    return true;
}

Camera framing_get_camera(const Framing *framing, float aspect, const float *target) {
    Camera camera = {.fov_degrees = framing->fov_degrees};
    if (target) {
        memcpy(camera.target, target, sizeof camera.target);
        to_camera_axes(framing, camera.target);
    } else if (framing->count > 0) {
        Box bounds = enclose(framing->points, framing->count);
        glm_aabb_center(bounds.corners, camera.target);
    }
    glm_vec3_copy(camera.target, camera.eye);
    camera.eye[2] += find_distance(framing, 0, camera.target, aspect);
    to_world_axes(framing, camera.target);
    to_world_axes(framing, camera.eye);
    if (framing->flat)
        camera.half_height = camera_half_height(camera);
    return camera;
}
