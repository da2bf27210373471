// The budget on overdraw. Each class gets what the better ones leave of it, and keeps that share of
// its particles. A particle's seed gives it a fixed place in line, and those near the end of what is
// kept fade. The rest stand in for those that went, so the cloud is as opaque and as bright.
#include "draw/tally.glsl"
#include "pool/particle.glsl"

const float FADING_SHARE = 0.25;

float share_kept(uint rank) {
    float left = view.budget * COVER_UNITS;
    for (uint better = 0u; better < RANKS - 1; better++)
        left -= better < rank ? float(pool.tally.cover[better]) : 0.0;
    return rank == 0u ? 1.0 : clamp(left / max(float(pool.tally.cover[rank]), 1.0), 0.0, 1.0);
}

// The integral from 0 to x of a ramp that reaches 1 at `width`.
float under_ramp(float x, float width) {
    return x < width ? max(x, 0.0) * x / (2.0 * width) : x - 0.5 * width;
}

// How many particles this one is drawn as. 0 if it is shed.
float stands_for(Particle particle, bool strand) {
    if (view.budget == 0.0 || HOT_LAYER(particle).bucket != BUCKET_BLENDED)
        return 1.0;
    float kept = share_kept(LOOK(particle, rank));
    if (kept == 0.0 || kept == 1.0)
        return kept;
    // A ribbon stays or goes whole.
    uint seed = strand && uses(particle, LAYER_RIBBON) ? particle.owner : particle.seed;
    // As the share nears 1 the fade moves past the end of the line, so that it starts with nobody.
    float width = FADING_SHARE * kept, end = kept + width * pow(kept, 8.0);
    float fade = clamp((end - random(seed, RANDOM_SHED)) / width, 0.0, 1.0);
    return fade / (under_ramp(end, width) - under_ramp(end - 1.0, width));
}
