/* One particle node that is being imported, in the terms that its four types and two versions
 * share. */
#ifndef RINGFX_IMPORT_GODOT_SYSTEM_H
#define RINGFX_IMPORT_GODOT_SYSTEM_H

#include "godot/scene.h"

typedef struct System {
    Job *job;
    Draft *draft;
    Layer *layer;
    const Node *node;
    Value *own;     /* the node's properties */
    Value *process; /* those of its process material, or on the CPU its own again */
    int version;    /* of the process */
    bool flat;      /* 2D */
    bool cpu, local, no_z;
    float lifetime;  /* the longest */
    mat4s transform; /* into the effect's axes */
} System;

/* The flags have another prefix in each version. */
bool particle_flag(const System *system, const char *name);

/* A curve or a gradient of the process, over a particle's life. It has no keys if there is none. */
Ramp life_ramp(const System *system, const char *key);

/* A value with its randomness and its curve. In Godot 3 the curve is added, and full randomness
 * reaches down to `least` times the value. In Godot 4 a range is multiplied by the curve. */
Amount parameter(const System *system, const char *name, float absent, float least);

/* Marks properties that have no effect as they stand, or none on what an effect shows. */
void pass_over(Value *map, const char *names);

/* Notes each property as exact or, if nothing has asked for it, as left out. */
void account_for(Layer *layer, Aspect aspect, const Value *map);

#endif
