// A particle lays its trail as it flies. Points are due at whole intervals of its age, wherever the
// steps fall, so the trail is the same at any frame rate.
#include "common/look.glsl"
#include "motion/moment.glsl"

#if WITH_TRAIL
#include "strands/trail_list.glsl"

#define TRAIL_LINK(particle) arena[where.trail_links_at + particle.slot]

// Where its trail lies, or NONE.
uint trail_of(Particle particle) {
    uint trail = uses(particle, LAYER_TRAIL) ? TRAIL_LINK(particle) : NONE;
    return trail >= AWAITED ? NONE : trail_at(trail);
}

float newest_age(uint at) {
    return arena_float(trail_point_at(at, arena[at + TRAIL_LAID], 0u) + 3u);
}

void store_point(uint at, uint count, vec3 position, float age) {
    store_vec3(trail_point_at(at, count, 0u), position);
    store_float(trail_point_at(at, count, 0u) + 3u, age);
}

void lay_point(uint at, vec3 position, float age) {
    if (finite(position))
        store_point(at, ++arena[at + TRAIL_LAID], position, age);
}

float due_after(Particle particle, float due) {
    float interval = LAYER(particle).strand_interval;
    return (round(due / interval) + 1.0) * interval;
}

// A segment of next to no length would have no direction to be drawn by.
bool is_at_newest(Particle particle, uint at) {
    float least = min(LAYER(particle).strand_interval / 64.0, 5e-4);
    return particle.age - newest_age(at) <= (arena[at + TRAIL_LAID] > 1u ? least : 0.0);
}

// `left` is up to the end of the step.
void take_trail_from(Particle particle, float left) {
    uint trail = finite(particle.position) ? take_trail() : NONE, at = trail_at(trail);
    TRAIL_LINK(particle) = trail;
    if (trail == NONE)
        return;
    arena[at + TRAIL_SLOT] = particle.slot;
    arena[at + TRAIL_SEED] = particle.seed;
    arena[at + TRAIL_OWNER] = particle.owner;
    arena[at + TRAIL_LAID] = 1u;
    arena[at + TRAIL_OLD] = 0u;
    float interval = LAYER(particle).strand_interval;
    store_float(at + TRAIL_AGE, particle.age + left);
    store_float(at + TRAIL_NEXT, (floor(particle.age / interval + 1.0 / 64.0) + 1.0) * interval);
    store_point(at, 1u, particle.position + custom_lag(particle, particle.age), particle.age);
}

void start_trail(Particle particle, float left) {
    if (!uses(particle, LAYER_TRAIL))
        return;
    TRAIL_LINK(particle) = AWAITED;
    if (left < LAYER(particle).strand_duration)
        take_trail_from(particle, left);
}

// A layer may have got its trail in a reload, and then the links of its living lead anywhere.
void resume_trail(Particle particle, float dt) {
    if (!uses(particle, LAYER_TRAIL) || TRAIL_LINK(particle) >= AWAITED)
        return;
    uint at = trail_of(particle);
    bool own = at != NONE && arena[at + TRAIL_COUNT] != 0u &&
               arena[at + TRAIL_SLOT] == particle.slot && arena[at + TRAIL_SEED] == particle.seed &&
               arena[at + TRAIL_OWNER] == particle.owner;
    if (!own || vanishes(particle)) {
        TRAIL_LINK(particle) = NONE;
        return;
    }
    arena[at + TRAIL_OLD] = arena[at + TRAIL_LAID];
    store_float(at + TRAIL_AGE, particle.age + dt);
}

// It leaves out the points that the tail will have passed by the end of the step.
void lay_trail(Particle particle, Leg leg) {
    if (!uses(particle, LAYER_TRAIL))
        return;
    if (TRAIL_LINK(particle) == AWAITED && leg.left < LAYER(particle).strand_duration)
        take_trail_from(particle, leg.end_age - particle.age + leg.left);
    uint at = trail_of(particle);
    if (at == NONE)
        return;
    float interval = LAYER(particle).strand_interval;
    float tail = leg.end_age + leg.left - LAYER(particle).strand_duration;
    float due =
        max(arena_float(at + TRAIL_NEXT), floor(max(tail, particle.age) / interval) * interval);
    // An interval can be too short for the age's last bit.
    for (float last = -1.0; due <= leg.end_age && due > last; due = due_after(particle, due)) {
        lay_point(at, moment_at(particle, leg, due).position, due);
        last = due;
    }
    store_float(at + TRAIL_NEXT, due);
}

// A bounce takes the point that is due next, so that the trail cuts no corner. A death adds the
// last.
void lay_corner(Particle particle, bool ends) {
    uint at = trail_of(particle);
    if (at == NONE || !finite(particle.position))
        return;
    float due = arena_float(at + TRAIL_NEXT);
    if (is_at_newest(particle, at)) {
        uint laid = --arena[at + TRAIL_LAID];
        arena[at + TRAIL_OLD] = min(arena[at + TRAIL_OLD], laid);
    } else if (ends || due - particle.age <= LAYER(particle).strand_interval) {
        store_float(at + TRAIL_NEXT, due_after(particle, due));
    } else {
        return;
    }
    lay_point(at, particle.position + custom_lag(particle, particle.age), particle.age);
}

// After the flight. False if it has no trail. One that has died gets back the age that it reached.
bool place_trail_head(inout Particle particle, bool alive) {
    uint at = trail_of(particle);
    if (at == NONE)
        return false;
    uint count = arena[at + TRAIL_LAID];
    if (alive) {
        store_float(at + TRAIL_AGE, particle.age);
        if (!is_at_newest(particle, at))
            store_point(at, ++count, particle.position, particle.age);
    } else {
        arena[at + TRAIL_SLOT] = NONE;
        particle.age = newest_age(at);
    }
    arena[at + TRAIL_COUNT] = count;
    return true;
}

void dress_trail(Particle particle) {
    uint at = trail_of(particle);
    store_halves(at + TRAIL_COLOR, untinted_color(particle));
    store_float(at + TRAIL_WIDTH, unscaled_width(particle));
}
#else
void start_trail(Particle particle, float left) {
}
void resume_trail(Particle particle, float dt) {
}
void lay_trail(Particle particle, Leg leg) {
}
void lay_corner(Particle particle, bool ends) {
}
bool place_trail_head(inout Particle particle, bool alive) {
    return false;
}
void dress_trail(Particle particle) {
}
#endif
