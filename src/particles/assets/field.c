#include "gl/host_texture.h"
#include "particles/assets/resources.h"

ringfx_result ringfx_add_field(Resources *resources, const ringfx_field_desc *desc,
                               ringfx_field *field) {
    Host *host = &resources->device->context->host;
    TRY(ringfx_context_check(resources->device->context));
    HostTexture texture;
    TRY(ringfx_describe_texture(resources->device->context, "gl_texture", desc->gl_texture,
                                GL_TEXTURE_3D, GL_TEXTURE_3D, &texture));
    TRY(ringfx_table_reserve(host, &resources->tables[RESOURCE_FIELD], 1));
    field->id =
        ringfx_resource_add(resources, RESOURCE_FIELD, (Resource){.field = desc->gl_texture});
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

void ringfx_fields_bind(const Resources *resources) {
    EACH_ROW (row, &resources->tables[RESOURCE_FIELD])
        if (is_in_use(resources, row))
            ringfx_bind_texture(resources->device->gl, UNIT_FIELDS + row,
                                resource_at(resources, RESOURCE_FIELD, row)->field,
                                resources->device->linear);
}
