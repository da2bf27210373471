// Which frame of its image a particle shows.
#include "atlas/atlas.glsl"
#include "pool/looks.glsl"

uint frame_cell(Cells cells, uint frame) {
    return cells.count == 0u ? NONE
                             : atlas_cell(cells.first + (frame % cells.count << cells.bits));
}

// In frames. Played once over life, it stays on the last; at a rate, or from a random start, it
// loops.
float flipbook_place(Particle particle, Cells cells) {
    if (cells.count <= 1u && LAYER(particle).normal_cells.count <= 1u)
        return 0.0;
    float count = float(max(cells.count, 1u)), rate = LAYER(particle).frame_rate;
    float span = has_option(particle, OPTION_BLEND_FRAMES) ? count - 1.0 : count;
    float place =
        rate > 0.0 ? particle.age * rate : min(life_fraction(particle) * span, count - 1.0);
    if (has_option(particle, OPTION_RANDOM_START))
        place += floor(random(particle.seed, RANDOM_FRAME) * count);
#if WITH_HOOK_LOOK
    if (uses(particle, LAYER_HOOK_LOOK))
        place = mod(hook_look(particle, HOOK_FRAME, place), count);
#endif
    return place;
}

uvec3 frames_at(Cells cells, float place) {
    return uvec3(frame_cell(cells, uint(place)), frame_cell(cells, uint(place) + 1u),
                 cells.shape);
}

float frame_blend_at(Particle particle, float place) {
    return has_option(particle, OPTION_BLEND_FRAMES) ? fract(place) : 0.0;
}
