#include "gl/host_texture.h"
#include "particles/world.h"

ringfx_result ringfx_field_create(ringfx_world *world, const ringfx_field_desc *desc,
                                  ringfx_field *field) {
    if (!world)
        return RINGFX_INVALID;
    Host *host = host_of(world);
    REQUIRE(host, desc);
    REQUIRE(host, field);
    TRY(ringfx_context_check(world->gpu.context));
    HostTexture texture;
    TRY(ringfx_describe_texture(world->gpu.context, "gl_texture", desc->gl_texture, GL_TEXTURE_3D,
                                GL_TEXTURE_3D, &texture));
    TRY(ringfx_table_reserve(host, &world->resources.tables[RESOURCE_FIELD], 1));
    TRY(ringfx_gpu_enable(&world->gpu, WORLD_FIELDS));
    field->id = ringfx_resource_add(&world->resources, RESOURCE_FIELD,
                                    (Resource){.field = desc->gl_texture});
    return RINGFX_OK;
}

/* A field that only its id holds is not read, so the host may have deleted the texture. */
static bool is_in_use(const Resources *resources, uint32_t row) {
    const uint32_t ids = resources->tables[RESOURCE_FIELD].rows[row].named ? 1 : 0;
    return resource_at(resources, RESOURCE_FIELD, row)->users > ids;
}

void ringfx_fields_claim_units(const Resources *resources, SavedBindings *saved) {
    EACH_ROW (row, &resources->tables[RESOURCE_FIELD])
        if (is_in_use(resources, row))
            saved->targets[UNIT_FIELDS + row] = GL_TEXTURE_3D;
}

void ringfx_fields_bind(const Gpu *gpu, const Resources *resources) {
    EACH_ROW (row, &resources->tables[RESOURCE_FIELD])
        if (is_in_use(resources, row))
            ringfx_bind_texture(gpu->gl, UNIT_FIELDS + row,
                                resource_at(resources, RESOURCE_FIELD, row)->field, gpu->linear);
}
