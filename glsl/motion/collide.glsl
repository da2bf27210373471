// Flight among the world's colliders: bouncing, sliding and coming to rest.
#include "motion/custom.glsl"
#include "motion/flight.glsl"
#include "motion/force.glsl"
#include "motion/triggers.glsl"
#if WITH_COLLISION
#include "motion/slide.glsl"
#include "motion/sweep.glsl"

// After this many contacts in a substep the particle stays at the last, so it cannot pass through.
const int MAX_CONTACTS = 6;

struct Contact {
    Hit hit;
    vec3 travel; // of the collider, over the whole step
    float skin;
    bool resting; // it was on the surface already, and keeps every bit of its position
};

// The share of the step that is still to come.
float share_left(Particle particle, float left) {
    return min(left / max(this_step.dt * HOT_EMITTER(particle).time_scale, 1e-30), 1.0);
}

// Paths are taken relative to where each collider ends up, which sweeps its own movement too.
Contact first_contact(Particle particle, vec3 path, float left_before, float left_after) {
    float before = share_left(particle, left_before), after = share_left(particle, left_after);
    Contact first = Contact(MISS, vec3(0), 0.0, false);
    uint mask = LAYER(particle).collision_mask;
    for (uint i = 0u; i < rows_for(mask, this_step.collider_count); i++) {
        ColliderRecord collider = scene.colliders[i];
        if ((collider.mask & mask) == 0u)
            continue;
        vec3 from = particle.position + collider.travel * before;
        Probe probe = Probe(from, path + collider.travel * (after - before),
                            LAYER(particle).collision_radius, skin_of(collider, from, path),
                            1e-9 + dot(abs(path) + abs(collider.travel), vec3(2e-6)));
        Hit hit = sweep(collider, probe);
        if (hit.fraction < first.hit.fraction) {
            bool clear = dot(from - hit.position, hit.normal) > 0.25 * probe.skin;
            hit.position -= collider.travel * mix(before, after, hit.fraction);
            first = Contact(hit, collider.travel, probe.skin, hit.fraction == 0.0 && clear);
        }
    }
    return first;
}

// The sweep follows a chord, but the particle follows an arc, which meets the surface later or
// sooner. Solving for that time keeps a bounce's height from depending on the frame rate.
float time_of_contact(Particle particle, Flight flight, Contact contact, float dt) {
    vec3 normal = contact.hit.normal;
    float fraction = contact.hit.fraction;
    float gap = dot(particle.position - contact.hit.position, normal);
    float closing = -dot(particle.velocity * flight.speed + flight.flow, normal);
    float pull = -dot(flight.acceleration - flight.drag * particle.velocity, normal) * flight.speed;
    float root = closing * closing + 2.0 * pull * gap, speeds = closing + sqrt(max(root, 0.0));
    bool solvable =
        contact.travel == vec3(0) && fraction > 0.0 && fraction < 1.0 && root > 0.0 && speeds > 0.0;
    return solvable ? clamp(2.0 * gap / speeds, 0.0, dt) : fraction * dt;
}

// False if a contact killed it; `end` is then the moment.
bool fly_among_colliders(inout Particle particle, Flight free_flight, float substep, float left,
                         inout Moment end) {
    // A surface can bear a force, but would bounce the change of velocity of world_forces.comp.
    free_flight.acceleration += world_forces(particle.position + 0.5 * substep * particle.velocity,
                                             LAYER(particle).force_mask);
    mat3 footing = IN_THE_AIR;
    Flight flight = free_flight;
    float dt = substep, friction = LAYER(particle).friction;
    for (int i = 0; i < MAX_CONTACTS && dt > 0.0; i++) {
        vec3 velocity = particle.velocity;
        vec3 path = fly(flight, velocity, dt);
        Contact contact = first_contact(particle, path, left + dt, left);
        if (contact.hit.fraction > 1.0) {
            particle.position += path;
            particle.velocity = velocity;
            break;
        }
        vec3 normal = contact.hit.normal, lifted = contact.hit.position + contact.skin * normal;
        float taken = time_of_contact(particle, flight, contact, dt);
        fly(flight, particle.velocity, taken);
        particle.position = contact.resting ? particle.position : lifted;
        particle.age += taken;
        dt -= taken;

        vec3 carried = contact.travel * share_left(particle, substep) / substep;
        vec3 relative = particle.velocity - carried;
        float impact = -dot(relative, normal);
        float pull = max(-dot(flight.acceleration - flight.drag * carried, normal), 0.0);
        bool struck = impact > 1e-3 + pull * max(1.5 * substep, SETTLING_TIME) +
                                   custom_push(-normal, SETTLING_TIME);
        bool kills = has_option(particle, OPTION_KILL) && -impact <= pull * dt;
        Moment moment = Moment(lifted - normal * LAYER(particle).collision_radius,
                               particle.velocity, normal, left + dt);
        if (struck || kills)
            fire(particle, ON_COLLISION, moment);
        if (kills) {
            end = moment;
            return false;
        }
        if (struck)
            relative = (relative + impact * normal) * (1.0 - friction) +
                       impact * LAYER(particle).bounce * normal;
        flight = free_flight;
        if (dot(relative, normal) <= pull * dt + ALONG * length(relative)) {
            footing = mat3(normal, footing[0], footing[1]);
            relative = slide(flight, footing, relative, carried, friction, dt);
        } else {
            footing = IN_THE_AIR;
            flight.flow = without_inward(flight.flow, normal);
        }
        particle.velocity = carried + relative;
    }
    return true;
}
#endif
