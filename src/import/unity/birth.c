#include "unity/birth.h"

#include "draft/motion.h"
#include "unity/meshes.h"

typedef enum Shape {
    SPHERE,
    SPHERE_SHELL,
    HEMISPHERE,
    HEMISPHERE_SHELL,
    CONE,
    BOX,
    MESH,
    CONE_SHELL,
    CONE_VOLUME,
    CONE_VOLUME_SHELL,
    CIRCLE,
    CIRCLE_EDGE,
    EDGE,
    BOX_SHELL = 15,
    BOX_EDGE,
    DONUT,
    RECTANGLE
} Shape;

static void add_bursts(const System *system, const Value *emission) {
    const Value *bursts = value_get(emission, "m_Bursts");
    const uint32_t count =
        MIN(value_length(bursts), whole(number_at(emission, "m_BurstCount", 1e9F)));
    /* Old files have four bursts, as numbered fields. */
    for (int i = 0; !bursts && i < MIN(choice_at(emission, "m_BurstCount", 0), 4); i++)
        add_burst(
            system->layer, "EmissionModule",
            (ringfx_burst){
                .time = glm_clamp(number_at(emission, job_format(system->job, "time%d", i), 0), 0,
                                  system->duration),
                .count = whole(number_at(emission, job_format(system->job, "cnt%d", i), 30)),
                .count_max =
                    whole(number_at(emission, job_format(system->job, "cntmax%d", i), 0))});
    for (uint32_t i = 0; i < count; i++) {
        const Value *own = &bursts->items[i];
        const float time = fmaxf(number_at(own, "time", 0), 0),
                    old = number_at(own, "minCount", 30);
        const Amount amount =
            value_get(own, "countCurve")
                ? amount_at(system->job, own, "countCurve", 30)
                : amount_between(system->job, old, number_at(own, "maxCount", old));
        const float a = ramp_at(amount.low, time / system->duration).x,
                    b = ramp_at(amount.high, time / system->duration).x;
        const ringfx_burst burst = {.time = time,
                                    .count = whole(fminf(a, b)),
                                    .count_max = whole(fmaxf(a, b)),
                                    .interval =
                                        fmaxf(number_at(own, "repeatInterval", 0.01F), 0.001F),
                                    .cycles = whole(number_at(own, "cycleCount", 1)),
                                    .probability = number_at(own, "probability", 1)};
        if (burst.probability > 0 && time <= system->duration)
            add_burst(system->layer, "EmissionModule", burst);
    }
}

static void set_emission(const System *system) {
    Job *job = system->job;
    Layer *layer = system->layer;
    ringfx_layer_desc *desc = &layer->desc;
    const Value *emission = module_of(system, "EmissionModule");
    const Amount delay = amount_at(job, system->own, "startDelay", 0);
    desc->duration = system->duration;
    desc->loop = flag_at(system->own, "looping", true);
    desc->prewarm = desc->loop && flag_at(system->own, "prewarm", false) ? system->duration : 0;
    desc->delay = desc->prewarm > 0 ? 0 : amount_mean(delay);
    if (desc->delay > 0 && amount_is_random(job, delay))
        approximate(layer, MOTION, "startDelay", "it always waits for the middle of its range");
    if (!emission)
        return;
    const Amount rate =
        amount_at(job, emission, value_get(emission, "rate") ? "rate" : "rateOverTime", 10);
    const Amount spacing = amount_at(job, emission, "rateOverDistance", 0);
    const Ramp middle = amount_middle(job, rate);
    desc->spawn.rate = fmaxf(ramp_most(middle).x, 0);
    if (!ramp_is_flat(middle) && desc->spawn.rate > 0)
        desc->spawn.rate_over_duration =
            ramp_curve(job, ramp_times(job, middle, splat(1 / desc->spawn.rate)));
    desc->spawn.per_distance = fmaxf(amount_mean(spacing), 0);
    if (amount_is_random(job, rate) || amount_is_random(job, spacing) || !amount_is_flat(spacing))
        approximate(layer, MOTION, "EmissionModule", "a random rate is always its mean");
    add_bursts(system, emission);
}

/* Unity stops bearing while it has that many. */
static void keep_within_limit(const System *system) {
    Layer *layer = system->layer;
    ringfx_layer_desc *desc = &layer->desc;
    const float most = fmaxf(number_at(system->initial, "maxNumParticles", 1000), 0),
                life = middle_of(desc->lifetime);
    const float alive = desc->spawn.rate * (desc->loop ? life : fminf(life, system->duration));
    for (uint32_t i = 0; i < desc->spawn.burst_count; i++) {
        layer->bursts[i].count = MIN(layer->bursts[i].count, whole(most));
        layer->bursts[i].count_max = MIN(layer->bursts[i].count_max, whole(most));
    }
    if (alive <= most)
        return;
    if (!desc->loop && life >= system->duration && !desc->spawn.rate_over_duration.key_count &&
        !desc->spawn.burst_count && most > 0) {
        desc->duration = most / desc->spawn.rate;
        return;
    }
    desc->spawn.rate *= most / alive;
    approximate(layer, MOTION, "maxNumParticles", "the rate is lowered to keep within it");
}

/* In our frame for shapes, whose Y is Unity's Z. True if particles leave it outwards, and not along
 * `direction`. */
static bool set_form(const System *system, const Value *module, vec3s *direction) {
    Layer *layer = system->layer;
    ringfx_shape *shape = &layer->desc.shape;
    const int type = choice_at(module, "type", CONE);
    const bool shell = type == SPHERE_SHELL || type == HEMISPHERE_SHELL || type == CONE_SHELL ||
                       type == CONE_VOLUME_SHELL || type == CIRCLE_EDGE;
    const float radius =
        fabsf(number_at(value_get(module, "radius"), "value", number_at(module, "radius", 1)));
    const float hollow = shell ? 1 : 1 - glm_clamp_zo(number_at(module, "radiusThickness", 1));
    const float tube = fminf(fabsf(number_at(module, "donutRadius", 0.2F)), radius);
    *shape = (ringfx_shape){
        .radius = radius,
        .surface = hollow >= 1,
        .hollow = hollow < 1 ? hollow : 0,
        .arc_degrees = fmaxf(
            number_at(value_get(module, "arc"), "value", number_at(module, "arc", 360)), 0.01F)};
    if (type >= SPHERE && type <= HEMISPHERE_SHELL) {
        shape->type = type < HEMISPHERE ? RINGFX_SHAPE_SPHERE : RINGFX_SHAPE_HEMISPHERE;
    } else if (type == CONE || (type >= CONE_SHELL && type <= CONE_VOLUME_SHELL)) {
        shape->type = RINGFX_SHAPE_CYLINDER;
        shape->flare_degrees = number_at(module, "angle", 25);
        shape->length = type >= CONE_VOLUME ? number_at(module, "length", 5) : 0;
    } else if (type == CIRCLE || type == CIRCLE_EDGE) {
        shape->type = RINGFX_SHAPE_RING;
        shape->inner_radius = shape->hollow * radius;
        shape->hollow = 0;
    } else if (type == DONUT) {
        shape->type = RINGFX_SHAPE_TORUS;
        shape->radius = radius + tube;
        shape->inner_radius = radius - tube;
    } else if (type == EDGE) {
        *shape = (ringfx_shape){.type = RINGFX_SHAPE_LINE, .length = 2 * radius};
        *direction = xyz(0, 0, -1);
        return false;
    } else if (type == BOX || type == BOX_SHELL || type == BOX_EDGE || type == RECTANGLE) {
        *shape = (ringfx_shape){.type = RINGFX_SHAPE_BOX,
                                .surface = type == BOX_SHELL || type == BOX_EDGE,
                                .size = {number_at(module, "boxX", 1),
                                         type == RECTANGLE ? 0 : number_at(module, "boxZ", 1),
                                         number_at(module, "boxY", 1)}};
        if (type == BOX_EDGE)
            approximate(layer, MOTION, "ShapeModule", "the box's faces stand for its edges");
        return false;
    } else {
        const Mesh *mesh =
            type == MESH ? unity_mesh(system->library, value_get(module, "m_Mesh")) : NULL;
        *shape = (ringfx_shape){.mesh = mesh ? mesh_asset(system->draft, mesh, MOST_TRIANGLES)
                                             : (ringfx_mesh){0}};
        shape->type = shape->mesh.id ? RINGFX_SHAPE_MESH : RINGFX_SHAPE_POINT;
        if (!shape->mesh.id)
            leave_out(layer, MOTION, "ShapeModule",
                      "its mesh or sprite could not be had, so all are born at one point");
        else if (choice_at(module, "placementMode", 0) != 2)
            approximate(layer, MOTION, "ShapeModule",
                        "the mesh's surface stands for its vertices or edges");
    }
    return true;
}

static void set_order(const System *system, const Value *module) {
    enum {
        BURST_SPREAD = 3
    };
    Layer *layer = system->layer;
    const ringfx_shape_type type = layer->desc.shape.type;
    const Value *along = value_get(module, type == RINGFX_SHAPE_LINE ? "radius" : "arc");
    const int mode = choice_at(along, "mode", 0);
    if (type == RINGFX_SHAPE_BOX || type == RINGFX_SHAPE_MESH || type == RINGFX_SHAPE_POINT)
        return;
    layer->desc.shape.order = mode ? RINGFX_SHAPE_ORDER_EVEN : RINGFX_SHAPE_ORDER_RANDOM;
    if ((mode && mode != BURST_SPREAD) || number_at(along, "spread", 0) > 0)
        approximate(layer, MOTION, "ShapeModule",
                    "births cover the shape evenly, and do not go along it in steps");
}

static void add_randomness(const System *system, const Value *module, ringfx_range speed) {
    Layer *layer = system->layer;
    ringfx_velocity *velocity = &layer->desc.velocity;
    const float any = glm_clamp_zo(
        number_at(module, "randomDirectionAmount", number_at(module, "randomDirection", 0)));
    const float round = glm_clamp_zo(number_at(module, "sphericalDirectionAmount", 0));
    if (number_at(module, "randomPositionAmount", 0) > 0) {
        layer->desc.shape.radius +=
            layer->desc.shape.radius > 0 ? number_at(module, "randomPositionAmount", 0) / 2 : 0;
        approximate(layer, MOTION, "randomPositionAmount", "a larger radius stands for it");
    }
    if (!has_amount(speed))
        return;
    if (any > 0 && (has_amount(velocity->outward) || any >= 1)) {
        const float length = hypotf(any, 1 - any);
        *velocity = (ringfx_velocity){.outward = range_times(velocity->outward, (1 - any) / length),
                                      .speed = range_times(speed, any / length),
                                      .spread_degrees = 180};
    } else if (any > 0) {
        velocity->spread_degrees = any < 0.5F ? glm_deg(asinf(any / (1 - any))) : 180 * any;
    } else if (round > 0 && !has_amount(velocity->outward)) {
        velocity->outward = range_times(speed, round);
        velocity->speed = range_times(speed, 1 - round);
    }
    if ((any > 0 && any < 1) || round > 0)
        approximate(layer, MOTION, any > 0 ? "randomDirectionAmount" : "sphericalDirectionAmount",
                    "two velocities are added, where Unity mixes two directions");
}

void unity_birth(const System *system) {
    Layer *layer = system->layer;
    ringfx_velocity *velocity = &layer->desc.velocity;
    set_emission(system);
    layer->desc.lifetime = start_range(system, MOTION, "startLifetime", 5);
    const ringfx_range speed = start_range(system, MOTION, "startSpeed", 5);
    keep_within_limit(system);
    const Value *module = module_of(system, "ShapeModule");
    vec3s direction = xyz(0, 1, 0);
    const bool outward = module && set_form(system, module, &direction);
    const mat4s lie =
        layer->desc.shape.type == RINGFX_SHAPE_MESH ? flip_z() : euler_turn(xyz(90, 0, 0));
    const mat4s turned = euler_turn(xyz_at(module, "m_Rotation", 0));
    const mat4s moved = glms_mat4_mul(glms_translate_make(xyz_at(module, "m_Position", 0)), turned);
    layer->shape_frame = glms_mat4_mul(glms_scale(moved, xyz_at(module, "m_Scale", 1)), lie);
    *(outward ? &velocity->outward : &velocity->speed) = speed;
    store(turn(turned, turn(lie, direction)), velocity->direction);
    set_order(system, module);
    add_randomness(system, module, speed);
    if (!is_null(value_get(module, "m_Texture")))
        leave_out(layer, MOTION, "ShapeModule.m_Texture", "an image cannot tint or clip a shape");
}
