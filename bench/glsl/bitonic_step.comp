// One step whose distance is too great for shared memory.

layout(location = 0) uniform uint run;
layout(location = 1) uniform uint apart;

void main() {
    const uint place = lower_place(gl_GlobalInvocationID.x, apart);
    const uvec2 lower = pairs[place], upper = pairs[place + apart];
    if (out_of_order(lower, upper, place, run)) {
        pairs[place] = upper;
        pairs[place + apart] = lower;
    }
}
