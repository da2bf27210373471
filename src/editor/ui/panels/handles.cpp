// Draws the guides over the viewport, and lets the mouse drag their handles and the emitter.
#include "panels.h"

#include <algorithm>
#include <cmath>

namespace {

// Between a space and the viewport.
struct Lens {
    mat4 to_clip, from_clip;
    ImRect box;

    Lens(Camera camera, mat4 to_world, ImRect viewport) : box(viewport) {
        mat4 view, projection;
        camera_get_matrices(camera, box.GetWidth() / box.GetHeight(), view, projection);
        glm_mat4_mul(projection, view, to_clip);
        glm_mat4_mul(to_clip, to_world, to_clip);
        glm_mat4_inv(to_clip, from_clip);
    }

    // False for what is behind the camera.
    bool project(vec3 point, ImVec2 *pixel, float *depth = nullptr) {
        vec4 clip = {point[0], point[1], point[2], 1};
        glm_mat4_mulv(to_clip, clip, clip);
        if (clip[3] < 1e-6F)
            return false;
        *pixel = box.GetCenter() + box.GetSize() * ImVec2(clip[0], -clip[1]) / (2 * clip[3]);
        if (depth)
            *depth = clip[2] / clip[3];
        return true;
    }

    void unproject(ImVec2 pixel, float depth, vec3 point) {
        const ImVec2 place = (pixel - box.GetCenter()) * 2 / box.GetSize();
        vec4 clip = {place.x, -place.y, depth, 1};
        glm_mat4_mulv(from_clip, clip, clip);
        glm_vec3_divs(clip, clip[3], point);
    }
};

// A handle stays as it was when the drag began, and the mouse moves it across the screen.
struct Drag {
    bool active, of_emitter;
    Handle handle;
};

ImU32 color_of(Subject subject) {
    return subject == SUBJECT_SHAPE ? BLUE : subject == SUBJECT_VELOCITY ? YELLOW : GREEN;
}

// Where the mouse has taken the handle.
bool dragged_point(Lens &lens, Handle &handle, vec3 point) {
    ImVec2 pixel;
    float depth = 0;
    if (!ImGui::IsMouseDragging(0, 2) || !lens.project(handle.position, &pixel, &depth))
        return false;
    lens.unproject(pixel + ImGui::GetMouseDragDelta(0, 0), depth, point);
    vec3 way;
    glm_vec3_sub(point, handle.position, way);
    if (handle.grip == GRIP_LENGTH) {
        // An axis that points away has to go further, to keep under the mouse.
        vec3 tip;
        ImVec2 ahead;
        const float step = 0.01F * glm_vec3_norm(way) / std::max(glm_vec3_norm(handle.axis), 1e-9F);
        glm_vec3_copy(handle.position, tip);
        glm_vec3_muladds(handle.axis, step, tip);
        if (!lens.project(tip, &ahead) || ImLengthSqr(ahead - pixel) < 1e-10F)
            return false;
        glm_vec3_copy(handle.position, point);
        glm_vec3_muladds(handle.axis,
                         step * ImDot(ImGui::GetMouseDragDelta(0, 0), ahead - pixel) /
                             ImLengthSqr(ahead - pixel),
                         point);
    } else if (ImGui::GetIO().KeyShift) {
        const float longest = std::max({std::abs(way[0]), std::abs(way[1]), std::abs(way[2])});
        for (int axis = 0; axis < 3; axis++)
            point[axis] = std::abs(way[axis]) < longest ? handle.position[axis] : point[axis];
    }
    return true;
}

void draw_route(const Travel &travel, Lens &world) {
    constexpr int SEGMENTS = 64;
    ImDrawList *list = ImGui::GetWindowDrawList();
    ImVec2 last, pixel;
    bool joined = false;
    for (int i = 0; travel.route != ROUTE_NONE && i <= SEGMENTS; i++) {
        ringfx_transform at =
            travel_at(&travel, static_cast<double>(travel.seconds) * i / SEGMENTS);
        const bool seen = world.project(at.position, &pixel);
        if (seen && joined && i % 2)
            list->AddLine(last, pixel, faded(DIM, 140));
        joined = seen;
        last = pixel;
    }
}

// Gives the one under the mouse, or nullptr.
const Handle *draw_guides(Guides &guides, Lens &lens) {
    ImDrawList *list = ImGui::GetWindowDrawList();
    ImVec2 from, to;
    // A dark edge sets the lines off from bright particles.
    for (const bool edge : {true, false})
        for (Line *line = guides.lines; line < guides.lines + guides.line_count; line++)
            if (lens.project(line->from, &from) && lens.project(line->to, &to))
                list->AddLine(from, to,
                              edge ? faded(WELL, 90) : faded(color_of(line->subject), 190),
                              em(edge ? 0.2F : 0.08F));
    const Handle *nearest = nullptr;
    float least = em(0.55F);
    for (Handle *handle = guides.handles; handle < guides.handles + guides.handle_count; handle++) {
        if (!lens.project(handle->position, &to))
            continue;
        list->AddCircleFilled(to, em(0.36F), faded(WELL, 200));
        list->AddCircleFilled(to, em(0.27F), color_of(handle->subject));
        const float distance = std::sqrt(ImLengthSqr(to - ImGui::GetMousePos()));
        if (distance < least) {
            least = distance;
            nearest = handle;
        }
    }
    return nearest;
}

void follow_drag(App &app, Drag &drag, Lens &lens) {
    vec3 point;
    if (!dragged_point(lens, drag.handle, point))
        return;
    if (drag.of_emitter) {
        glm_vec3_copy(point, app.playback.travel.position);
        return;
    }
    const ringfx_value value = handle_value_at(&drag.handle, app.session.document, point);
    app.later([&app, key = drag.handle.key, value] { edit_set(&app.session, key.text, &value); });
}

} // namespace

bool draw_handles(App &app, ImRect box) {
    static Guides guides;
    static Drag drag;
    Travel &travel = app.playback.travel;
    ringfx_transform at = travel_at(&travel, app.playback.time);
    mat4 identity = GLM_MAT4_IDENTITY_INIT, to_world;
    glm_translate_make(to_world, at.position);
    glm_quat_rotate(to_world, at.rotation, to_world);
    Lens world(app.view.camera, identity, box), own(app.view.camera, to_world, box);

    draw_route(travel, world);
    guides_fill(&guides, app.session.document, app.session.selected,
                camera_half_height(app.view.camera) * 0.3F);
    const Handle *hovered = draw_guides(guides, own);
    ImVec2 centre;
    const bool seen = world.project(travel.position, &centre);
    const bool on_emitter =
        seen && !hovered && ImLengthSqr(centre - ImGui::GetMousePos()) < em(1.2F) * em(1.2F);
    if (seen)
        ImGui::GetWindowDrawList()->AddCircle(
            centre, em(0.95F), faded(IM_COL32_WHITE, on_emitter ? 255 : 110), 0, em(0.1F));

    if (ImGui::IsItemActivated() && ImGui::IsMouseClicked(0) && (hovered || on_emitter)) {
        drag = {true, on_emitter, hovered ? *hovered : Handle{}};
        if (on_emitter)
            glm_vec3_copy(travel.position, drag.handle.position);
    }
    drag.active &= ImGui::IsItemActive();
    if (drag.active) {
        follow_drag(app, drag, drag.of_emitter ? world : own);
    } else if (ImGui::IsItemHovered() && !ImGui::IsItemActive() && (hovered || on_emitter)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        ImGui::SetTooltip("%s", hovered ? key_within_layer(hovered->key.text) : "Move the emitter");
    }
    return drag.active;
}
