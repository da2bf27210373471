// Flight among the world's colliders: bouncing, sliding and coming to rest.
#include "common/sums.glsl"
#include "motion/moment.glsl"
#include "motion/triggers.glsl"
#include "strands/trail_points.glsl"
#if WITH_COLLISION
#include "motion/slide.glsl"
#include "motion/sweep.glsl"

// After this many contacts in a substep the particle stays at the last, so it cannot pass through.
const int MAX_CONTACTS = 6;

const ColliderRecord STILL =
    ColliderRecord(vec3(0), COLLIDER_DEPTH, NO_ROTATION, vec3(0), 0u, vec3(0), 0u);

struct Contact {
    Hit hit;
    vec3 travel; // of the collider, over the whole step
    float skin;
    bool resting; // it was on the surface already, and keeps every bit of its position
};

// The share of the step that is still to come.
float share_left(Particle particle, float left) {
    return min(share_of_step(particle, left), 1.0);
}

float radius_of(Particle particle) {
    return LAYER(particle).collision_radius * EMITTER(particle).pose.scale;
}

// Paths are taken relative to where each collider ends up, which sweeps its own movement too.
Probe probe_for(Particle particle, vec3 path, vec2 shares, ColliderRecord collider) {
    vec3 from = particle.position + collider.travel * shares.x;
    return Probe(from, path + collider.travel * (shares.y - shares.x),
                 radius_of(particle), skin_of(collider, from, path),
                 1e-9 + dot(abs(path) + abs(collider.travel), vec3(2e-6)));
}

// The first hit, and in `row` its collider, or NONE for the depth.
Hit first_hit(Particle particle, vec3 path, vec2 shares, out uint row) {
    Hit first = MISS;
    row = NONE;
    // Apart from the loop, whose registers would add to its many.
    if ((this_step.depth_mask & LAYER(particle).collision_mask) != 0u)
        first = sweep_depth(probe_for(particle, path, shares, STILL));
    for (uint i = 0u; i < rows_for(this_step.collider_count); i++) {
        ColliderRecord collider = scene.colliders[i];
        if ((collider.mask & LAYER(particle).collision_mask) == 0u)
            continue;
        Hit hit = sweep(collider, probe_for(particle, path, shares, collider));
        if (hit.fraction < first.fraction) {
            first = hit;
            row = i;
        }
    }
    return first;
}

Contact contact_of(Particle particle, vec3 path, vec2 shares, Hit hit, uint row) {
    ColliderRecord collider = row == NONE ? STILL : scene.colliders[min(row, COLLIDER_ROWS - 1)];
    Probe probe = probe_for(particle, path, shares, collider);
    bool clear = dot(probe.from - hit.position, hit.normal) > 0.25 * probe.skin;
    hit.position -= collider.travel * mix(shares.x, shares.y, hit.fraction);
    return Contact(hit, collider.travel, probe.skin, hit.fraction == 0.0 && clear);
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

// A substep among colliders is flown in legs, from one contact to the next.
struct Course {
    Flight free_flight, flight;
    mat3 footing;
    float dt; // what is left of the substep
    int contacts;
};

#if WITH_SHELVES
// A new contact drops the oldest column, so that one is not kept.
void shelve_footing(mat3 footing) {
    shelve(SHELF_FOOTING, footing[0]);
    shelve(SHELF_FOOTING + 1u, footing[1]);
}

void shelve_course(Flight flight) {
    shelve(SHELF_ACCELERATION, flight.acceleration);
    shelve(SHELF_FLOW, flight.flow);
    shelve_footing(IN_THE_AIR);
}

void fetch_course(Particle particle, inout Course course) {
    course.free_flight = Flight(shelved(particle, SHELF_ACCELERATION), course.flight.drag,
                                course.flight.speed, shelved(particle, SHELF_FLOW), 0.0);
    course.footing =
        mat3(shelved(particle, SHELF_FOOTING), shelved(particle, SHELF_FOOTING + 1u), vec3(0));
}

void shelve_contact(Contact contact, bool last) {
    shelve(SHELF_CONTACT, contact.hit.position);
    shelve(SHELF_CONTACT + 1u, contact.hit.normal);
    shelve(SHELF_CONTACT + 2u, contact.travel);
    shelve(SHELF_CONTACT + 3u,
           vec3(contact.hit.fraction, contact.skin, float(contact.resting) + 2.0 * float(last)));
}

void fetch_contact(Particle particle, inout Contact contact, inout bool last) {
    vec3 rest = shelved(particle, SHELF_CONTACT + 3u);
    Hit hit = Hit(rest.x, shelved(particle, SHELF_CONTACT), shelved(particle, SHELF_CONTACT + 1u));
    contact = Contact(hit, shelved(particle, SHELF_CONTACT + 2u), rest.y, uint(rest.z) % 2u == 1u);
    last = rest.z >= 2.0;
}
#else
void shelve_footing(mat3 footing) {}
void shelve_course(Flight flight) {}
void fetch_course(Particle particle, inout Course course) {}
void shelve_contact(Contact contact, bool last) {}
void fetch_contact(Particle particle, inout Contact contact, inout bool last) {}
#endif

Course set_course(Particle particle, float substep, float left) {
    Flight flight = flight_of(particle, substep, left);
    shelve_course(flight);
    return Course(flight, flight, IN_THE_AIR, substep, 0);
}

// At a contact: bounces, slides, or makes the age DEAD.
void meet(inout Particle particle, inout Course course, Contact contact, float substep, float left) {
    Flight flight = course.flight;
    vec3 normal = contact.hit.normal, lifted = contact.hit.position + contact.skin * normal;
    vec3 carried = contact.travel * share_left(particle, substep) / substep;
    vec3 relative = particle.velocity - carried;
    float impact = -dot(relative, normal);
    float pull = max(-dot(flight.acceleration - flight.drag * carried, normal), 0.0);
    float least = 1e-3 + pull * max(1.5 * substep, SETTLING_TIME) + custom_push(particle, -normal, SETTLING_TIME);
    bool struck = impact > least;
    // Noise leaves no velocity to bounce, but its arrival is an impact all the same, unless it grazes.
    bool blown = arrives(particle) && impact - dot(flight.flow, normal) > least + 0.25 * length(flight.flow);
    bool kills = has_option(particle, OPTION_KILL) && -impact <= pull * course.dt;
    if (struck || blown || kills) {
        lay_corner(particle, kills);
        fire(particle, ON_COLLISION, kills ? ON_DEATH : ON_COLLISION,
             Moment(lifted - normal * radius_of(particle), motion_of(particle, flow_now(particle, flight, left + course.dt)), normal,
                    left + course.dt));
    }

    float friction = LAYER(particle).friction;
    if (struck)
        relative = (relative + impact * normal) * (1.0 - friction) +
                   impact * LAYER(particle).bounce * normal;
    fetch_course(particle, course);
    course.flight = course.free_flight;
    course.flight.held = 1.0;
    if (dot(relative, normal) <= pull * course.dt + ALONG * length(relative)) {
        course.footing = mat3(normal, course.footing[0], course.footing[1]);
        relative = slide(course.flight, course.footing, relative, carried, friction, course.dt);
    } else {
        course.footing = IN_THE_AIR;
        course.flight.flow = without_inward(course.flight.flow, normal);
    }
    shelve_footing(course.footing);
    particle.velocity = carried + relative;
    particle.age = kills ? DEAD : particle.age;
}

// Flies to the next contact, or to the end of the substep, when the age is end_age and `left` remains
// of the step.
void fly_leg(inout Particle particle, inout Course course, float substep, float end_age, float left) {
    vec3 velocity = particle.velocity;
    vec3 path = fly(particle, course.flight, velocity, course.dt);
    vec2 shares = vec2(share_left(particle, left + course.dt), share_left(particle, left));
    uint row;
    Hit hit = first_hit(particle, path, shares, row);

    Contact contact = Contact(hit, vec3(0), 0.0, false);
    float taken = course.dt;
    if (hit.fraction <= 1.0) {
        contact = contact_of(particle, path, shares, hit, row);
        taken = time_of_contact(particle, course.flight, contact, course.dt);
    }
    course.dt = course.dt > taken ? course.dt - taken : 0.0;
    bool last = course.dt == 0.0 || ++course.contacts == MAX_CONTACTS;
    Leg leg = Leg(course.flight, taken, last ? max(end_age, particle.age) : particle.age + taken,
                  last ? left : left + course.dt);
    shelve_contact(contact, last);
    fire_intervals(particle, leg);
    lay_trail(particle, leg);

    float start_age = particle.age;
    particle.age = leg.end_age;
    path = fly(particle, course.flight, particle.velocity, taken);
    fetch_contact(particle, contact, last);
    if (contact.hit.fraction > 1.0)
        particle.position = fair_sum(particle.position, path, start_age, taken);
    else if (!contact.resting)
        particle.position = contact.hit.position + contact.skin * contact.hit.normal;
    if (contact.hit.fraction <= 1.0)
        meet(particle, course, contact, substep, left);
    course.dt = last ? 0.0 : course.dt;
    if (last)
        keep_motion(particle, flow_now(particle, course.flight, left));
}
#endif
