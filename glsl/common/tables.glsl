// Reads a layer's tables, which records/tables.h describes.
#include "pool/particle.glsl"

bool has_table(Particle particle, uint which) {
    return LOOK_ROW(particle, tables, which / 4u)[which % 4u] != 0u;
}

uint table_start(Particle particle, uint which) {
    return LOOK(particle, tables_at) + LOOK_ROW(particle, tables, which / 4u)[which % 4u];
}

vec4 table_knot(uint table, uint nth) {
    return arena_vec4(table + 1u + arena_word(table) + 4u * nth);
}

// The last knot but one that is not after the time. The loop has a constant bound so that it is
// unrolled: the time that llvmpipe 22 takes to compile grows steeply with the number of loops.
uint knot_before(uint table, float time) {
    uint last = arena_word(table) - 2u, knot = 0u;
    for (int level = 6; level >= 0; level--) {
        uint next = knot + (1u << level);
        if (next <= last)
            knot = arena_float(table + 1u + next) <= time ? next : knot;
    }
    return knot;
}

vec4 table_between(uint table, uint knot, float time) {
    float from = arena_float(table + 1u + knot), to = arena_float(table + 2u + knot);
    return mix(table_knot(table, knot), table_knot(table, knot + 1u),
               clamp((time - from) / max(to - from, 1e-30), 0.0, 1.0));
}

// At a time from 0 to 1. A layer without the table gives `absent`.
vec4 table_at(Particle particle, uint which, float time, vec4 absent) {
    if (!has_table(particle, which))
        return absent;
    uint table = table_start(particle, which);
    return table_between(table, knot_before(table, time), time);
}
