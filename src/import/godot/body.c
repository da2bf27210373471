#include "godot/body.h"

#include "assets/model.h"
#include "draft/look.h"

static mat4s set_quad(Layer *layer, Resource mesh) {
    enum {
        FACE_X,
        FACE_Y,
        FACE_Z
    };
    const bool quad = same(mesh.type, "QuadMesh");
    const int orientation = choice_at(mesh.properties, "orientation", quad ? FACE_Z : FACE_Y);
    const mat4s rotation =
        euler_turn(xyz(orientation == FACE_Y ? -90 : 0, orientation == FACE_X ? 90 : 0, 0));
    const vec3s size = vector_at(mesh.properties, "size", quad ? xyz(1, 1, 1) : xyz(2, 2, 1));
    const vec3s center = turn(glms_mat4_transpose(rotation),
                              vector_at(mesh.properties, "center_offset", xyz(0, 0, 0)));
    stretch_body(layer, size);
    for (int i = 0; i < 2; i++)
        layer->desc.pivot[i] = size.raw[i] != 0 ? -center.raw[i] / size.raw[i] : 0;
    return rotation;
}

static void set_trail_mesh(Layer *layer, const char *from, Resource mesh) {
    ringfx_strand *strand = &layer->desc.strand;
    const bool tube = same(mesh.type, "TubeTrailMesh");
    const float width = tube ? 2 * number_at(mesh.properties, "radius", 0.5F)
                             : number_at(mesh.properties, "size", 1);
    const Ramp curve = ramp_of(layer->draft, resource_at(mesh.properties, "curve"));
    stretch_body(layer, xyz(width, width, width));
    strand->segments = MIN(whole(number_at(mesh.properties, "sections", 5)), 30);
    if (curve.count)
        strand->width_over_length = ramp_curve(layer->job, curve);
    approximate(layer, LOOK, from,
                "a flat strip that faces the camera stands for the trail's mesh");
}

/* Godot 3's primitives are twice the size of Godot 4's, but for their heights. NULL for any other.
 */
static Mesh *primitive(Job *job, Resource mesh, float unit) {
    const Value *own = mesh.properties;
    if (same(mesh.type, "CylinderMesh"))
        return mesh_cylinder(job, number_at(own, "bottom_radius", unit / 2),
                             number_at(own, "top_radius", unit / 2), number_at(own, "height", 2));
    if (same(mesh.type, "TorusMesh"))
        return mesh_torus(job, number_at(own, "inner_radius", 0.5F),
                          number_at(own, "outer_radius", 1));
    if (same(mesh.type, "PrismMesh"))
        return mesh_prism(job, vector_at(own, "size", xyz(unit, unit, unit)),
                          number_at(own, "left_to_right", 0.5F));
    if (!same(mesh.type, "CapsuleMesh"))
        return NULL;
    const float radius = number_at(own, "radius", unit / 2);
    Mesh *capsule = mesh_capsule(job, radius,
                                 mesh.version == 3 ? number_at(own, "mid_height", 1) + 2 * radius
                                                   : number_at(own, "height", 2));
    if (mesh.version == 3)
        mesh_transform(capsule, euler_turn(xyz(90, 0, 0)));
    return capsule;
}

mat4s set_body(Layer *layer, const char *from, Resource mesh) {
    Draft *draft = layer->draft;
    const Value *own = mesh.properties;
    const float unit = mesh.version == 3 ? 2 : 1;
    if (is_one_of(mesh.type, "QuadMesh PlaneMesh"))
        return set_quad(layer, mesh);
    if (is_one_of(mesh.type, "RibbonTrailMesh TubeTrailMesh")) {
        set_trail_mesh(layer, from, mesh);
    } else if (is_one_of(mesh.type, "BoxMesh CubeMesh")) {
        layer->desc.mesh = built_in_mesh(draft, "cube");
        stretch_body(layer, vector_at(own, "size", xyz(unit, unit, unit)));
    } else if (same(mesh.type, "SphereMesh")) {
        const float width = 2 * number_at(own, "radius", unit / 2);
        layer->desc.mesh = built_in_mesh(draft, "sphere");
        stretch_body(layer, xyz(width, number_at(own, "height", unit), width));
        if (flag_at(own, "is_hemisphere", false))
            approximate(layer, LOOK, from, "a whole sphere stands for the half");
    } else if (same(mesh.type, "PointMesh")) {
        layer->desc.min_pixels = 1;
        stretch_body(layer, xyz(0.02F, 0.02F, 0.02F));
        approximate(layer, LOOK, from, "a small quad stands for the point");
    } else {
        set_mesh(layer, from,
                 !own && mesh.file ? read_model_or_warn(draft, mesh.file, NULL).mesh
                                   : primitive(layer->job, mesh, unit));
    }
    return glms_mat4_identity();
}
