// When the births of a rate with a curve are due: where the curve's integral reaches each. This is
// time_of_integral() of describe/timeline.c.
#include "common/tables.glsl"

const float PACE_SLACK = 1e-6;

// A knot's time, value and integral, with the level added.
vec3 rate_knot(uint table, uint nth, float level) {
    float time = arena_float(table + 1u + nth);
    return vec3(time, table_knot(table, nth).xy + level * vec2(1, time));
}

// In durations.
float time_of_integral(Particle particle, float level, float integral) {
    uint table = table_start(particle, TABLE_RATE), last = arena[table] - 2u, knot = 0u;
    float whole = rate_knot(table, last + 1u, level).z;
    float periods = max(ceil(integral / whole - PACE_SLACK) - 1.0, 0.0);
    float within = integral - periods * whole;
    for (uint stride = 1u << findMSB(last | 1u); stride > 0u; stride /= 2u) {
        uint next = min(knot + stride, last);
        knot = rate_knot(table, next, level).z < within - PACE_SLACK * whole ? next : knot;
    }
    vec3 from = rate_knot(table, knot, level), span = rate_knot(table, knot + 1u, level) - from;
    float rest = max(within - from.z, 0.0), slope = span.y / max(span.x, 1e-20);
    float sum = from.y + sqrt(max(from.y * from.y + 2.0 * slope * rest, 0.0));
    return periods + from.x + min(span.x, 2.0 * rest / max(sum, 1e-30));
}
