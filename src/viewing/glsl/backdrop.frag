#version 450 core
// What lies behind the particles, traced ray by ray: its colour, and its reversed depth. Places are
// in the backdrop's own frame, where the ground is the plane y = 0 and the effect is about a unit
// from its middle to its top.

// As BackdropKind in backdrop.h.
const int PLAIN = 0;
const int SCENE = 1;
const int SPECKLED = 2;
// As Grid there.
const int GRID_NONE = 0;
const int GRID_UPRIGHT = 2;

layout(location = 0) uniform int kind;
layout(location = 1) uniform bool has_ground;
layout(location = 2) uniform vec3 plain_color;
layout(location = 3) uniform vec3 eye;
layout(location = 4) uniform float unit;        // in the world's units
layout(location = 5) uniform float lift;        // of the effect's middle
layout(location = 6) uniform vec3 to_sun;
layout(location = 7) uniform vec3 sun_color;
layout(location = 8) uniform vec3 ambient;
layout(location = 9) uniform mat3 camera_axes;
layout(location = 12) uniform mat4 projection;
layout(location = 16) uniform mat4 to_world;
layout(location = 20) uniform int grid;
layout(location = 21) uniform float grid_cell;
layout(location = 22) uniform bool shows_ground;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 color;

// Sets the ground back a little, so that what lies flat on it is seen.
const float SET_BACK = 0.9995;
const float NOWHERE = 1e30;
const vec3 HORIZON = vec3(0.20, 0.22, 0.27);
const vec3 ZENITH = vec3(0.03, 0.06, 0.15);
const vec3 DAY_AMBIENT = vec3(0.22, 0.25, 0.31);
const vec3 EARTH = vec3(0.05, 0.045, 0.04);

// It advances by one unit of the view's depth for each unit of its parameter.
struct Ray {
    vec3 from, along;
};

struct Hit {
    float depth;
    vec3 normal, albedo;
};

Ray ray_at(vec2 place) {
    vec2 across = place / vec2(projection[0][0], projection[1][1]);
    if (projection[3][3] == 0.0)
        return Ray(eye, camera_axes * vec3(across, -1.0));
    return Ray(eye + camera_axes * vec3(across / unit, 0.0), -camera_axes[2]);
}

float chequer(vec2 place) {
    return mod(floor(place.x) + floor(place.y), 2.0);
}

void meet_ground(Ray ray, inout Hit hit) {
    if (!has_ground || ray.from.y <= 0.0 || ray.along.y >= 0.0)
        return;
    float depth = -ray.from.y / ray.along.y;
    float tile = chequer(3.0 * (ray.from + depth * ray.along).xz + 0.5);
    tile = mix(0.5, tile, exp(-0.004 * depth * depth));
    hit = Hit(depth, vec3(0, 1, 0), mix(vec3(0.11, 0.11, 0.115), vec3(0.18, 0.175, 0.17), tile));
}

// A block of bricks.
void meet_block(Ray ray, vec3 least, vec3 greatest, vec3 albedo, inout Hit hit) {
    vec3 per_step = 1.0 / mix(ray.along, vec3(1e-20), equal(ray.along, vec3(0)));
    vec3 a = (least - ray.from) * per_step, b = (greatest - ray.from) * per_step;
    vec3 enters = min(a, b), leaves = max(a, b);
    float depth = max(enters.x, max(enters.y, enters.z));
    if (depth <= 0.0 || depth >= hit.depth || depth > min(leaves.x, min(leaves.y, leaves.z)))
        return;
    vec3 normal = -sign(ray.along) * step(depth, enters);
    vec3 place = ray.from + depth * ray.along;
    vec2 brick = (normal.y != 0.0 ? place.xz : vec2(place.x + place.z, place.y)) * vec2(2.5, 5.0) + 0.5;
    brick.x += 0.5 * floor(brick.y);
    bool joint = any(lessThan(fract(brick), vec2(0.06, 0.12)));
    hit = Hit(depth, normalize(normal), joint ? 0.3 * albedo : albedo);
}

// A striped ball that rests on the ground.
void meet_ball(Ray ray, vec3 centre, inout Hit hit) {
    vec3 offset = ray.from - centre;
    float square = dot(ray.along, ray.along), nearest = -dot(offset, ray.along) / square;
    vec3 miss = offset + nearest * ray.along;
    float inside = centre.y * centre.y - dot(miss, miss);
    float depth = nearest - sqrt(max(inside, 0.0) / square);
    if (inside <= 0.0 || depth <= 0.0 || depth >= hit.depth)
        return;
    vec3 normal = (offset + depth * ray.along) / centre.y;
    bool stripe = fract(2.0 * (normal.y + 0.5 * normal.x)) < 0.5;
    hit = Hit(depth, normal, stripe ? vec3(0.45, 0.43, 0.38) : vec3(0.04, 0.16, 0.2));
}

// They stand behind the effect, and are tall enough to show behind one that is in the air.
void meet_props(Ray ray, inout Hit hit) {
    if (kind != SCENE)
        return;
    meet_block(ray, vec3(-2.6, 0, -2.3), vec3(0.2, lift + 0.45, -2.0), vec3(0.27, 0.13, 0.09), hit);
    meet_block(ray, vec3(0.8, 0, -2.5), vec3(1.3, lift + 1.3, -2.0), vec3(0.25, 0.26, 0.25), hit);
    meet_ball(ray, vec3(2.3, 0.45, -1.8), hit);
}

Hit trace(Ray ray) {
    Hit hit = Hit(NOWHERE, vec3(0), vec3(0));
    meet_ground(ray, hit);
    meet_props(ray, hit);
    return hit;
}

// The sky is as bright as the light that comes from it.
vec3 sky() {
    return ambient / DAY_AMBIENT;
}

vec3 shade(Ray ray) {
    Hit hit = trace(ray);
    if (hit.depth == NOWHERE) {
        float height = projection[3][3] == 0.0 ? normalize(ray.along).y : 0.1 * ray.from.y;
        return sky() * (height < 0.0 ? EARTH : mix(ZENITH, HORIZON, exp(-6.0 * height)));
    }
    Hit shadow = Hit(NOWHERE, vec3(0), vec3(0));
    meet_props(Ray(ray.from + hit.depth * ray.along + 1e-3 * hit.normal, to_sun), shadow);
    float sun = shadow.depth == NOWHERE ? max(dot(hit.normal, to_sun), 0.0) : 0.0;
    float beyond = max(hit.depth - length(eye - vec3(0, lift, 0)) - 4.0, 0.0);
    return mix(HORIZON * sky(), hit.albedo * (ambient + sun * sun_color), exp(-0.05 * beyond));
}

// How much of the pixel the lines at whole numbers cover, for each axis. Dense ones fade out.
vec2 lines_at(vec2 place, vec2 pixel) {
    vec2 away = abs(fract(place + 0.5) - 0.5) / pixel;
    return clamp(1.0 - away, 0.0, 1.0) * (1.0 - smoothstep(0.03, 0.2, max(pixel.x, pixel.y)));
}

// The axes have their usual colours: X red, Y green and Z blue.
vec3 with_grid(vec3 behind, Ray ray, float scene_depth) {
    vec3 from = (to_world * vec4(ray.from, 1.0)).xyz, along = mat3(to_world) * ray.along;
    if (grid == GRID_UPRIGHT) {
        from = from.xzy;
        along = along.xzy;
    }
    float depth = -from.y / (along.y == 0.0 ? 1e-20 : along.y);
    vec2 place = (from + depth * along).xz / grid_cell;
    vec2 pixel = max(fwidth(place), 1e-6);
    if (depth <= 0.0 || depth > 1.01 * scene_depth)
        return behind;
    vec2 cover = max(lines_at(place, pixel), 0.3 * lines_at(5.0 * place, 5.0 * pixel));
    vec2 axis = clamp(1.2 - abs(place) / pixel, 0.0, 1.0) * (1.0 - smoothstep(0.1, 0.6, max(pixel.x, pixel.y)));
    vec3 lined = mix(behind, behind.g < 0.15 ? 1.5 * behind + 0.035 : 0.5 * behind, max(cover.x, cover.y));
    lined = mix(lined, vec3(0.25, 0.03, 0.03), 0.7 * axis.y);
    return mix(lined, grid == GRID_UPRIGHT ? vec3(0.04, 0.2, 0.04) : vec3(0.03, 0.07, 0.3), 0.7 * axis.x);
}

void main() {
    vec2 pixel = vec2(dFdx(clip.x), dFdy(clip.y));
    float depth = trace(ray_at(clip)).depth;
    vec4 place = projection * vec4(0.0, 0.0, -depth * unit, 1.0);
    gl_FragDepth = depth == NOWHERE ? 0.0 : clamp(place.z / place.w * SET_BACK, 0.0, 1.0);

    color = vec4(plain_color, 0.0);
    if (shows_ground && depth != NOWHERE)
        color.rgb = mix(plain_color, 0.7 * plain_color + 0.01, exp(-0.05 * depth));
    if (kind == SPECKLED)
        color.rgb = vec3(0.05 + 0.3 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))));
    if (kind == SCENE) {
        // Four rays on a turned grid smooth the edges.
        vec2 offset = vec2(0.125, 0.375);
        color.rgb = vec3(0);
        for (int i = 0; i < 4; i++, offset = vec2(-offset.y, offset.x))
            color.rgb += 0.25 * shade(ray_at(clip + offset * pixel));
    }
    if (grid != GRID_NONE)
        color.rgb = with_grid(color.rgb, ray_at(clip), depth);
}
