flat in vec4 quad_color;

layout(location = 0) out vec4 fragment;

void main() {
    fragment = quad_color;
}
