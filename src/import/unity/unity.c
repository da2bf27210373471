#include "unity/unity.h"

#include "draft/family.h"
#include "draft/place.h"
#include "unity/birth.h"
#include "unity/look.h"
#include "unity/motion.h"

bool is_unity_text(const File *file) {
    return starts_with(file_text(file), "%YAML") || starts_with(file_text(file), "--- !u!");
}

const char *unity_root(Job *job, const char *file) {
    const char *root = NULL;
    for (const char *folder = folder_of(job, file); strlen(folder) > 1;
         folder = folder_of(job, folder)) {
        if (!is_one_of(last_part(folder), "Assets Packages"))
            continue;
        /* A package may have an Assets folder of its own. */
        if (!root || real_path(job, job_format(job, "%s/../ProjectSettings", folder)))
            root = folder_of(job, folder);
    }
    return root;
}

static const Value *sub_emitters_of(const Object *system) {
    const Value *module = value_get(system->fields, "SubModule");
    return flag_at(module, "enabled", false) ? value_get(module, "subEmitters") : NULL;
}

/* The scaling mode takes the scale of the hierarchy, the object's own, or the first for the shape
 * alone. */
static void place_system(System *system, Placing placing, bool is_sub_emitter) {
    enum {
        HIERARCHY,
        LOCAL,
        SHAPE
    };
    Layer *layer = system->layer;
    const int mode = choice_at(system->own, "scalingMode", LOCAL);
    mat4s transform =
        mode == LOCAL ? glms_scale(placing.rotation, placing.own_scale) : placing.transform;
    transform.col[3] = is_sub_emitter ? (vec4s){{0, 0, 0, 1}} : placing.transform.col[3];
    system->scale = mode == SHAPE ? xyz(1, 1, 1) : scales_in(transform);
    unity_look(system);
    place(layer, glms_mat4_mul(flip_z(), transform), mode == SHAPE ? 0 : SCALES_ALL);
    const mat4s world = glms_scale_uni(flip_z(), mode == SHAPE ? 1 : mean_scale(transform));
    store(turn(world, vector_of(layer->desc.gravity)), layer->desc.gravity);
    store(turn(world, vector_of(layer->desc.gravity_max)), layer->desc.gravity_max);
}

static void note_modules(const System *system) {
    const Value *family = module_of(system, "SubModule");
    if (family && !value_get(family, "subEmitters"))
        leave_out(system->layer, MOTION, "SubModule",
                  "it has the form of Unity 5.4 or earlier; save it with a later one");
    if (choice_at(system->own, "moveWithTransform", 0) > 1)
        approximate(system->layer, MOTION, "moveWithTransform",
                    "the world stands for its custom space");
    if (module_of(system, "ExternalForcesModule"))
        approximate(system->layer, MOTION, "ExternalForcesModule",
                    "it feels the forces that the host gives the world, in full");
    for (uint32_t i = 0; i < value_length(system->own); i++) {
        const Value *module = &system->own->items[i];
        if (!module->key || !flag_at(module, "enabled", false))
            continue;
        if (module->used)
            note_exact(system->layer, module->key);
        else
            leave_out(system->layer, MOTION, module->key, "no key stands for it");
    }
}

static bool is_taken(Draft *draft, const Object *system) {
    const Placing placing = placing_of(draft, object_at(system, "m_GameObject"));
    return !system->removed && !placing.removed && placing.chosen;
}

static void add_system(Library *library, Object *object, bool gamma) {
    Draft *draft = library->draft;
    const Object *owner = object_at(object, "m_GameObject"),
                 *renderer = owner ? owner->renderer : NULL;
    const Placing placing = placing_of(draft, owner);

    System system = {.job = draft->job,
                     .draft = draft,
                     .library = library,
                     .layer = add_emitter(draft, placing.path, "ParticleSystem"),
                     .own = object->fields,
                     .initial = value_get(object->fields, "InitialModule"),
                     .renderer = renderer && flag_at(renderer->fields, "m_Enabled", true)
                                     ? renderer->fields
                                     : NULL,
                     .rotation = placing.rotation,
                     .duration = fmaxf(number_at(object->fields, "lengthInSec", 5), 0.001F),
                     .gamma = gamma};
    Layer *layer = object->layer = system.layer;
    /* Before version 5 this was a flag, which was set for local space. */
    const bool local = flag_at(system.own, "moveWithTransform", false) ==
                       (choice_at(system.own, "serializedVersion", 5) < 5);
    layer->desc.space = local ? RINGFX_SPACE_EMITTER : RINGFX_SPACE_WORLD;
    layer->hidden = placing.hidden;
    unity_birth(&system);
    unity_motion(&system);
    place_system(&system, placing, object->is_sub_emitter);
    const float speed = number_at(system.own, "simulationSpeed", number_at(system.own, "speed", 1));
    if (speed > 0)
        retime(layer, speed);
    else
        approximate(layer, MOTION, "simulationSpeed", "it plays at its usual speed");
    note_modules(&system);
}

/* A birth sub-emitter plays along with its parent. The others fire their bursts at the event. */
static void add_sub_emitter(Layer *parent, const Value *entry, const Layer *child,
                            const ringfx_layer_desc *own) {
    enum {
        BIRTH,
        COLLISION,
        DEATH,
        INHERITS_COLOR = 1
    };
    const int type = choice_at(entry, "type", BIRTH), inherits = choice_at(entry, "properties", 0);
    const float chance = glm_clamp_zo(number_at(entry, "emitProbability", 1));
    ringfx_child rule = {.inherit_velocity = own->velocity.inherit,
                         .inherit_color = inherits & INHERITS_COLOR};
    if (type < BIRTH || type > DEATH) {
        leave_out(parent, MOTION, "SubModule",
                  "a sub-emitter that a trigger or a script fires is never born");
        return;
    }
    if (chance < 1 || inherits & ~INHERITS_COLOR)
        approximate(
            parent, MOTION, "SubModule",
            "each event has the mean number of children, which inherit only colour and velocity");
    float total = 0;
    for (const ringfx_burst *burst = own->spawn.bursts;
         burst < own->spawn.bursts + own->spawn.burst_count; burst++) {
        const float count = chance * (float)(burst->count + MAX(burst->count_max, burst->count)) /
                            2 * (float)MAX(burst->cycles, 1);
        total += count;
        rule.count = whole(count);
        if (type == BIRTH)
            add_child_at_age(parent, "SubModule", child, rule, own->delay + burst->time);
    }
    const float speed =
        fabsf(middle_of(parent->desc.velocity.speed) + middle_of(parent->desc.velocity.outward));
    const float rate = chance * (own->spawn.rate + own->spawn.per_distance * speed);
    rule.on = type == BIRTH   ? RINGFX_ON_INTERVAL
              : type == DEATH ? RINGFX_ON_DEATH
                              : RINGFX_ON_COLLISION;
    rule.count = whole(type == BIRTH ? ceilf(rate / 200) : total);
    rule.interval = type == BIRTH && rate > 0 ? (float)rule.count / rate : 0;
    add_child(parent, "SubModule", child, rule);
    if (type == BIRTH && (own->spawn.per_distance > 0 ||
                          (rate > 0 && !own->loop && own->duration < parent->desc.lifetime.max)))
        approximate(parent, MOTION, "SubModule",
                    "children are born at a steady rate for all of the parent's life");
}

/* What each sub-emitter emits is kept aside, since it stops emitting by itself. */
static void add_sub_emitters(Job *job, const Objects *objects) {
    Index emissions = {0};
    for (uint32_t i = 0; i < objects->count; i++) {
        Layer *layer = objects->at[i]->layer;
        if (!layer || !objects->at[i]->is_sub_emitter)
            continue;
        ringfx_layer_desc *own = NEW(job, ringfx_layer_desc);
        *own = layer->desc;
        index_put(job, &emissions, layer->desc.name, own);
        adopt(layer);
        layer->desc.velocity.inherit = 0;
    }
    for (uint32_t i = 0; i < objects->count; i++) {
        Layer *parent = objects->at[i]->layer;
        const Value *list = parent ? sub_emitters_of(objects->at[i]) : NULL;
        for (uint32_t k = 0; k < value_length(list); k++) {
            const Value *reference = value_get(&list->items[k], "emitter");
            const Object *target = object_of(reference);
            if (target && target->layer)
                add_sub_emitter(parent, &list->items[k], target->layer,
                                index_find(&emissions, target->layer->desc.name));
            else if (!is_null(reference))
                leave_out(parent, MOTION, "SubModule", "it names a system that was not imported");
        }
    }
}

void import_unity(Draft *draft, const File *file) {
    Job *job = draft->job;
    static const char graph[] = "which has no form that others can read; rebuild the effect with a "
                                "Particle System, or by hand";
    if (starts_with(extension_of(job, file->path), "vfx") ||
        strstr(file->bytes, "\nVisualEffectResource:"))
        job_fail(job, RINGFX_INVALID, "it is a VFX Graph, %s", graph);
    Library library = {.draft = draft};
    const Objects *objects = load_objects(&library, file);
    const File *settings =
        project_read(&draft->project, draft->project.root, "ProjectSettings/ProjectSettings.asset");
    draft->format = "Unity";
    for (uint32_t i = 0; i < objects->count; i++) {
        const Value *list = sub_emitters_of(objects->at[i]);
        for (uint32_t k = 0; k < value_length(list); k++) {
            Object *target = object_of(value_get(&list->items[k], "emitter"));
            if (target && is_taken(draft, objects->at[i]))
                target->is_sub_emitter = true;
        }
    }
    for (uint32_t i = 0; i < objects->count; i++)
        if (objects->at[i]->class_id == CLASS_PARTICLE_SYSTEM && is_taken(draft, objects->at[i]))
            add_system(&library, objects->at[i],
                       strstr(settings->bytes, "m_ActiveColorSpace: 0") != NULL);
    add_sub_emitters(job, objects);
    if (objects->has_visual_effect && draft->emitter_count == 0)
        job_fail(job, RINGFX_INVALID, "it plays a VFX Graph, %s", graph);
    if (objects->has_visual_effect)
        warn(draft, "it also plays a VFX Graph, which is left out");
}
