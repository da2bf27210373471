// All the steps that fit in a tile of shared memory, for the stages from first_run to last_run.

layout(location = 0) uniform uint first_run;
layout(location = 1) uniform uint last_run;

const uint HALF = BITONIC_TILE / 2u;

shared uvec2 tile[BITONIC_TILE];

void main() {
    const uint i = gl_LocalInvocationID.x, base = gl_WorkGroupID.x * BITONIC_TILE;
    tile[i] = pairs[base + i];
    tile[i + HALF] = pairs[base + i + HALF];
    for (uint run = first_run; run <= last_run; run *= 2u) {
        for (uint apart = min(run / 2u, HALF); apart > 0u; apart /= 2u) {
            barrier();
            const uint place = lower_place(i, apart);
            const uvec2 lower = tile[place], upper = tile[place + apart];
            if (out_of_order(lower, upper, base + place, run)) {
                tile[place] = upper;
                tile[place + apart] = lower;
            }
        }
    }
    barrier();
    pairs[base + i] = tile[i];
    pairs[base + i + HALF] = tile[i + HALF];
}
