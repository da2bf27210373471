// What the culls of particles and of strands do with something that the view can see. Each has
// declared its `purpose`.
#include "draw/enlist.glsl"
#include "draw/footprint.glsl"
#include "draw/shed.glsl"
#include "draw/tiles.glsl"

struct Item {
    Particle owner;
    vec3 center;
    mat3 axes;   // of a box around it
    float depth; // by which it is sorted
    float dither;
};

bool is_half(Particle particle) {
    return has_option(particle, view.halving);
}

bool is_solid(Particle particle) {
    return HOT_LAYER(particle).blend - BLEND_OPAQUE <= BLEND_CUTOUT - BLEND_OPAQUE;
}

// Where the target has no depth, solids lie behind everything.
bool needs_marks(Particle particle) {
    bool adds = HOT_LAYER(particle).blend == BLEND_ADDITIVE;
    bool covers = is_solid(particle) ? view.tests_depth > view.solids_first : !adds;
    bool halved = is_half(particle);
    return view.marking != 0u && (covers || halved);
}

bool is_listed_now(Particle particle) {
    bool first = is_solid(particle) && view.solids_first != 0u;
    return purpose == (first ? PURPOSE_SURVEY : PURPOSE_LIST);
}

bool needs_survey(Particle particle) {
    bool marked = needs_marks(particle);
    return purpose == PURPOSE_MEASURE ||
           (purpose == PURPOSE_SURVEY && (marked || view.budget > 0.0));
}

// Whether this walk makes a list at all.
bool lists() {
    return purpose == PURPOSE_LIST || view.solids_first != 0u;
}

void mark_cell(uint cell, Item item, uint order) {
    uint at = marks_at(cell);
    if (is_solid(item.owner)) {
        RAISE(tiles[at + MARK_SOLID], order);
        RAISE(tiles[at + MARK_COVER], order);
        return;
    }
    if (is_half(item.owner)) {
        RAISE(tiles[at + MARK_HALF], order);
        RAISE(tiles[at + MARK_HALF + 1u], ~order);
    }
    if (view.splatting == 0u || HOT_LAYER(item.owner).blend == BLEND_ADDITIVE)
        return;
    RAISE(tiles[at + MARK_COVER], order);
    RAISE(tiles[at + MARK_COVER + 1u], ~order);
    uint nth = tiles[at + MARK_CUTS] > MOST_CUTS ? NONE : atomicAdd(tiles[at + MARK_CUTS], 1u);
    if (nth < MOST_CUTS)
        tiles[cuts_at(cell) + nth] = order;
}

// At the finest level at which it spans at most 9 cells each way.
void mark(Item item, Footprint footprint) {
    uint order = order_of(item.owner, item.depth);
    if (is_solid(item.owner)) {
        float reach = abs(item.axes[0].z) + abs(item.axes[1].z) + abs(item.axes[2].z);
        order = depth_rank(depth_of(item.center) - reach) + 1u << LAYER_ORDER_BITS;
    }
    uvec2 first = footprint.tiles.xy, last = footprint.tiles.zw - 1u;
    uint span = max(last.x - first.x, last.y - first.y);
    uint level = min(uint(max(findMSB(span) - 1, 0)) / 2u, MARK_LEVELS - 1u),
         side = 1u << 2u * level;
    for (uint y = first.y & ~(side - 1u); y <= last.y; y += side)
        for (uint x = first.x & ~(side - 1u); x <= last.x; x += side)
            mark_cell(cell_number(uvec2(x, y), level), item, order);
}

// Before anything is listed. To measure, the list has a word for each layer.
void survey(Item item) {
    Particle owner = item.owner;
    Footprint footprint = footprint_of(item.center, item.axes);
    float cover = footprint.screens * COVER_UNITS;
    if (purpose == PURPOSE_MEASURE) {
        ADD_UP(items[layer_row(owner.owner)], cover, item.dither);
        return;
    }
    if (view.budget > 0.0 && HOT_LAYER(owner).bucket == BUCKET_BLENDED) {
        ADD_UP(pool.tally.cover[LOOK(owner, rank)], cover, item.dither);
    }
    if (needs_marks(owner))
        mark(item, footprint);
    if (is_half(owner))
        widen_tally(footprint.tiles);
}

// For the choice of slices. `color` is premultiplied, and the item is drawn as `copies` of itself.
void tally(Item item, vec4 color, float copies) {
    Particle owner = item.owner;
    if (HOT_LAYER(owner).bucket != BUCKET_BLENDED)
        return;
#if WITH_MATERIAL
    if (STYLE(owner, apart) != APART_NOT)
        return;
    // Slices have to know how bright a ramp or an edge can be.
    if (has_table(owner, TABLE_EROSION) || STYLE(owner, ramp_keys) > 0u)
        color.rgb = max(abs(color.rgb), tint_of(owner).rgb * color.a) * STYLE(owner, brightest);
#endif
    Footprint footprint = footprint_of(item.center, item.axes);
    ADD_UP(pool.tally.listed_cover, footprint.screens * COVER_UNITS, item.dither);
    if (view.halving == 0u || is_half(owner)) {
        widen_tally(footprint.tiles);
        ADD_UP(pool.tally.opacity, footprint.screens * COVER_UNITS * min(color.a * copies, 1.0),
               item.dither);
    }
    float light = abs(max(color.r, max(color.g, color.b)));
    light *= uses(owner, LAYER_LIT) ? view.most_lighting : 1.0;
    if (HOT_LAYER(owner).blend == BLEND_ALPHA) {
        RAISE(pool.tally.brightest, floatBitsToUint(light / max(color.a, 1e-6)));
    } else {
        ADD_UP(pool.tally.added_light, light * copies * LIGHT_UNITS, 0.999);
    }
}

// False, and counted, if the budget on overdraw leaves it out.
bool stays(Particle owner, float copies) {
    if (copies == 0.0)
        add_total(TOTAL_SHED + LOOK(owner, rank), 1u);
    return copies > 0.0;
}

// For a segment or a triangle that the view can see. True if it is to be listed now.
bool take_piece(Item item, vec4 color, bool strand) {
    if (purpose != PURPOSE_LIST) {
        if (needs_survey(item.owner))
            survey(item);
        return is_listed_now(item.owner);
    }
    float copies = stands_for(item.owner, strand);
    if (!stays(item.owner, copies))
        return false;
    if (SORTING != 0 && view.slicing != 0u)
        tally(item, color, copies);
    return is_listed_now(item.owner);
}
