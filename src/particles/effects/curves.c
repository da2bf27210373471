#include "particles/effects/curves.h"

#include "particles/describe/steering.h"
#include "particles/effects/knots.h"

enum {
    KNOT_WORDS = 5,
    MOST_WORDS = 1 + TABLES * (1 + KNOT_WORDS * RINGFX_MAX_PALETTE)
};

_Static_assert(RINGFX_MAX_PALETTE > CURVE_STEPS, "a palette is the longest table");

static CurveSet life_curves(const ringfx_layer_desc *desc) {
    return (CurveSet){.color = desc->color_over_life,
                      .opacity = desc->opacity_over_life,
                      .scalars = {desc->size_over_life, desc->speed_over_life},
                      .premultiplied = desc->blend == RINGFX_BLEND_PREMULTIPLIED,
                      .smooth = desc->smooth_curves};
}

/* Fills up the samples. True if they are not even. */
static bool bake(const CurveSet *set, Knots *knots, vec4 rows[KNOT_ROWS]) {
    ringfx_find_knots(set, true, knots);
    const uint32_t lines = knots->count - 1;
    for (size_t i = 0; lines < CURVE_STEPS && i < CURVE_STEPS; i++) {
        const float length = i < lines ? knots->times[i + 1] - knots->times[i] : 1;
        rows[i / 4 * 2][i % 4] = i < lines ? knots->times[i] : 2;
        rows[i / 4 * 2 + 1][i % 4] = 1 / fmaxf(length, 1e-30F);
        knots->samples[i + 1] = knots->samples[MIN(i + 1, lines)];
    }
    return lines < CURVE_STEPS;
}

void ringfx_bake_curves(const ringfx_layer_desc *desc, LayerRecord *record) {
    Knots knots;
    const CurveSet life = life_curves(desc);
    record->options |= bake(&life, &knots, record->life_knots) ? OPTION_LIFE_KNOTS : 0;
    for (size_t i = 0; i <= CURVE_STEPS; i++) {
        copy4(knots.samples[i].color, record->color_curve[i]);
        copy4(knots.samples[i].scalars, record->scalar_curves[i]);
    }
    const CurveSet strand = {.color = desc->strand.color_over_length,
                             .scalars = {desc->strand.width_over_length},
                             .smooth = desc->smooth_curves};
    record->options |= bake(&strand, &knots, record->strand_knots) ? OPTION_STRAND_KNOTS : 0;
    for (size_t i = 0; i <= CURVE_STEPS; i++) {
        copy4(knots.samples[i].color, record->strand_color_curve[i]);
        record->scalar_curves[i][2] = knots.samples[i].scalars[0];
    }
}

static ringfx_curve or_else(ringfx_curve curve, ringfx_curve other) {
    return curve.key_count ? curve : other;
}

static CurveSet of_axes(const ringfx_axis_curves *axes, bool adds) {
    return (CurveSet){.scalars = {axes->x, axes->y, axes->z}, .adds = adds};
}

static void list_sets(const ringfx_layer_desc *desc, CurveSet sets[TABLES]) {
    if (desc->color_over_life_max.key_count || desc->opacity_over_life_max.key_count)
        sets[TABLE_COLOR_MAX] =
            (CurveSet){.color = desc->color_over_life_max.key_count ? desc->color_over_life_max
                                                                    : desc->color_over_life,
                       .opacity = or_else(desc->opacity_over_life_max, desc->opacity_over_life),
                       .premultiplied = life_curves(desc).premultiplied};
    if (desc->size_over_life_max.key_count || desc->speed_over_life_max.key_count)
        sets[TABLE_SCALARS_MAX] =
            (CurveSet){.scalars = {or_else(desc->size_over_life_max, desc->size_over_life),
                                   or_else(desc->speed_over_life_max, desc->speed_over_life)}};
    sets[TABLE_AXES] = of_axes(&desc->size_by_axis_over_life, false);
    sets[TABLE_AXES].scalars[3] = desc->aspect_over_life;
    sets[TABLE_SPIN].scalars[0] = desc->spin_over_life;
    sets[TABLE_SPEED_COLOR].color = desc->by_speed.color;
    sets[TABLE_SPEED_SIZE].scalars[0] = desc->by_speed.size;
    sets[TABLE_EROSION].scalars[0] = desc->erosion.threshold_over_life;
    if (has_rate_curve(desc))
        sets[TABLE_RATE].scalars[0] = desc->spawn.rate_over_duration;
    sets[TABLE_VELOCITY] = of_axes(&desc->velocity_over_life, true);
    sets[TABLE_FORCE] = of_axes(&desc->force_over_life, true);
    for (uint32_t i = 0; i < desc->force_count; i++) {
        sets[TABLE_STRENGTHS].scalars[i] = desc->forces[i].strength_over_life;
        sets[TABLE_PULLS].scalars[i] = desc->forces[i].pull_over_life;
    }
}

static bool is_of_color(const CurveSet *set) {
    return set->color.key_count || set->opacity.key_count;
}

static bool has_keys(const CurveSet *set) {
    bool found = is_of_color(set);
    for (size_t i = 0; i < 4; i++)
        found |= set->scalars[i].key_count > 0;
    return found;
}

static void integrate(Knots *knots) {
    knots->samples[0].scalars[1] = 0;
    for (uint32_t i = 1; i < knots->count; i++) {
        const float *before = knots->samples[i - 1].scalars;
        float *now = knots->samples[i].scalars;
        now[1] = before[1] + (before[0] + now[0]) / 2 * (knots->times[i] - knots->times[i - 1]);
    }
}

/* These give how many words they wrote. */
static uint32_t write_table(CurveSet set, bool smooth, bool integrated, uint32_t *words) {
    Knots knots;
    set.smooth = smooth;
    ringfx_find_knots(&set, false, &knots);
    if (integrated)
        integrate(&knots);
    words[0] = knots.count;
    memcpy(words + 1, knots.times, knots.count * sizeof(float));
    for (size_t i = 0; i < knots.count; i++)
        memcpy(words + 1 + knots.count + 4 * i,
               is_of_color(&set) ? knots.samples[i].color : knots.samples[i].scalars, sizeof(vec4));
    return 1 + KNOT_WORDS * knots.count;
}

static uint32_t write_palette(const ringfx_layer_desc *desc, uint32_t *words) {
    words[0] = desc->palette_count;
    memcpy(words + 1 + desc->palette_count, desc->palette, desc->palette_count * sizeof(vec4));
    return 1 + KNOT_WORDS * desc->palette_count;
}

ringfx_result ringfx_tables_create(ringfx_context *context, Arena *arena,
                                   const ringfx_layer_desc *desc, Tables *tables) {
    CurveSet sets[TABLES] = {0};
    uint32_t *words = NULL, count = 1;
    list_sets(desc, sets);
    for (uint32_t i = 0; i < TABLES; i++) {
        if (i == TABLE_PALETTE ? desc->palette_count == 0 : !has_keys(&sets[i]))
            continue;
        words = words ? words : ringfx_allocate(&context->host, MOST_WORDS, sizeof *words);
        if (!words)
            return RINGFX_OUT_OF_MEMORY;
        tables->starts[i] = count;
        count += i == TABLE_PALETTE
                     ? write_palette(desc, words + count)
                     : write_table(sets[i], desc->smooth_curves, i == TABLE_SPIN || i == TABLE_RATE,
                                   words + count);
    }
    if (!words)
        return RINGFX_OK;
    const ringfx_result result = ringfx_arena_take(context, arena, "curves", count, 0, &tables->at);
    if (result == RINGFX_OK)
        context->gl.NamedBufferSubData(arena->buffer.name, (GLintptr)word_bytes(tables->at),
                                       (GLsizeiptr)word_bytes(count), words);
    ringfx_free(&context->host, words);
    return result;
}

void ringfx_tables_destroy(Arena *arena, Tables *tables) {
    if (tables->at)
        ringfx_regions_give_back(&arena->regions, tables->at);
    *tables = (Tables){0};
}
