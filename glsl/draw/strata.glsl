// Keeps the order between half and full resolution. In each tile, the particles at half resolution
// lie within a range of the order. The others are drawn three times, each time in some tiles only:
// behind that range, within it along with those particles, and in front of it.
#include "draw/view.glsl"

layout(location = LOCATION_STRATUM) uniform uint stratum;

#if WITH_TILES
layout(binding = UNIT_MARKS) uniform usamplerBuffer tile_texels;

// A vertex shader has no storage block to spare for them.
uint tile_word(uint at) {
    return texelFetch(tile_texels, int(at)).x;
}

bool is_in_stratum(uvec2 tile, uint order) {
    uint at = marks_at(tile_number(tile)) + MARK_HALF;
    return stratum == (order > tile_word(at)         ? STRATUM_FRONT
                       : order < ~tile_word(at + 1u) ? STRATUM_BEHIND
                                                     : STRATUM_BETWEEN);
}
#endif
