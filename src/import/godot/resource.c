#include "godot/resource.h"

#include <stdlib.h>

bool has_godot_heading(const File *file) {
    const char *at = file_text(file);
    while (*at && strchr("; \t\r\n", *at))
        at += *at == ';' ? strcspn(at, "\n") : 1;
    return starts_with(at, "[gd_scene") || starts_with(at, "[gd_resource");
}

Document *load_document(Draft *draft, Index *documents, const File *file) {
    Job *job = draft->job;
    Document *document = index_find(documents, file->path);
    if (document)
        return document;
    document = NEW(job, Document);
    *document = (Document){
        .draft = draft, .documents = documents, .sections = parse_godot(job, file, document)};
    const Value *heading = &document->sections.at->heading;
    const int format = choice_at(heading, "format", 3);
    if (format < 2)
        job_fail(job, RINGFX_INVALID, "%s is from Godot 2; open it in Godot 3, and save it",
                 file->name);
    document->main = (Resource){text_at(heading, "type"), stem_of(job, file->name), NULL, file,
                                format == 2 ? 3 : 4};
    for (uint32_t i = 0; i < document->sections.count; i++) {
        Section *section = &document->sections.at[i];
        if (same(section->tag, "resource"))
            document->main.properties = &section->properties;
        if (is_one_of(section->tag, "ext_resource sub_resource"))
            index_put(job, *section->tag == 'e' ? &document->outer : &document->inner,
                      text_at(&section->heading, "id"), section);
    }
    index_put(job, documents, file->path, document);
    return document;
}

static Resource outer_resource(const Document *from, const Section *section) {
    Draft *draft = from->draft;
    const char *path = text_at(&section->heading, "path");
    const File *file =
        starts_with(path, "res://")
            ? project_read(&draft->project, draft->project.root, path + 6 + strspn(path + 6, "/"))
            : project_read(&draft->project, folder_of(draft->job, from->main.file->path), path);
    if (has_godot_heading(file))
        return load_document(draft, from->documents, file)->main;
    return (Resource){text_at(&section->heading, "type"), stem_of(draft->job, path), NULL, file,
                      from->main.version};
}

Resource resource_of(const Value *reference) {
    const char *call = value_text(reference), *id = value_text(value_item(reference, 0));
    if (!reference || !is_one_of(call, "ExtResource SubResource"))
        return (Resource){.type = "", .name = ""};
    const Document *document = reference->file;
    Section *section = index_find(*call == 'E' ? &document->outer : &document->inner, id);
    if (!section)
        job_fail(document->draft->job, RINGFX_INVALID, "%s names %s(%s), which it does not define",
                 document->main.file->name, call, id);
    if (*call == 'E')
        return outer_resource(document, section);
    const char *type = text_at(&section->heading, "type");
    return (Resource){type, type, &section->properties, NULL, document->main.version};
}

bool is_readable(Draft *draft, Resource resource) {
    if (!resource.properties && resource.file)
        warn(draft, job_format(draft->job, "%s %s", resource.file->name,
                               resource.file->trouble
                                   ? resource.file->trouble
                                   : "is not in text form; save it from Godot as .tres or .tscn"));
    return resource.properties != NULL;
}

static vec4s numbers_of(const Value *value, vec4s absent) {
    for (uint32_t i = 0; value && i < MIN(value->count, 4); i++)
        absent.raw[i] = value->numbers ? value->numbers[i] : value_number(&value->items[i], 0);
    return absent;
}

vec4s numbers_at(const Value *map, const char *key, vec4s absent) {
    return numbers_of(value_get(map, key), absent);
}

/* Each point is a position, two tangents, and their two modes. */
static Ramp curve_of(Job *job, const Value *data) {
    const uint32_t count = value_length(data) / 5;
    check_key_count(job, count);
    Knot *knots = job_take(job, count, sizeof(Knot));
    for (uint32_t i = 0; i < count; i++) {
        const vec4s point = numbers_of(value_item(data, 5 * i), splat(0));
        knots[i] = (Knot){point.x,
                          point.y,
                          value_number(value_item(data, 5 * i + 1), 0),
                          value_number(value_item(data, 5 * i + 2), 0),
                          1 / 3.0F,
                          1 / 3.0F};
    }
    return ramp_of_knots(job, knots, count);
}

static int compare_times(const void *a, const void *b) {
    const float gap = ((const RampKey *)a)->time - ((const RampKey *)b)->time;
    return (gap > 0) - (gap < 0);
}

/* Catmull-Rom, whatever the times of the four keys. */
static vec4s cubic_color(const RampKey *keys, uint32_t count, uint32_t i, float s) {
    const vec4s before = keys[i ? i - 1 : 0].value, after = keys[MIN(i + 2, count - 1)].value;
    vec4s color = glms_vec4_scale(before, s * (s * (2 - s) - 1) / 2);
    color = glms_vec4_muladds(keys[i].value, (s * s * (3 * s - 5) + 2) / 2, color);
    color = glms_vec4_muladds(keys[i + 1].value, s * (s * (4 - 3 * s) + 1) / 2, color);
    return glms_vec4_maxv(glms_vec4_muladds(after, s * s * (s - 1) / 2, color), splat(0));
}

static Ramp gradient_of(Job *job, const Value *gradient) {
    enum {
        CONSTANT = 1,
        CUBIC = 2,
        PIECES = 8
    };
    const Value *offsets = value_get(gradient, "offsets"), *colors = value_get(gradient, "colors");
    const uint32_t count = colors && colors->numbers ? colors->count / 4 : 2;
    const int mode = choice_at(gradient, "interpolation_mode", 0);
    check_key_count(job, count);
    RampKey *keys = job_take(job, count, sizeof(RampKey));
    for (uint32_t i = 0; i < count; i++) {
        keys[i] = (RampKey){(float)i, {{(float)i, (float)i, (float)i, 1}}};
        if (offsets && offsets->numbers && i < offsets->count)
            keys[i].time = offsets->numbers[i];
        if (colors && colors->numbers)
            memcpy(keys[i].value.raw, colors->numbers + 4 * i, sizeof keys[i].value.raw);
    }
    qsort(keys, count, sizeof *keys, compare_times);
    Ramp ramp = {0};
    for (uint32_t i = 0; i < count; i++) {
        const float span = i + 1 < count ? keys[i + 1].time - keys[i].time : 0;
        ramp_add(job, &ramp, keys[i].time, keys[i].value);
        if (mode == CONSTANT && span > STEP_WIDTH)
            ramp_add(job, &ramp, keys[i + 1].time - STEP_WIDTH, keys[i].value);
        for (int k = 1; mode == CUBIC && span > PIECES * STEP_WIDTH && k < PIECES; k++)
            ramp_add(job, &ramp, keys[i].time + span * (float)k / PIECES,
                     cubic_color(keys, count, i, (float)k / PIECES));
    }
    return ramp;
}

static Ramp plain_ramp(Draft *draft, Resource resource) {
    if (!is_readable(draft, resource))
        return (Ramp){0};
    return same(resource.type, "Gradient")
               ? gradient_of(draft->job, resource.properties)
               : curve_of(draft->job, value_get(resource.properties, "_data"));
}

static vec4s in_bytes(vec4s color) {
    return glms_vec4_clamp(color, 0, 1);
}

Ramp ramp_of(Draft *draft, Resource resource) {
    if (starts_with(resource.type, "GradientTexture") && resource.properties) {
        const Ramp colors = plain_ramp(draft, resource_at(resource.properties, "gradient"));
        return colors.count && !flag_at(resource.properties, "use_hdr", false)
                   ? ramp_map(draft->job, colors, in_bytes)
                   : colors;
    }
    if (same(resource.type, "CurveTexture") && resource.properties)
        return plain_ramp(draft, resource_at(resource.properties, "curve"));
    if (!same(resource.type, "CurveXYZTexture"))
        return plain_ramp(draft, resource);
    static const char *const keys[] = {"curve_x", "curve_y", "curve_z"};
    Ramp all = {0};
    for (int i = 0; i < 3; i++) {
        vec4s only = splat(0);
        only.raw[i] = 1;
        const Ramp axis = plain_ramp(draft, resource_at(resource.properties, keys[i]));
        all = ramp_sum(draft->job, all, ramp_times(draft->job, axis, only));
    }
    return all;
}
