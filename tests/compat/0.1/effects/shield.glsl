// A honeycomb on a sphere, and rings that spread from where it is hit.
// impact: the direction from the centre to that point.

const int CELLS = 90;
const float GOLDEN_ANGLE = 2.39996;

vec3 cell_center(int index) {
    float height = 1.0 - (2.0 * float(index) + 1.0) / float(CELLS), angle = GOLDEN_ANGLE * float(index);
    return vec3(sqrt(1.0 - height * height) * vec2(cos(angle), sin(angle)), height).xzy;
}

// Most particles move onto the wall between their two nearest cells.
void ringfx_spawn() {
    vec3 place = ringfx_position() - ringfx_emitter_position(), nearest = vec3(0), second = vec3(0);
    for (int i = 0; i < CELLS; i++) {
        vec3 cell = cell_center(i);
        if (dot(cell, place) > dot(nearest, place)) {
            second = nearest;
            nearest = cell;
        } else if (dot(cell, place) > dot(second, place)) {
            second = cell;
        }
    }
    vec3 wall = normalize(nearest - second);
    float share = 1.0 - pow(ringfx_random(0u), 7.0);
    ringfx_set_position(ringfx_position() - share * wall * dot(wall, place));
}

vec4 ringfx_color(vec4 color) {
    float away = distance(normalize(ringfx_position() - ringfx_emitter_position()), normalize(impact.xyz));
    float rings = (0.3 + pow(0.5 + 0.5 * cos(18.0 * away), 4.0)) * exp(-5.0 * away);
    return vec4(color.rgb + impact_color.rgb * rings, color.a);
}
