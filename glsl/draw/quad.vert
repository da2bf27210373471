// Builds the quads of particles, strand segments and blended triangles from the list. There is no
// vertex buffer.
#include "draw/footprint.glsl"
#include "draw/quad.glsl"
#include "draw/surface_out.glsl"
#include "pool/particle.glsl"
#if WITH_TRAIL || WITH_RIBBON
#include "draw/segment.glsl"
#endif
#if WITH_TRIANGLES && !SOLID
#include "draw/meshes/vertex.glsl"
#endif

// A list that is not sorted by depth has no run for a depth range, so quads outside it collapse.
// Solids belong to no range.
layout(location = LOCATION_DEPTH_RANGE) uniform vec2 depth_range;

// At half resolution, anything thinner would slip between the pixels.
float least_pixels() {
    return WITH_TILES != 0 && stratum == STRATUM_BETWEEN ? 2.0 : 0.0;
}

#if WITH_TILES
// Only what spans few tiles is worth asking about here. The fragments of the rest decide.
bool may_be_in_stratum(Footprint footprint, uint order) {
    uvec2 size = footprint.tiles.zw - footprint.tiles.xy;
    bool found = size.x * size.y > 16u;
    for (uint i = 0u; !found && i < size.x * size.y; i++)
        found = is_in_stratum(footprint.tiles.xy + uvec2(i % size.x, i / size.x), order);
    return found;
}
#endif

layout(binding = UNIT_CLOSED_CELLS) uniform sampler2D closed_cells;

// By what the nearer slices have drawn. A quad of many cells is left to the depth test.
bool is_hidden(Footprint footprint) {
    ivec4 cells = ivec4(max(in_slices(footprint.box), 0.0)) / CELL_SIDE;
    cells = min(cells, textureSize(closed_cells, 0).xyxy - 1);
    ivec2 cell = cells.xy, size = cells.zw - cells.xy + 1;
    bool hidden = size.x * size.y <= 100;
    while (hidden && cell.y <= cells.w) {
        hidden = texelFetch(closed_cells, cell, 0).x > 0.0;
        cell = cell.x < cells.z ? cell + ivec2(1, 0) : ivec2(cells.x, cell.y + 1);
    }
    return hidden;
}

// What an item is sorted by, and a box around it.
struct Extent {
    vec3 middle, center;
    mat3 axes;
};

void keep_in_draw(Particle particle, Extent extent) {
    float depth = depth_of(extent.middle);
    if (SOLID == 0 && !(depth >= depth_range.x && depth < depth_range.y))
        gl_Position = COLLAPSED;
    if (SOLID == 0 && draw_row > DRAW_SLICES && is_hidden(footprint_of(extent.center, extent.axes)))
        gl_Position = COLLAPSED;
#if WITH_TILES && !SOLID
    if (stratum != STRATUM_ALL) {
        bool shows = stratum == STRATUM_BETWEEN;
        if (!has_option(particle, view.halving)) {
            surface_item.z = order_of(particle, depth);
            shows = may_be_in_stratum(footprint_of(extent.center, extent.axes), surface_item.z);
        }
        gl_Position = shows ? gl_Position : COLLAPSED;
    }
#endif
}

Vertex quad_vertex(Particle particle, vec4 color, vec2 corner, out Extent extent) {
    Quad quad = quad_of(particle, SOLID != 0 ? 0.0 : least_pixels());
    vec4 trim = trim_of(particle, quad);
    corner = mix(trim.xy, max(trim.zw, trim.xy), 0.5 * corner + 0.5);
    vec3 normal = towards_camera(direction_or(cross(quad.right, quad.up), vec3(0)), quad.center);
    extent = Extent(quad.center, quad.center, mat3(quad.right, quad.up, vec3(0)));
    return Vertex(particle, BODY_QUAD, quad.center + corner.x * quad.right + corner.y * quad.up,
                  corner, 1.0, color, quad.fade, life_fraction(particle),
                  2.0 * length(quad.right) / view.scale, mat3(quad.right, quad.up, normal));
}

// For a slot, or for the triangle of a mesh, whose quad's fourth corner falls on the third.
Vertex particle_vertex(uint item, uvec2 corner, out Extent extent) {
#if WITH_TRIANGLES && !SOLID
    uint triangle = NONE;
    if (item >= STRAND_ITEM)
        item = triangle_owner(item - STRAND_ITEM - view.gap_items - view.ribbon_items, triangle);
#endif
    Particle particle = load_earlier(item, view.lag);
    vec4 color = color_of(particle);
#if WITH_TRIANGLES && !SOLID
    if (triangle != NONE) {
        Placement place = placement_of(particle);
        mat3 corners = triangle_corners(particle, place, triangle);
        extent = Extent(centroid_of(corners), corners[0],
                        mat3(corners[1] - corners[0], corners[2] - corners[0], vec3(0)));
        return mesh_vertex(particle, color, place,
                           3u * triangle + min(corner.x + 2u * corner.y, 2u));
    }
#endif
    return quad_vertex(particle, color, 2.0 * vec2(corner) - 1.0, extent);
}

#if WITH_TRAIL || WITH_RIBBON
bool is_segment(uint item) {
    return item >= STRAND_ITEM &&
           item - STRAND_ITEM - view.gap_items - view.ribbon_items >= view.triangle_items;
}

Vertex strand_vertex(uint index, vec2 corner, out Extent extent) {
    Segment segment = segment_of(index);
    Particle owner = segment.owner;
    Joint joint = corner.x < 0.0 ? segment.newer : segment.older;
    Rung rung = rung_of(segment, corner.x > 0.0, SOLID != 0 ? 0.0 : least_pixels());
    // Without a texture, a strand shows the middle column of a disc or a square.
    bool spans = LOOK(owner, strand_cells).count != 0u ||
                 (WITH_MATERIAL != 0 && uses(owner, LAYER_MATERIAL));
    // A vertex knows only its own end, so the box is one without bounds.
    extent = Extent(middle_of(segment), vec3(0), mat3(1e18));
    return Vertex(owner, BODY_STRAND, rung.center + corner.y * rung.to_edge,
                  vec2(spans ? 2.0 * joint.along - 1.0 : 0.0, corner.y * rung.width), rung.width,
                  color_at(owner, joint), rung.fade,
                  uses(owner, LAYER_RIBBON) ? joint.along : life_fraction(owner),
                  rung.width / view.scale,
                  mat3(vec3(0), rung.to_edge, towards_camera(rung.normal, rung.center)));
}
#endif

#if WITH_TILES && !SOLID
void gap_block_vertex(uint block, uvec2 corner) {
    uint owner = tile_word(block) - 1u, tile = owner / MOST_CUTS;
    gl_Position = block_corner(tile, corner);
    if (stratum == STRATUM_BETWEEN)
        gl_Position = halved(gl_Position);
    uint order = tile_word(view.cuts_at + owner) - 1u;
    surface_point = vec4(0, 0, float(SPRITE_LIGHT) + 0.5, 1);
    surface_item = uvec3(0, 0, stratum != STRATUM_ALL ? order : 0u);
#if WITH_MATERIAL
    surface_style = uvec2(NONE, BODY_QUAD);
#endif
    surface_frames = uvec3(tile_at(tile) * TILE_SIDE, block);
}
#endif

// Where quads are tiny, set-up is all that they cost on any GPU. Each is then a lone triangle of
// twice its size, whose fragments outside the quad add nothing.
void main() {
    uint vertex = uint(gl_VertexID);
    bool lone = SOLID == 0 && view.lone_triangles != 0u && pool.tally.lone_triangles != 0u;
#if INSTANCED
    uint item = nth_item(uint(gl_InstanceID)), bits = vertex;
#else
    uint item = nth_item(lone ? vertex / 3u : vertex / 6u);
    uint bits = lone ? vertex % 3u : 0x312210u >> (vertex % 6u * 4u);
#endif
    uvec2 corner = (uvec2(bits, bits >> 1) & 1u) << uint(lone);
#if WITH_TILES && !SOLID
    if (item - STRAND_ITEM < view.gap_items) {
        gap_block_vertex(item - STRAND_ITEM, corner);
        return;
    }
#endif
    Vertex made;
    Extent extent;
#if WITH_TRAIL || WITH_RIBBON
    if (is_segment(item))
        made = strand_vertex(item - STRAND_ITEM, 2.0 * vec2(corner) - 1.0, extent);
    else
#endif
        made = particle_vertex(item, corner, extent);
    emit_vertex(made);
    keep_in_draw(made.particle, extent);
    surface_point.z *= lone ? -1.0 : 1.0;
}
