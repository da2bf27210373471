#include "particles/emitters/path.h"

enum {
    ARC_PIECES = 16 /* their chords are within 0.3% of half a turn */
};

static void place_of(Pose pose, const float point[3], vec3 place) {
    copy3(point, place);
    glm_vec3_scale(place, pose.scale, place);
    glm_quat_rotatev(pose.rotation, place, place);
    glm_vec3_add(pose.position, place, place);
}

/* Of a point that is fixed to the emitter. */
static double length_of(Pose from, Pose to, const float point[3]) {
    const bool turns = !glm_vec4_eqv(from.rotation, to.rotation);
    if ((!turns && from.scale == to.scale) || glm_vec3_eq((float *)point, 0))
        return glm_vec3_distance(from.position, to.position);
    /* Far from the origin, the sums would round by more than the arc. */
    glm_vec3_sub(to.position, from.position, to.position);
    glm_vec3_zero(from.position);
    const int pieces = turns ? ARC_PIECES : 1;
    double length = 0;
    vec3 last, next;
    place_of(from, point, last);
    for (int i = 1; i <= pieces; i++) {
        place_of(pose_between(from, to, (float)i / (float)pieces), point, next);
        length += glm_vec3_distance(last, next);
        copy3(next, last);
    }
    return length;
}

double ringfx_path_length(const Emitter *emitter, const Layer *layer, Pose to,
                          const float last_end[3], const float end[3]) {
    if (layer->timing.per_distance == 0)
        return 0;
    const double length = length_of(emitter->start, to, layer->offset);
    if (!layer->blade)
        return length;
    return fmax(length, emitter->has_end ? glm_vec3_distance((float *)last_end, (float *)end)
                                         : length_of(emitter->start, to, layer->strand_end));
}
