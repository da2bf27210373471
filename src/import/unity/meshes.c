#include "unity/meshes.h"

#include "assets/model.h"

static void add_square(Job *job, Mesh *mesh, mat4s place) {
    const uint32_t first = mesh->vertex_count;
    for (int i = 0; i < 4; i++) {
        const vec2s uv = {{(float)(i % 2), (float)(i / 2)}};
        mesh_add_vertex(
            job, mesh,
            (Vertex){.position = glms_mat4_mulv3(place, xyz(uv.x - 0.5F, uv.y - 0.5F, 0), 1),
                     .uv = uv});
    }
    mesh_add_triangle(job, mesh, first, first + 1, first + 3);
    mesh_add_triangle(job, mesh, first, first + 3, first + 2);
}

static Mesh *built_in(Job *job, int id) {
    if (id == UNITY_CYLINDER)
        return mesh_cylinder(job, 0.5F, 0.5F, 2);
    if (id == UNITY_SPHERE || id == UNITY_CAPSULE)
        return mesh_capsule(job, 0.5F, id == UNITY_SPHERE ? 1 : 2);
    Mesh *mesh = NEW(job, Mesh);
    *mesh = (Mesh){.name = id == UNITY_CUBE ? "cube" : "plane", .has_uvs = true};
    if (id == UNITY_QUAD)
        add_square(job, mesh, glms_mat4_identity());
    if (id == UNITY_PLANE)
        add_square(job, mesh, glms_scale_uni(euler_turn(xyz(-90, 180, 0)), 10));
    for (int face = 0; id == UNITY_CUBE && face < 6; face++)
        add_square(job, mesh,
                   glms_translate_z(euler_turn(face < 4 ? xyz(0, 90 * (float)face, 0)
                                                        : xyz(face == 4 ? 90 : -90, 0, 0)),
                                    0.5F));
    return mesh->index_count ? mesh : NULL;
}

/* Newer files number a mesh by a hash of its name, and list nothing. */
static const char *name_of_part(const Value *settings, const char *id) {
    const Value *table = value_get(settings, "internalIDToNameTable");
    for (uint32_t i = 0; i < value_length(table); i++)
        if (same(text_at(value_get(&table->items[i], "first"), "43"), id))
            return text_at(&table->items[i], "second");
    return text_at(value_get(settings, "fileIDToRecycleName"), id);
}

Mesh *unity_mesh(Library *library, const Value *reference) {
    Draft *draft = library->draft;
    if (is_null(reference) || is_built_in(reference))
        return built_in(draft->job, choice_at(reference, "fileID", 0));
    const File *file = find_asset(library, reference);
    const Value *settings = file->trouble ? NULL : settings_of(library, file),
                *meshes = value_get(settings, "meshes");
    const Model model =
        read_model_or_warn(draft, file, name_of_part(settings, text_at(reference, "fileID")));
    if (model.guessed)
        warn(draft,
             job_format(draft->job, "%s has several meshes, and the first was taken", file->name));
    /* Unity mirrors a model in X, and our axes mirror Unity's in Z. */
    const float scale = number_at(meshes, "globalScale", 1) *
                        (flag_at(meshes, "useFileScale", true) ? model.unit : 1);
    if (model.mesh)
        mesh_transform(model.mesh, glms_scale_make(xyz(-scale, scale, -scale)));
    return model.mesh;
}
