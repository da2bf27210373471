#include "godot/godot.h"

#include "draft/family.h"
#include "draft/motion.h"
#include "draft/place.h"
#include "godot/birth.h"
#include "godot/look.h"
#include "godot/motion.h"

#include <stdlib.h>

static bool is_emitter(const Node *node) {
    return node && node->chosen &&
           is_one_of(node->type, "Particles Particles2D CPUParticles CPUParticles2D CPUParticles3D "
                                 "GPUParticles2D GPUParticles3D");
}

static const Value *process_of(const Node *node) {
    return resource_at(node->properties, "process_material").properties;
}

static Node *sub_emitter_of(const Scene *scene, const Node *node) {
    const char *path = value_text(value_item(value_get(node->properties, "sub_emitter"), 0));
    Node *target = *path && choice_at(process_of(node), "sub_emitter_mode", 0)
                       ? find_node(scene, node, path)
                       : NULL;
    return is_emitter(target) ? target : NULL;
}

static void read_process(System *system) {
    Layer *layer = system->layer;
    const Resource material = resource_at(system->own, "process_material");
    const bool usual = is_readable(system->draft, material) &&
                       is_one_of(material.type, "ParticlesMaterial ParticleProcessMaterial");
    system->process =
        system->cpu ? system->own : value_unused(system->job, usual ? material.properties : NULL);
    system->version = usual ? material.version : system->node->version;
    if (!system->cpu && !usual)
        leave_out(layer, MOTION, "process_material",
                  !*material.type ? "it has none, so Godot's defaults stand for one"
                  : material.properties
                      ? "a custom shader does not come over, so Godot's defaults stand for it"
                      : "it could not be read, so Godot's defaults stand for it");
    const bool new_in_2d =
        glms_vec3_eqv(vector_at(system->process, "gravity", xyz(0, -9.8F, 0)), xyz(0, -9.8F, 0));
    system->no_z =
        particle_flag(system, "disable_z") || (system->flat && (system->cpu || new_in_2d));
}

static void add_attractors(const Scene *scene, const System *system) {
    if (system->flat || system->cpu ||
        !flag_at(system->process, "attractor_interaction_enabled", true))
        return;
    for (uint32_t i = 0; i < scene->node_count; i++) {
        const Node *node = scene->nodes[i];
        if (!starts_with(node->type, "GPUParticlesAttractor") || node->hidden)
            continue;
        const Value *own = node->properties;
        const uint32_t mask = value_get(own, "cull_mask")
                                  ? (uint32_t)strtoull(text_at(own, "cull_mask"), NULL, 10)
                                  : UINT32_MAX;
        if (!(mask & whole(number_at(system->own, "layers", 1))))
            continue;
        if (!same(node->type, "GPUParticlesAttractorSphere3D")) {
            leave_out(system->layer, MOTION, node->path,
                      "of the attractors, only spheres come over");
            continue;
        }
        ringfx_force_desc force = {.type = RINGFX_FORCE_ATTRACTOR,
                                   .radius =
                                       number_at(own, "radius", 1) * mean_scale(node->transform)};
        const float strength = number_at(own, "strength", 1);
        store(axis_of(node->transform, 3), force.position);
        add_force(system->layer, node->path, force,
                  amount_between(system->job, strength, strength));
        if (number_at(own, "attenuation", 1) != 1 || number_at(own, "directionality", 0) != 0)
            approximate(system->layer, MOTION, node->path,
                        "it pulls to its centre, and fades evenly");
    }
}

/* 2D has Y down. A node's transform acts on all of a local system, but otherwise only on births. */
static void place_system(const System *system, mat4s axes) {
    Layer *layer = system->layer;
    mat4s transform = system->transform;
    if (system->node->is_sub_emitter) {
        transform.col[3] = (vec4s){{0, 0, 0, 1}};
        layer->desc.shape = (ringfx_shape){0};
        layer->shape_frame = glms_mat4_identity();
    }
    place(layer, transform, system->local ? SCALES_ALL : SCALES_SPEED);
    store(turn(system->local ? transform : axes, vector_of(layer->desc.gravity)),
          layer->desc.gravity);
    layer->desc.space = system->local ? RINGFX_SPACE_EMITTER : RINGFX_SPACE_WORLD;
}

static void add_system(const Scene *scene, Node *node) {
    Draft *draft = scene->draft;
    System system = {.job = draft->job,
                     .draft = draft,
                     .layer = add_emitter(draft, node->path, node->type),
                     .node = node,
                     .own = value_unused(draft->job, node->properties),
                     .flat = strstr(node->type, "2D") != NULL,
                     .cpu = *node->type == 'C'};
    const mat4s axes = glms_scale_make(xyz(1, system.flat ? -1 : 1, 1));
    const uint32_t first = draft->layer_count - 1;
    node->layer = system.layer;
    node->layer->hidden = node->hidden;
    system.transform = glms_mat4_mul(axes, node->transform);
    system.local = flag_at(system.own, "local_coords", node->version == 3);
    system.lifetime = fmaxf(number_at(system.own, "lifetime", 1), 0.001F);
    read_process(&system);
    godot_birth(&system);
    godot_motion(&system);
    place_system(&system, axes);
    add_attractors(scene, &system);
    godot_look(&system);
    const float speed = number_at(system.own, "speed_scale", 1);
    for (uint32_t i = first; speed > 0 && i < draft->layer_count; i++)
        retime(draft->layers[i], speed);
    if (speed <= 0)
        approximate(system.layer, MOTION, "speed_scale", "it plays at its usual speed");
    if (choice_at(system.process, "sub_emitter_mode", 0) && !sub_emitter_of(scene, node) &&
        *value_text(value_item(value_get(system.own, "sub_emitter"), 0)))
        leave_out(system.layer, MOTION, "sub_emitter", "it names no emitter that was imported");
    pass_over(system.own, "emitting visible transform position translation rotation "
                          "rotation_degrees scale top_level modulate "
                          "z_index z_as_relative show_behind_parent texture_filter material "
                          "use_parent_material layers sub_emitter");
    pass_over(system.process, "sub_emitter_* attractor_interaction_enabled");
    if (!system.cpu)
        account_for(system.layer, MOTION, system.process);
    account_for(system.layer, LOOK, system.own);
}

static void add_sub_emitter(const Node *node, const Node *target) {
    enum {
        CONSTANT = 1,
        AT_END,
        AT_COLLISION
    };
    const Value *process = process_of(node);
    const int mode = choice_at(process, "sub_emitter_mode", 0);
    const bool keeps = flag_at(process, "sub_emitter_keep_velocity", false);
    const float pace = fmaxf(number_at(process, "sub_emitter_frequency", 4) *
                                 number_at(node->properties, "speed_scale", 1),
                             1e-3F);
    const char *amount = mode == AT_END         ? "sub_emitter_amount_at_end"
                         : mode == AT_COLLISION ? "sub_emitter_amount_at_collision"
                                                : "sub_emitter_amount_at_start";
    const ringfx_child rule = {.on = mode == CONSTANT ? RINGFX_ON_INTERVAL
                                     : mode == AT_END ? RINGFX_ON_DEATH
                                                      : RINGFX_ON_COLLISION,
                               .count = mode == CONSTANT ? 1 : whole(number_at(process, amount, 1)),
                               .interval = mode == CONSTANT ? 1 / pace : 0,
                               .inherit_velocity = keeps};
    const Draft *draft = node->layer->draft;
    for (uint32_t i = 0, count = draft->layer_count; i < count; i++) {
        Layer *pass = draft->layers[i];
        if (pass->emitter != target->layer->emitter)
            continue;
        if (mode > AT_COLLISION)
            add_child_at_age(node->layer, "sub_emitter", pass, rule, 0);
        else
            add_child(node->layer, "sub_emitter", pass, rule);
        if (keeps)
            pass->desc.velocity = (ringfx_velocity){0};
    }
    approximate(target->layer, MOTION, "amount", "it does not limit how many children are alive");
}

void import_godot(Draft *draft, const File *file) {
    const Scene scene = load_scene(draft, file);
    for (uint32_t i = 0; i < scene.node_count; i++) {
        Node *target = is_emitter(scene.nodes[i]) ? sub_emitter_of(&scene, scene.nodes[i]) : NULL;
        if (target)
            target->is_sub_emitter = true;
    }
    for (uint32_t i = 0; i < scene.node_count; i++)
        if (is_emitter(scene.nodes[i]))
            add_system(&scene, scene.nodes[i]);
    for (uint32_t i = 0; i < draft->layer_count; i++) {
        const Node *node = index_find(&scene.by_path, draft->layers[i]->emitter->path);
        if (node->is_sub_emitter)
            adopt(draft->layers[i]);
    }
    for (uint32_t i = 0; i < scene.node_count && draft->emitter_count; i++) {
        const Node *node = scene.nodes[i],
                   *target = node->layer ? sub_emitter_of(&scene, node) : NULL;
        if (target)
            add_sub_emitter(node, target);
        if (same(node->type, "AnimationPlayer"))
            warn(draft, "animations are not played: each emitter has the values that the scene "
                        "starts with");
        if (starts_with(node->type, "GPUParticlesCollision"))
            warn(draft, "colliders belong to the world, so the host has to make them");
    }
}
