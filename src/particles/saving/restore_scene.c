#include "particles/saving/restore.h"

static void count_field_users(const Scene *of, Resources *resources, bool holds) {
    uint32_t fields[RINGFX_MAX_COLLIDERS + RINGFX_MAX_FORCES], count = 0;
    EACH_ROW (row, &of->colliders)
        fields[count++] = collider_at(of, row)->field;
    EACH_ROW (row, &of->forces)
        fields[count++] = force_at(of, row)->field;
    for (uint32_t i = 0; i < count; i++)
        if (!holds)
            ringfx_resource_drop(resources, RESOURCE_FIELD, fields[i]);
        else if (fields[i] != NO_ROW)
            resource_at(resources, RESOURCE_FIELD, fields[i])->users++;
}

/* A host that builds its level again before it restores may keep the ids that it got for that. */
static void adopt(Table *table, const Table *saved) {
    table->former_tag = table->former_tag ? table->former_tag : table->tag;
    ringfx_table_adopt(table, saved);
    EACH_ROW (row, table)
        memcpy(table_item(table, row), table_item(saved, row), table->item_size);
}

void ringfx_restore_scene(const Saved *saved, Scene *scene) {
    const Scene *from = &saved->scene;
    count_field_users(from, scene->resources, true);
    count_field_users(scene, scene->resources, false);
    adopt(&scene->colliders, &from->colliders);
    adopt(&scene->forces, &from->forces);
    bool has_depth = false;
    EACH_ROW (row, &scene->colliders)
        has_depth |= collider_at(scene, row)->record.type == COLLIDER_DEPTH;
    scene->depth.texture = has_depth ? scene->depth.texture : 0;
    copy3(from->wind, scene->wind);
    copy3(from->viewer, scene->viewer);
    scene->has_viewer = from->has_viewer;
    memcpy(scene->origin, from->origin, sizeof scene->origin);
}
