// Flight among the world's colliders: bouncing, sliding and coming to rest.
#include "flight.glsl"
#include "triggers.glsl"
#if WITH_COLLISION
#include "sweep.glsl"

// After this many contacts in a substep the particle stays at the last, so it cannot pass through.
const int MAX_CONTACTS = 4;

struct Contact {
    Hit hit;
    vec3 travel; // of the collider, over the whole step
};

// The share of the step that is still to come.
float share_left(Particle particle, float left) {
    return min(left / max(this_step.dt * HOT_EMITTER(particle).time_scale, 1e-30), 1.0);
}

// Paths are taken relative to where each collider ends up, which sweeps its own movement too.
Contact first_contact(Particle particle, vec3 path, float left_before, float left_after) {
    float before = share_left(particle, left_before), after = share_left(particle, left_after);
    Contact first = Contact(MISS, vec3(0));
    for (uint i = 0u; i < scene.collider_count; i++) {
        Collider collider = scene.colliders[i];
        if ((collider.mask & LAYER(particle).collision_mask) == 0u)
            continue;
        Hit hit = sweep(collider, particle.position + collider.travel * before,
                        path + collider.travel * (after - before), LAYER(particle).collision_radius);
        if (hit.fraction < first.hit.fraction) {
            hit.position -= collider.travel * mix(before, after, hit.fraction);
            first = Contact(hit, collider.travel);
        }
    }
    return first;
}

// The sweep follows a chord, but the particle follows an arc, which meets the surface later or
// sooner. Solving for that time keeps a bounce's height from depending on the frame rate.
float time_of_contact(Particle particle, Flight flight, Contact contact, float dt) {
    vec3 normal = contact.hit.normal;
    float gap = dot(particle.position - contact.hit.position, normal);
    float closing = -dot(particle.velocity * flight.speed + flight.flow, normal);
    float pull = -dot(flight.acceleration - flight.drag * particle.velocity, normal) * flight.speed;
    float root = closing * closing + 2.0 * pull * gap;
    bool solvable = contact.travel == vec3(0) && contact.hit.fraction > 0.0 && root > 0.0 &&
                    closing + sqrt(root) > 0.0;
    return solvable ? clamp(2.0 * gap / (closing + sqrt(root)), 0.0, dt) : contact.hit.fraction * dt;
}

// A gap that rounding cannot close, which a resting particle keeps.
vec3 lifted(vec3 position, vec3 normal) {
    vec3 magnitude = abs(position * normal);
    return position + normal * (2e-5 + 1e-6 * (magnitude.x + magnitude.y + magnitude.z));
}

vec3 without_inward(vec3 v, vec3 normal) {
    return v - min(dot(v, normal), 0.0) * normal;
}

// Too slow to leave the surface again: it loses its speed into it, and slides against friction.
vec3 slide(Particle particle, inout Flight flight, vec3 relative, vec3 normal, float dt) {
    float braking = LAYER(particle).friction * max(-dot(flight.acceleration, normal), 0.0);
    flight.acceleration = without_inward(flight.acceleration, normal);
    flight.flow = without_inward(flight.flow, normal);
    relative = without_inward(relative, normal);
    vec3 unbraked = relative / max(dt, 1e-9) + flight.acceleration;
    if (length(unbraked) > braking) {
        flight.acceleration -= braking * normalize(unbraked);
        return relative;
    }
    flight.acceleration = vec3(0);
    return vec3(0);
}

// False if a contact killed it; `end` is then the moment.
bool fly_among_colliders(inout Particle particle, Flight flight, float dt, float left,
                         inout Moment end) {
    float substep = dt;
    for (int i = 0; i < MAX_CONTACTS && dt > 0.0; i++) {
        vec3 velocity = particle.velocity;
        vec3 path = fly(flight, velocity, dt);
        Contact contact = first_contact(particle, path, left + dt, left);
        if (contact.hit.fraction > 1.0) {
            particle.position += path;
            particle.velocity = velocity;
            break;
        }
        vec3 normal = contact.hit.normal;
        float taken = time_of_contact(particle, flight, contact, dt);
        fly(flight, particle.velocity, taken);
        particle.position = lifted(contact.hit.position, normal);
        particle.age += taken;
        dt -= taken;

        vec3 carried = contact.travel * share_left(particle, substep) / substep;
        vec3 relative = particle.velocity - carried;
        float impact = -dot(relative, normal), pull = max(-dot(flight.acceleration, normal), 0.0);
        bool struck = impact > 1e-3 + pull * max(substep, 1.0 / 60.0) * 1.5;
        bool kills = has_option(particle, OPTION_KILL) && impact > -1e-3;
        vec3 surface = lifted(contact.hit.position - normal * LAYER(particle).collision_radius, normal);
        Moment moment = Moment(surface, particle.velocity, normal, left + dt);
        if (struck || kills)
            fire(particle, ON_COLLISION, moment);
        if (kills) {
            end = moment;
            return false;
        }
        if (struck)
            relative = (relative + impact * normal) * (1.0 - LAYER(particle).friction) +
                       impact * LAYER(particle).bounce * normal;
        if (impact > -1e-3 && (!struck || dot(relative, normal) <= pull * dt * 0.5))
            relative = slide(particle, flight, relative, normal, dt);
        particle.velocity = carried + relative;
    }
    return true;
}
#endif
