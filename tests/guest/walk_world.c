/* The walk's emitters, colliders, forces and frames. */
#include "walk.h"

#include <math.h>

static void make_an_emitter(void) {
    const ringfx_emitter_desc desc = {
        {pick(KIND_EFFECT)->id}, POINT, POINT, number(0, 2), below(2), one_in(4)};
    ringfx_emitter emitter = {0};
    CALL(ringfx_emitter_create(walk.scene.world, &desc, &emitter));
    remember(KIND_EMITTER, emitter.id, desc.one_shot);
}

static void command_an_emitter(ringfx_world *world, ringfx_emitter emitter) {
    static const ringfx_explicit_particle placed[20];
    switch (below(7)) {
    case 0:
        CALL(ringfx_emitter_burst(world, emitter, amount(0), amount(300)));
        break;
    case 1:
        CALL(ringfx_emitter_spawn(world, emitter, amount(0), placed, below(COUNT(placed))));
        break;
    case 2:
        CALL(ringfx_emitter_stop(world, emitter));
        break;
    case 3:
        CALL(ringfx_emitter_clear(world, emitter));
        break;
    case 4:
        CALL(ringfx_emitter_restart(world, emitter));
        break;
    case 5:
        CALL(ringfx_emitter_set_paused(world, emitter, one_in(2)));
        break;
    default:
        CALL(ringfx_emitter_get_state(world, emitter, &(ringfx_emitter_state){0}));
    }
}

/* Released with a clock that all but stands, an emitter would rightly outlast the walk. */
static float pick_time_scale(void) {
    const float scale = number(0, 3);
    return scale > 0 && scale < 1e-6F ? 0 : scale;
}

static void adjust_an_emitter(ringfx_world *world, ringfx_emitter emitter) {
    switch (below(6)) {
    case 0:
        CALL(ringfx_emitter_move(world, emitter, &(ringfx_transform){POINT, POINT, number(0, 2)}));
        break;
    case 1:
        CALL(ringfx_emitter_teleport(world, emitter, &(ringfx_transform){POINT}));
        break;
    case 2:
        CALL(ringfx_emitter_set_time_scale(world, emitter, pick_time_scale()));
        break;
    case 3:
        CALL(ringfx_emitter_set_rate(world, emitter, number(0, 10)));
        break;
    case 4:
        CALL(ringfx_emitter_set_size(world, emitter, number(0, 2)));
        break;
    default:
        CALL(ringfx_emitter_set_tint(world, emitter, (float[]){number(0, 2), 1, 1, number(0, 1)}));
    }
}

static void direct_an_emitter(ringfx_world *world, ringfx_emitter emitter) {
    const uint32_t way = below(11);
    walk.dubious |= way >= 9; /* its effect may lack the parameter, and the mesh an area */
    if (way == 0)
        CALL(ringfx_emitter_set_position(world, emitter, (float[])POINT));
    else if (way == 1)
        CALL(ringfx_emitter_set_rotation(world, emitter, (float[]){number(-1, 1), 0, 0, 1}));
    else if (way == 2)
        CALL(ringfx_emitter_set_scale(world, emitter, number(0, 2)));
    else if (way == 3)
        CALL(ringfx_emitter_set_end(world, emitter, one_in(4) ? NULL : (float[])POINT));
    else if (way == 4)
        CALL(ringfx_emitter_seek(world, emitter, number(0, 2)));
    else if (way == 5)
        CALL(ringfx_emitter_set_layer_stopped(world, emitter, amount(0), one_in(2)));
    else if (way == 6)
        CALL(ringfx_emitter_set_layer_muted(world, emitter, amount(0), one_in(2)));
    else if (way == 7)
        CALL(ringfx_emitter_set_opacity(world, emitter, number(0, 1)));
    else if (way == 8)
        CALL(ringfx_emitter_set_user(world, emitter, below(9)));
    else if (way == 9)
        CALL(ringfx_emitter_set_parameter(world, emitter, "glow", (float[4])POINT));
    else
        CALL(ringfx_emitter_set_mesh(world, emitter, (ringfx_mesh){walk.ids[KIND_MESH][0].id}));
}

void change_an_emitter(void) {
    if (one_in(8)) {
        make_an_emitter();
        return;
    }
    const ringfx_emitter emitter = {pick(KIND_EMITTER)->id};
    (one_in(3)   ? command_an_emitter
     : one_in(2) ? adjust_an_emitter
                 : direct_an_emitter)(walk.scene.world, emitter);
}

static void change_a_collider(ringfx_world *world) {
    ringfx_collider_desc desc = {amount(RINGFX_COLLIDER_DEPTH),
                                 POINT,
                                 POINT,
                                 POINT,
                                 number(0.1F, 1),
                                 number(0.1F, 1),
                                 {number(0.1F, 2), 1, 1},
                                 .teleport = one_in(2)};
    desc.depth = depth_collider(&walk.scene.props).depth;
    walk.dubious |= desc.type == RINGFX_COLLIDER_DEPTH;
    if (desc.type == RINGFX_COLLIDER_FIELD)
        desc.field = pick_field();
    if (one_in(2)) {
        CALL(ringfx_collider_set(world, (ringfx_collider){pick(KIND_COLLIDER)->id}, &desc));
        return;
    }
    ringfx_collider collider = {0};
    CALL(ringfx_collider_create(world, &desc, &collider));
    remember(KIND_COLLIDER, collider.id, false);
}

static void change_a_force(ringfx_world *world) {
    ringfx_force_desc desc = {amount(RINGFX_FORCE_FIELD),
                              POINT,
                              POINT,
                              number(-9, 9),
                              number(0, 3),
                              number(0, 3),
                              one_in(2) ? number(0, 1) : 0,
                              .size = {number(0.1F, 2), 1, 1}};
    if (desc.type == RINGFX_FORCE_FIELD)
        desc.field = pick_field();
    if (one_in(2)) {
        KnownId *known = pick(KIND_FORCE);
        CALL(ringfx_force_set(world, (ringfx_force){known->id}, &desc));
        known->may_be_refused |= desc.duration > 0;
        return;
    }
    ringfx_force force = {0};
    CALL(ringfx_force_create(world, &desc, &force));
    remember(KIND_FORCE, force.id, desc.duration > 0);
}

void change_a_collider_or_force(void) {
    (one_in(2) ? change_a_collider : change_a_force)(walk.scene.world);
}

void change_the_world(void) {
    ringfx_world *world = walk.scene.world;
    const uint32_t quarter = walk.scene.world_desc.capacity / 4;
    switch (below(9)) {
    case 0:
        CALL(ringfx_world_set_spawn_budget(world, amount(400)));
        break;
    case 1:
        CALL(ringfx_world_set_child_budget(world, amount(100)));
        break;
    case 2:
        CALL(ringfx_world_set_guarantee(world, amount(RINGFX_PRIORITY_CRITICAL),
                                        &(ringfx_guarantee){number(0, 0.25F), amount(quarter)}));
        break;
    case 3:
        CALL(ringfx_world_set_wind(world, (float[])POINT));
        break;
    case 4:
        CALL(ringfx_world_set_viewer(world, (float[])POINT));
        break;
    case 5:
        CALL(ringfx_world_shift_origin(world, (float[])POINT));
        break;
    case 6:
        CALL(ringfx_world_set_quality(world, number(0.5F, 1)));
        break;
    case 7:
        scene_save_and_restore(&walk.scene, false);
        break;
    default:
        layer_faults()->hold_fences = one_in(3);
    }
}

static void draw_somehow(ringfx_world *world) {
    ringfx_view view = props_view(&walk.scene.props);
    view.view_mask = below(3);
    view.output = one_in(4) ? below(RINGFX_OUTPUT_MOTION) : RINGFX_OUTPUT_COLOR;
    view.target.enabled = one_in(2);
    view.fog.density = number(0, 1);
    view.viewport[0] = (int32_t)below(9) - 4;
    if (one_in(2))
        view.depth_texture = 0;
    if (one_in(2)) {
        CALL(ringfx_world_draw(world, &view));
        return;
    }
    CALL(ringfx_world_prepare(world, &view));
    walk.dubious = !walk.accepted;
    CALL(ringfx_world_draw_range(world, number(0, 6), INFINITY));
}

void run_a_frame(void) {
    ringfx_world *world = walk.scene.world;
    const GLuint buffer = walk.scene.props.buffer;
    layer_steady_begin();
    if (walk.scene.figure.id)
        CALL(ringfx_mesh_refresh(world, walk.scene.figure,
                                 &(ringfx_mesh_vertices){buffer, .seconds = number(0, 1)}));
    CALL(ringfx_world_update(world, one_in(8) ? 0 : number(0, 0.1F)));
    CALL(ringfx_world_gather_lights(world, buffer, LIGHTS_OFFSET, 1 + below(LIGHTS)));
    layer_steady_end();
    if (one_in(2))
        draw_somehow(world);
    ringfx_event events[8];
    ringfx_debug_value values[8];
    uint32_t count = 0;
    CALL(ringfx_world_poll_stats(world, &walk.scene.stats));
    CALL(ringfx_world_poll_timings(world, &walk.scene.timings));
    CALL(ringfx_world_poll_events(world, events, below(COUNT(events)), &count));
    CALL(ringfx_world_poll_debug(world, values, below(COUNT(values)), &count));
}
