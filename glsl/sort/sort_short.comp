// One group sorts a list that keeps at most SHORT_SORT keys, in shared memory, by Batcher's bitonic
// network. Equal keys are told apart by their first places, which makes it stable.
#define SORT_ACCESS
#include "sort/sort.glsl"
#include "sort/sort_output.glsl"

// The bits that count, and the key's place in the input. Here `shift` removes the other bits.
shared uvec2 pairs[SHORT_SORT];
shared uint found;

// The network that only ever puts the lesser first, so that places past the end can be left out.
void order_pair(uint low, uint high, uint kept) {
    if (high >= kept)
        return;
    uvec2 a = pairs[low], b = pairs[high];
    if (a.x > b.x || (a.x == b.x && a.y > b.y)) {
        pairs[low] = b;
        pairs[high] = a;
    }
}

void main() {
    uint lane = gl_LocalInvocationID.x, count = state.count + strand_keys();
    if (lane == 0u)
        found = 0u;
    barrier();
    for (uint i = lane; i < count; i += GROUP_SIZE) {
        uint key = keys_in[i], nth = key != NONE ? atomicAdd(found, 1u) : NONE;
        if (nth < SHORT_SORT)
            pairs[nth] = uvec2(key << shift, i);
    }
    barrier();

    uint kept = min(found, SHORT_SORT);
    for (uint run = 1u; run < kept; run *= 2u) {
        for (uint gap = run; gap > 0u; gap /= 2u) {
            for (uint nth = lane; 2u * nth - (nth & gap - 1u) < kept; nth += GROUP_SIZE) {
                uint low = 2u * nth - (nth & gap - 1u);
                order_pair(low, gap == run ? low ^ 2u * gap - 1u : low + gap, kept);
            }
            barrier();
        }
    }

    for (uint place = lane; place < kept; place += GROUP_SIZE) {
        keys_out[place] = keys_in[pairs[place].y];
        values_out[place] = value_at(pairs[place].y);
    }
    if (lane == 0u)
        state.count = kept;
}
