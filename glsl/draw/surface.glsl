// What the vertex shaders hand to surface.frag. VARYING is out in one and in in the other.

// Plain sprites take few varyings, which leaves less to set up for each triangle.
#define PLAIN (WITH_TEXTURE + WITH_SMOKE + WITH_LIT + WITH_TRAIL + WITH_RIBBON + SOLID == 0)

// Premultiplied. With multisampling, a colour extrapolated past a short segment could be negative.
layout(location = 0) centroid VARYING vec4 surface_color;
// The point in the sprite, from -1 to 1; which sprite, negated in a lone triangle; and the width
// that Y is multiplied by, so that a texture does not zigzag over the two triangles of a segment
// that tapers. If PLAIN, the last is how many particles this one stands for.
layout(location = 1) VARYING vec4 surface_point;
#if !PLAIN
// The seed; the bits of that number, or of a solid's opacity; and the rank of order, or 0 to show
// in any stratum.
layout(location = 2) flat VARYING uvec3 surface_item;
#endif
#if WITH_SOFT || WITH_LIT
layout(location = 3) VARYING vec3 surface_position;
#endif
#if WITH_SOFT || SOLID || WITH_TEXTURE
layout(location = 4) flat VARYING vec3
    surface_factors; // softness, alpha cut-off or a hook's opacity, frame blend
#endif
#if WITH_TEXTURE
// The cells of this frame and the next, and their shape; NONE without a texture. For a
// gap block, what light_in() takes.
layout(location = 5) flat VARYING uvec3 surface_frames;
#endif
#if WITH_LIT
layout(location = 6) VARYING vec3 surface_right;
layout(location = 7) VARYING vec3 surface_up;
layout(location = 8) VARYING vec3 surface_normal;
// The normal map's frame and shape, or NONE; and whether it is lit at all.
layout(location = 9) flat VARYING uvec3 surface_normals;
#endif
#if WITH_SMOKE
layout(location = 10) flat VARYING float surface_life; // the share that has passed
#endif
#if WITH_MATERIAL
// The owner, or NONE without MATERIAL; and the body.
layout(location = 11) flat VARYING uvec2 surface_style;
layout(location = 12) flat VARYING vec4 surface_offsets; // of the image, and of the pattern
// The threshold of erosion; the most shift of distortion; the opacity; and the age.
layout(location = 13) centroid VARYING vec4 surface_wear;
layout(location = 14) flat VARYING vec4 surface_edge;
#endif
#if WITH_PIXEL_HOOK
layout(location = 15) flat VARYING vec4
    surface_emitter; // its position in the world, and the row of its parameters
#endif
#if MOTION_VECTORS
layout(location = 16) VARYING vec2 surface_motion; // since the last frame, in viewports
#endif

const uint BODY_QUAD = 0u, BODY_STRAND = 1u, BODY_MESH = 2u;
