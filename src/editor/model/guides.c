#include "guides.h"

#include <string.h>

enum {
    SEGMENTS = 40
};

/* The length of an arrow, in seconds of travel and in seconds squared of acceleration. */
#define SPEED_GAIN 0.3F
#define PULL_GAIN 0.15F

/* Draws in a frame of its own. */
typedef struct Pen {
    Guides *guides;
    const ringfx_document *document;
    Key owner; /* of the keys of its handles */
    Subject subject;
    mat4 frame;
} Pen;

static ringfx_value get(const Pen *pen, const char *name) {
    return key_get(pen->document, key_format("%s.%s", pen->owner.text, name).text);
}

static void line(Pen *pen, vec3 from, vec3 to) {
    if (pen->guides->line_count == MOST_LINES)
        return;
    Line *added = &pen->guides->lines[pen->guides->line_count++];
    added->subject = pen->subject;
    glm_mat4_mulv3(pen->frame, from, 1, added->from);
    glm_mat4_mulv3(pen->frame, to, 1, added->to);
}

/* From centre + a, towards centre + b. */
static void arc(Pen *pen, vec3 centre, vec3 a, vec3 b, float degrees) {
    vec3 last, point;
    for (int i = 0; i <= SEGMENTS; i++) {
        const float angle = glm_rad(degrees) * (float)i / SEGMENTS;
        glm_vec3_copy(centre, point);
        glm_vec3_muladds(a, cosf(angle), point);
        glm_vec3_muladds(b, sinf(angle), point);
        if (i > 0)
            line(pen, last, point);
        glm_vec3_copy(point, last);
    }
}

static void ring(Pen *pen, float radius, float height, float degrees) {
    arc(pen, (vec3){0, height, 0}, (vec3){radius, 0, 0}, (vec3){0, 0, -radius}, degrees);
}

static void dome(Pen *pen, float radius, float degrees) {
    arc(pen, GLM_VEC3_ZERO, (vec3){radius, 0, 0}, (vec3){0, radius, 0}, degrees);
    arc(pen, GLM_VEC3_ZERO, (vec3){0, 0, radius}, (vec3){0, radius, 0}, degrees);
}

/* The side of a cone or a cylinder. */
static void wall(Pen *pen, float bottom, float top, float height) {
    for (int i = 0; i < 4; i++) {
        const float x = cosf((float)i * GLM_PI_2f), z = sinf((float)i * GLM_PI_2f);
        line(pen, (vec3){x * bottom, 0, z * bottom}, (vec3){x * top, height, z * top});
    }
}

static void box(Pen *pen, const float size[3]) {
    for (int axis = 0; axis < 3; axis++)
        for (int edge = 0; edge < 4; edge++) {
            const int u = (axis + 1) % 3, v = (axis + 2) % 3;
            vec3 from, to;
            from[u] = to[u] = size[u] * (edge & 1 ? 0.5F : -0.5F);
            from[v] = to[v] = size[v] * (edge & 2 ? 0.5F : -0.5F);
            to[axis] = size[axis] / 2;
            from[axis] = -to[axis];
            line(pen, from, to);
        }
}

static void grip(Pen *pen, const char *name, Handle handle) {
    handle.key = key_format("%s.%s", pen->owner.text, name);
    if (pen->guides->handle_count == MOST_HANDLES ||
        ringfx_effect_why_idle(ringfx_document_effect(pen->document), handle.key.text))
        return;
    handle.subject = pen->subject;
    glm_mat4_mulv3(pen->frame, handle.position, 1, handle.position);
    glm_mat4_mulv3(pen->frame, handle.origin, 1, handle.origin);
    glm_mat4_mulv3(pen->frame, handle.axis, 0, handle.axis);
    pen->guides->handles[pen->guides->handle_count++] = handle;
}

static void grip_length(Pen *pen, const char *name, vec3 origin, vec3 axis, float length,
                        int component) {
    Handle handle = {.grip = GRIP_LENGTH, .component = component};
    glm_vec3_copy(origin, handle.origin);
    glm_vec3_copy(origin, handle.position);
    glm_vec3_copy(axis, handle.axis);
    glm_vec3_muladds(axis, length, handle.position);
    grip(pen, name, handle);
}

/* A line from the frame's origin, with a handle at its tip. */
static void arrow(Pen *pen, const char *name, Grip kind, float gain) {
    Handle handle = {.grip = kind, .gain = gain};
    ringfx_value value = get(pen, name);
    if (kind == GRIP_DIRECTION)
        glm_vec3_normalize(value.vector);
    glm_vec3_scale(value.vector, gain, handle.position);
    line(pen, GLM_VEC3_ZERO, handle.position);
    grip(pen, name, handle);
}

static void grip_place(Pen *pen, const char *name) {
    Handle handle = {.grip = GRIP_POINT, .gain = 1};
    ringfx_value value = get(pen, name);
    glm_vec3_copy(value.vector, handle.position);
    grip(pen, name, handle);
    glm_translate(pen->frame, value.vector);
}

static void turn_y_to(Pen *pen, const char *name) {
    ringfx_value direction = get(pen, name);
    versor turn;
    glm_vec3_normalize(direction.vector);
    glm_quat_from_vecs(GLM_YUP, direction.vector, turn);
    glm_quat_rotate(pen->frame, turn, pen->frame);
}

static void draw_shape(Pen pen, const ringfx_shape *shape) {
    glm_rotate_y(pen.frame, glm_rad(shape->rotation_degrees[1]), pen.frame);
    glm_rotate_x(pen.frame, glm_rad(shape->rotation_degrees[0]), pen.frame);
    glm_rotate_z(pen.frame, glm_rad(shape->rotation_degrees[2]), pen.frame);
    glm_scale(pen.frame, get(&pen, "shape.scale").vector);
    const float radius = shape->radius, length = shape->length;
    const float degrees = get(&pen, "shape.arc_degrees").number;
    const bool cone = shape->type == RINGFX_SHAPE_CONE, straight = shape->type == RINGFX_SHAPE_LINE;
    const float top = radius + length * tanf(glm_rad(fminf(shape->flare_degrees, 85)));
    switch (shape->type) {
    case RINGFX_SHAPE_POINT:
    case RINGFX_SHAPE_MESH:
        return;
    case RINGFX_SHAPE_LINE:
        line(&pen, (vec3){-length / 2, 0, 0}, (vec3){length / 2, 0, 0});
        break;
    case RINGFX_SHAPE_BOX:
        box(&pen, shape->size);
        break;
    case RINGFX_SHAPE_CONE:
    case RINGFX_SHAPE_CYLINDER:
        ring(&pen, cone ? 0 : radius, 0, degrees);
        ring(&pen, cone ? radius : top, length, degrees);
        wall(&pen, cone ? 0 : radius, cone ? radius : top, length);
        break;
    case RINGFX_SHAPE_SPHERE:
    case RINGFX_SHAPE_HEMISPHERE:
        dome(&pen, radius, shape->type == RINGFX_SHAPE_SPHERE ? 360 : 180);
        ring(&pen, radius, 0, degrees);
        break;
    default:
        ring(&pen, radius, 0, degrees);
        ring(&pen, shape->type == RINGFX_SHAPE_DISC ? 0 : shape->inner_radius, 0, degrees);
    }
    grip_length(&pen, "shape.radius", (vec3){0, cone ? length : 0, 0}, GLM_XUP, radius, 0);
    grip_length(&pen, "shape.inner_radius", GLM_VEC3_ZERO, (vec3){-1, 0, 0}, shape->inner_radius,
                0);
    grip_length(&pen, "shape.length", GLM_VEC3_ZERO, straight ? (vec3){0.5F, 0, 0} : GLM_YUP,
                length, 0);
    for (int axis = 0; axis < 3; axis++) {
        vec3 half = {0};
        half[axis] = 0.5F;
        grip_length(&pen, "shape.size", GLM_VEC3_ZERO, half, shape->size[axis], axis);
    }
}

static void draw_velocity(Pen pen, const ringfx_velocity *velocity, float least) {
    pen.subject = SUBJECT_VELOCITY;
    const float reach = fmaxf(SPEED_GAIN * velocity->speed.max, least);
    const float spread = glm_rad(velocity->spread_degrees);
    if (velocity->speed.max <= 0)
        return;
    arrow(&pen, "velocity.direction", GRIP_DIRECTION, reach + least / 2);
    turn_y_to(&pen, "velocity.direction");
    vec3 normal = {velocity->fan_normal[0], velocity->fan_normal[1], velocity->fan_normal[2]};
    const float side = reach * sinf(spread), height = reach * cosf(spread);
    if (glm_vec3_norm2(normal) > 0) {
        glm_rotate_y(pen.frame,
                     atan2f(glm_vec3_dot(normal, pen.frame[0]), glm_vec3_dot(normal, pen.frame[2])),
                     pen.frame);
        for (int sign = -1; sign <= 1; sign += 2) {
            arc(&pen, GLM_VEC3_ZERO, (vec3){0, reach, 0}, (vec3){(float)sign * reach, 0, 0},
                velocity->spread_degrees);
            line(&pen, GLM_VEC3_ZERO, (vec3){(float)sign * side, height, 0});
        }
    } else {
        ring(&pen, side, height, 360);
        wall(&pen, 0, side, height);
    }
    grip_length(&pen, "velocity.speed", GLM_VEC3_ZERO, (vec3){0, SPEED_GAIN, 0},
                velocity->speed.max, 0);
    /* It stays clear of the speed's handle. */
    const float shown = glm_clamp(spread, 0.15F, GLM_PIf);
    grip(&pen, "velocity.spread_degrees",
         (Handle){.grip = GRIP_ANGLE,
                  .position = {reach * sinf(shown), reach * cosf(shown), 0},
                  .axis = {0, 1, 0}});
}

static void draw_force(Pen pen, const ringfx_force_desc *force) {
    grip_place(&pen, "position");
    const bool directed = force->type == RINGFX_FORCE_VORTEX || force->type == RINGFX_FORCE_WIND;
    if (force->type == RINGFX_FORCE_FIELD)
        box(&pen, force->size);
    if (directed) {
        arrow(&pen, "direction", GRIP_DIRECTION, fmaxf(force->radius, 1));
        turn_y_to(&pen, "direction");
    }
    const float radius = force->radius > 0 ? force->radius : 0.15F;
    ring(&pen, radius, 0, 360);
    if (force->type != RINGFX_FORCE_VORTEX)
        dome(&pen, radius, 360);
    grip_length(&pen, "radius", GLM_VEC3_ZERO, GLM_XUP, radius, 0);
}

void guides_fill(Guides *guides, const ringfx_document *document, uint32_t layer, float least) {
    const ringfx_layer_desc *desc = &ringfx_document_effect(document)->layers[layer];
    guides->line_count = guides->handle_count = 0;
    Pen pen = {guides, document, key_of_layer(layer), SUBJECT_FORCE, GLM_MAT4_IDENTITY_INIT};
    for (uint32_t i = 0; i < desc->force_count; i++) {
        Pen own = pen;
        own.owner = key_format("%s.forces[%u]", pen.owner.text, i);
        draw_force(own, &desc->forces[i]);
    }
    pen.subject = SUBJECT_SHAPE;
    if (desc->strand.type == RINGFX_STRAND_BEAM || desc->strand.type == RINGFX_STRAND_BLADE)
        arrow(&pen, "strand.end", GRIP_POINT, 1);
    grip_place(&pen, "offset");
    draw_shape(pen, &desc->shape);
    draw_velocity(pen, &desc->velocity, least);
    pen.subject = SUBJECT_FORCE;
    if (get(&pen, "gravity").stated)
        arrow(&pen, "gravity", GRIP_POINT, PULL_GAIN);
}

/* To three digits of `scale`. */
static float tidy(float value, float scale, const ringfx_property *property) {
    const double unit = pow(10, floor(log10(fmax(fabsf(scale), 0.1))) - 2);
    return (float)fmin(fmax(round(value / unit) * unit, property->min), property->max) + 0.0F;
}

ringfx_value handle_value_at(const Handle *handle, const ringfx_document *document, vec3 point) {
    ringfx_value value = key_get(document, handle->key.text);
    Handle own = *handle;
    vec3 way;
    glm_vec3_sub(point, own.origin, way);
    if (!value.property)
        return value;
    if (own.grip == GRIP_POINT || own.grip == GRIP_DIRECTION) {
        glm_vec3_divs(way, own.grip == GRIP_POINT ? own.gain : fmaxf(glm_vec3_norm(way), 1e-9F),
                      way);
        for (int axis = 0; axis < 3; axis++)
            value.vector[axis] =
                tidy(way[axis], fmaxf(glm_vec3_norm(way), own.grip == GRIP_POINT ? 0 : 1),
                     value.property);
        return value;
    }
    const float exact = own.grip == GRIP_ANGLE
                            ? roundf(glm_deg(glm_vec3_angle(way, own.axis)))
                            : glm_vec3_dot(way, own.axis) / fmaxf(glm_vec3_norm2(own.axis), 1e-12F);
    /* A speed of zero would take its own handle away. */
    const float number =
        tidy(fmaxf(exact, value.type == RINGFX_PROPERTY_RANGE ? 0.01F : 0), exact, value.property);
    if (value.type == RINGFX_PROPERTY_RANGE) {
        const float share = value.range.max > 0 ? value.range.min / value.range.max : 1;
        value.range =
            (ringfx_range){fminf(tidy(number * share, number, value.property), number), number};
    } else if (value.type == RINGFX_PROPERTY_FLOAT) {
        value.number = number;
    } else {
        value.vector[own.component] = number;
    }
    return value;
}
