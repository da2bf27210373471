#include "godot/system.h"

bool particle_flag(const System *system, const char *name) {
    return flag_at(system->process, job_format(system->job, "particle_flag_%s", name),
                   flag_at(system->process, job_format(system->job, "flag_%s", name), false));
}

Ramp life_ramp(const System *system, const char *key) {
    const Resource resource = resource_at(system->process, key);
    const Ramp ramp = ramp_of(system->draft, resource);
    if (ramp.count == 0 && *resource.type && !is_one_of(resource.type, "Curve* Gradient*"))
        leave_out(system->layer, is_one_of(key, "color* scale* alpha*") ? LOOK : MOTION, key,
                  "it is not a curve or a gradient that can be read");
    const float cut = number_at(system->process, "lifetime_randomness", 0);
    if (system->version > 3 || cut <= 0 || ramp.count == 0)
        return ramp;
    /* In Godot 3 a shorter life ends before its curves do. */
    approximate(system->layer, LOOK, "lifetime_randomness",
                "all particles go as far along their curves as a typical one");
    return ramp_start(system->job, ramp, 1 - fminf(cut, 1) / 2);
}

Amount parameter(const System *system, const char *name, float absent, float least) {
    Job *job = system->job;
    const Value *process = system->process;
    Ramp curve = life_ramp(system, job_format(job, "%s_curve", name));
    curve = curve.count ? ramp_channel(job, curve, 0) : curve;
    if (system->version == 3) {
        const Ramp value =
            ramp_sum(job, curve, ramp_flat(job, splat(number_at(process, name, absent))));
        const float randomness = number_at(process, job_format(job, "%s_random", name), 0);
        return (Amount){ramp_times(job, value, splat(glm_lerp(1, least, randomness))), value};
    }
    const float low = number_at(process, job_format(job, "%s_min", name), absent);
    const float high = number_at(process, job_format(job, "%s_max", name), fmaxf(low, absent));
    const Amount range = amount_between(job, fminf(low, high), high);
    return curve.count ? amount_times(job, range, curve) : range;
}

void pass_over(Value *map, const char *names) {
    for (uint32_t i = 0; i < value_length(map); i++)
        map->items[i].used |= is_one_of(map->items[i].key, names);
}

/* Without what tells the parts of a parameter apart. */
static const char *whole_name(Job *job, const char *key) {
    const char *last = strrchr(key, '_');
    return last && is_one_of(last, "_min _max _random _curve")
               ? job_copy(job, key, (size_t)(last - key))
               : key;
}

void account_for(Layer *layer, Aspect aspect, const Value *map) {
    static const char unseen[] = "resource_* metadata/* __meta__ editor_* _edit* process_mode "
                                 "process_priority pause_mode unique_name_in_owner "
                                 "visibility_aabb visibility_rect extra_cull_margin fixed_fps "
                                 "interpolate fract_delta seed use_fixed_seed "
                                 "physics_interpolation_mode";
    Index seen = {0};
    /* An instance's entries come after those that they replace. */
    for (uint32_t i = 0; i < value_length(map); i++)
        if (map->items[i].used)
            index_put(layer->job, &seen, map->items[i].key, layer);
    for (uint32_t i = 0; i < value_length(map); i++) {
        const Value *entry = &map->items[i];
        if (is_one_of(entry->key, unseen) || same(value_text(entry), "null"))
            continue;
        if (index_find(&seen, entry->key))
            note_exact(layer, whole_name(layer->job, entry->key));
        else
            leave_out(layer, aspect, entry->key,
                      same(entry->key, "script") ? "scripts are not run" : "no key stands for it");
    }
}
