/* The effects that version1.bin plays. They stay as they are, since it is a user's saved game. */
#ifndef RINGFX_TESTS_SAVING_EFFECTS_H
#define RINGFX_TESTS_SAVING_EFFECTS_H

#include <ringfx/effect.h>

static const ringfx_child saved_child = {.layer = "embers", .count = 2, .inherit_color = true};
static const ringfx_drive saved_drive = {.parameter = "power", .target = RINGFX_DRIVE_SPEED};

static const ringfx_layer_desc rocket_layers[] = {
    {.name = "shells",
     .spawn = {.rate = 20, .backlog = 9},
     .lifetime = {0.3F, 0.6F},
     .velocity = {.spread_degrees = 60, .speed = {40, 80}},
     .gravity = {0, -200, 0},
     .color = {.min = {1, 0.5F, 0, 1}},
     .size = {.min = 4},
     .collision = {.enabled = true, .bounce = 0.5F},
     .strand = {.type = RINGFX_STRAND_TRAIL, .duration = 0.2F, .segments = 4},
     .events = {.death = true},
     .children = &saved_child,
     .child_count = 1},
    {.name = "embers",
     .lifetime = {0.2F, 0.4F},
     .size = {.min = 6},
     .velocity = {.spread_degrees = 180, .speed = {10, 20}}}};

static const ringfx_layer_desc spring_layer = {
    .name = "drops",
    .spawn = {.rate = 30},
    .lifetime = {.min = 1},
    .size = {.min = 5},
    .velocity = {.spread_degrees = 20, .speed = {.min = 30}},
    .wind = 1,
    .facing = RINGFX_FACING_EMITTER,
    .drives = &saved_drive,
    .drive_count = 1};

static const ringfx_effect_desc rocket_desc = {"fx/rocket.json", rocket_layers, 2};
static const ringfx_effect_desc spring_desc = {"fx/spring.json", &spring_layer, 1};

#endif
