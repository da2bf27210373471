// The constants of one time step.

layout(std140, binding = UNIFORMS_PASS) uniform StepBlock {
    Step this_step;
};
