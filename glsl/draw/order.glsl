// Where something comes in the order of drawing. Greater is nearer, and at equal depth a later layer.
#include "draw/style/channels.glsl"
#include "draw/view.glsl"

#if WITH_ORDERED
// Sixteen bits that rise with the age, to a 4,096th of it for the first 1,000 seconds.
uint age_rank(float age) {
    const float finest = 1.0 / 64.0;
    return min(floatBitsToUint(age + finest) - floatBitsToUint(finest) >> 11, 0xffffu);
}

// A layer in order of age lies as a whole where its particles are born.
uint changed_order(Particle particle, float depth) {
    uint front = STYLE(particle).front, within = HOT_LAYER(particle).index;
    if (front != FRONT_NEAREST) {
        Pose pose = EMITTER(particle).pose;
        depth = depth_of(to_view(pose.position + rotate(pose.rotation, LAYER(particle).offset * pose.scale)));
        within = age_rank(particle.age) ^ (front == FRONT_NEWEST ? 0xffffu : 0u);
    }
    uint rank = depth_rank(depth - STYLE(particle).bias * view.scale) + STYLE(particle).ranks_ahead;
    return (rank << LAYER_ORDER_BITS) + within;
}
#endif

uint order_of(Particle particle, float depth) {
#if WITH_ORDERED
    if (uses(particle, LAYER_ORDERED))
        return changed_order(particle, depth);
#endif
    return depth_rank(depth) << LAYER_ORDER_BITS | HOT_LAYER(particle).index;
}
