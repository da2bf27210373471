#include "particles/draw/view.h"

#include "core/check.h"
#include "gl/commands.h"
#include "gl/host_texture.h"
#include "particles/scene/camera.h"

enum {
    LARGEST_VIEWPORT = 32768,
    LARGEST_BUDGET = 10000
};

static ringfx_result find_window(ringfx_context *context, const ringfx_view *view, vec4 viewport,
                                 WindowMapping *window) {
    const GladGLContext *gl = &context->gl;
    bool given = false;
    for (size_t i = 0; i < 4; i++) {
        viewport[i] = (float)view->viewport[i];
        given |= view->viewport[i] != 0;
    }
    *window = (WindowMapping){
        .far_value = 1, .zero_to_one = view->zero_to_one, .upper_left = view->upper_left};
    if (context->state_queries) {
        GLfloat range[2] = {0, 1};
        if (!given)
            gl->GetFloati_v(GL_VIEWPORT, 0, viewport);
        gl->GetFloati_v(GL_DEPTH_RANGE, 0, range);
        window->near_value = range[0];
        window->far_value = range[1];
        window->zero_to_one = get_integer(gl, GL_CLIP_DEPTH_MODE) == GL_ZERO_TO_ONE;
        window->upper_left = get_integer(gl, GL_CLIP_ORIGIN) == GL_UPPER_LEFT;
    } else if (!given || !view->target.enabled) {
        return FAIL(&context->host, RINGFX_INVALID,
                    "with no_state_queries, a view must give its viewport and its target");
    }
    window->width = viewport[2];
    window->height = viewport[3];
    TRY(check_value(&context->host, "the viewport's width", viewport[2], 1, LARGEST_VIEWPORT));
    return check_value(&context->host, "the viewport's height", viewport[3], 1, LARGEST_VIEWPORT);
}

static ringfx_result check_color(Host *host, const char *name, const float color[3]) {
    return ringfx_check_values(host, name, color, 3, 0, LARGEST_VALUE);
}

static ringfx_result set_point_light(Host *host, const ringfx_point_light *light, View *view) {
    TRY(check_vector(host, "a point light's position", light->position, 3));
    TRY(check_value(host, "a point light's radius", light->radius, 0, LARGEST_VALUE));
    TRY(check_color(host, "a point light's color", light->color));
    if (light->radius == 0)
        return RINGFX_OK;
    float *position = view->light_positions[view->light_count];
    copy3(light->position, position);
    glm_mat4_mulv3(view->from_world, position, 1, position);
    position[3] = light->radius * view->scale;
    copy3(light->color, view->light_colors[view->light_count++]);
    return RINGFX_OK;
}

static ringfx_result set_lighting(Host *host, const ringfx_lighting *lighting, View *view) {
    TRY(check_color(host, "lighting.ambient", lighting->ambient));
    TRY(check_color(host, "lighting.sun_color", lighting->sun_color));
    TRY(check_vector(host, "lighting.sun_direction", lighting->sun_direction, 3));
    if (lighting->point_light_count > RINGFX_MAX_POINT_LIGHTS)
        return FAIL(host, RINGFX_TOO_LARGE, "lighting.point_light_count is %u; allowed: at most %d",
                    lighting->point_light_count, RINGFX_MAX_POINT_LIGHTS);
    if (lighting->point_light_count)
        REQUIRE(host, lighting->point_lights);
    copy3(lighting->ambient, view->ambient);
    copy3(lighting->sun_color, view->sun_color);
    const float *travel = lighting->sun_direction;
    ringfx_direction_or_up((vec3){-travel[0], -travel[1], -travel[2]}, view->to_sun);
    glm_mat4_mulv3(view->from_world, view->to_sun, 0, view->to_sun);
    glm_vec3_normalize(view->to_sun);
    for (uint32_t i = 0; i < lighting->point_light_count; i++)
        TRY(set_point_light(host, &lighting->point_lights[i], view));
    view->most_lighting = glm_vec3_max(view->ambient) + glm_vec3_max(view->sun_color);
    for (uint32_t i = 0; i < view->light_count; i++)
        view->most_lighting += glm_vec3_max(view->light_colors[i]);
    return RINGFX_OK;
}

static ringfx_result set_fog(Host *host, const ringfx_fog *fog, View *view) {
    TRY(check_color(host, "fog.color", fog->color));
    TRY(check_value(host, "fog.density", fog->density, 0, LARGEST_VALUE));
    TRY(check_vector(host, "fog.start", &fog->start, 1));
    copy3(fog->color, view->fog_color);
    view->fog_density = fog->density / view->scale;
    view->fog_start = fog->start * view->scale;
    return RINGFX_OK;
}

#define BLEND(name) (1U << BLEND_##name)

static ringfx_result set_output(const Device *device, const ringfx_view *view, bool has_depth,
                                View *constants) {
    static const uint32_t blends[] = {[OUTPUT_COLOR] = NONE,
                                      [OUTPUT_DEPTH] = BLEND(OPAQUE) | BLEND(CUTOUT),
                                      [OUTPUT_TRANSMITTANCE] = BLEND(ALPHA) | BLEND(PREMULTIPLIED),
                                      [OUTPUT_MOTION] = ~BLEND(DISTORT)};
    Host *host = &device->context->host;
    constants->shows = view->output;
    if (constants->shows >= COUNT_OF(blends))
        return FAIL(host, RINGFX_INVALID, "output, %u, is not a ringfx_output", constants->shows);
    if (constants->shows == OUTPUT_DEPTH && !has_depth)
        return FAIL(host, RINGFX_INVALID,
                    "output is RINGFX_OUTPUT_DEPTH, but the target has no depth");
    if (constants->shows != OUTPUT_COLOR && view->show_overdraw)
        return FAIL(host, RINGFX_INVALID, "show_overdraw needs the output RINGFX_OUTPUT_COLOR");
    constants->blends = blends[constants->shows];
    constants->fog_density = constants->shows == OUTPUT_COLOR ? constants->fog_density : 0;
    if (constants->shows != OUTPUT_MOTION)
        return RINGFX_OK;
    if (!device->motion_vectors)
        return FAIL(
            host, RINGFX_INVALID,
            "output is RINGFX_OUTPUT_MOTION, but the world was made without motion_vectors");
    glm_mat4_copy(constants->projection, constants->to_previous);
    if (view->previous_view_projection) {
        mat4 previous, to_world;
        TRY(check_vector(host, "previous_view_projection", view->previous_view_projection, 16));
        memcpy(previous, view->previous_view_projection, sizeof previous);
        glm_mat4_inv(constants->from_world, to_world);
        glm_mat4_mul(previous, to_world, constants->to_previous);
    }
    return RINGFX_OK;
}

/* Slices have to know how bright the host's light and fog can be. */
static void bound_shading(const Shading *shading, View *constants) {
    if (shading->lights)
        constants->most_lighting = shading->max_brightness;
    if (shading->fogs) {
        constants->fog_density = 1;
        glm_vec3_fill(constants->fog_color, shading->max_brightness);
    }
}

ringfx_result ringfx_view_resolve(const Device *device, const ringfx_view *view, Features features,
                                  ResolvedView *resolved) {
    static const ringfx_lighting own_colors = {.ambient = {1, 1, 1}};
    ringfx_context *context = device->context;
    Host *host = &context->host;
    *resolved = (ResolvedView){.target = view->target,
                               .depth_texture = view->depth_texture,
                               .color_texture = features & WITH(DISTORT) ? view->color_texture : 0,
                               .asks_half = view->half_resolution};
    View *constants = &resolved->constants;
    Camera camera;
    WindowMapping window;
    TRY(ringfx_camera_make(host, view->view, view->projection, &camera));
    TRY(find_window(context, view, constants->viewport, &window));
    if (!view->target.enabled)
        TRY(ringfx_target_ask(context, view->depth_texture, &resolved->target));
    HostTexture colors;
    if (resolved->color_texture && !view->target.enabled)
        TRY(ringfx_describe_texture(context, "color_texture", view->color_texture, GL_TEXTURE_2D,
                                    GL_TEXTURE_2D, &colors));
    ringfx_camera_describe(&camera, &window, view->reversed_z, constants);
    TRY(set_lighting(host, view->lighting ? view->lighting : &own_colors, constants));
    TRY(set_fog(host, &view->fog, constants));
    bound_shading(&device->shading, constants);
    TRY(set_output(device, view, resolved->target.has_depth, constants));
    TRY(check_value(host, "overdraw_budget", view->overdraw_budget, 0, LARGEST_BUDGET));
    resolved->details = ringfx_target_ask_more(context, &resolved->target, view->depth_texture,
                                               features, constants);
    constants->budget = view->overdraw_budget;
    constants->shows_overdraw = view->show_overdraw;
    constants->float_bits = resolved->details.float_bits;
    constants->tile_columns = divide_up((uint32_t)ceilf(window.width), TILE_SIDE);
    constants->tile_count =
        constants->tile_columns * divide_up((uint32_t)ceilf(window.height), TILE_SIDE);
    constants->mask = mask_or_all(view->view_mask);
    constants->tests_depth = resolved->target.has_depth;
    if (view->depth_texture)
        constants->depth_samples = resolved->target.multisampled_depth_texture ? 2 : 1;
    return RINGFX_OK;
}
