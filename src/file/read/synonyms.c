/* Mostly the words of Unity, Godot, Babylon.js and Effekseer. Those that are one of ours with a
 * qualifier, such as startSize or blendMode, need no row: suggest.c takes the qualifier off. */
#include "synonyms.h"

#include "../../macros.h"

#include <string.h>

static const struct {
    const char *outer, *key, *words;
} keys[] = {
    {"", "layers", "emitters systems particlesystems nodes"},
    {"layers", "delay", "start starttime generationdelay generationtimeoffset"},
    {"layers", "duration", "targetstopduration length"},
    {"layers", "loop", "looping looped repeat oneshot"},
    {"layers", "prewarm", "preprocess prewarmcycles warmup"},
    {"layers", "spawn", "emission emit spawning"},
    {"layers", "thinning", "lod"},
    {"layers", "offset", "position translation origin emissionshapeoffset"},
    {"layers", "shape",
     "emissionshape emittershape emitter particleemittertype spawningmethod "
     "generationlocation"},
    {"layers", "lifetime", "life lifespan ttl timetolive age"},
    {"layers", "space", "simulationspace localcoords islocal local localspace"},
    {"layers", "gravity", "acceleration accel"},
    {"layers", "drag", "damping dampen linearvelocitydamping airresistance"},
    {"layers", "speed_over_life",
     "velocityoverlifetime velocityoverlife speedoverlifetime velocitygradients speedcurve"},
    {"layers", "noise", "turbulence curl"},
    {"layers", "forces", "forceoverlifetime forcefields attractors"},
    {"layers", "collision", "collide collider colliders"},
    {"layers", "flock", "boids"},
    {"layers", "children", "subemitter subemitters"},
    {"layers", "glsl", "shader script"},
    {"layers", "size", "scale width"},
    {"layers", "size_over_life",
     "sizeoverlifetime sizeovertime sizecurve scalecurve scaleamountcurve scaleoverlife "
     "scaleoverlifetime sizegradients"},
    {"layers", "rotation_degrees", "rotation angle"},
    {"layers", "spin_degrees",
     "spin angularvelocity angularspeed rotationspeed rotationoverlifetime"},
    {"layers", "color", "colour tint modulate color1 color2"},
    {"layers", "color_over_life",
     "coloroverlifetime colouroverlifetime colorovertime colorramp colourramp "
     "colorgradient colorgradients gradient colordead endcolor"},
    {"layers", "opacity_over_life",
     "opacity alpha alphacurve alphaoverlife alphaoverlifetime opacityoverlifetime fade "
     "fadein fadeout"},
    {"layers", "blend", "blending alphablend"},
    {"layers", "alpha_cutoff", "cutoff alphaclip alphatest alphascissorthreshold"},
    {"layers", "texture", "image particletexture maintexture albedo"},
    {"layers", "flipbook", "texturesheetanimation spritesheet sheet atlas animation"},
    {"layers", "mesh", "model"},
    {"layers", "strand", "trail trails ribbon track"},
    {"layers", "facing", "billboard render renderalignment alignment align orientation"},
    {"layers", "stretch", "speedscale velocityscale"},
    {"layers", "softness", "soft softparticles proximityfade"},
    {"layers", "near_fade", "camerafade distancefade"},
    {"layers", "lit", "lighting light shaded"},
    {"layers", "view_mask", "layermask cullingmask"},
    {"spawn", "rate", "amount rateovertime emitrate emissionrate persecond particlespersecond"},
    {"spawn", "per_distance", "rateoverdistance"},
    {"spawn", "bursts", "explosiveness"},
    {"bursts", "count", "amount number spawncount manualemitcount"},
    {"bursts", "interval", "repeatinterval"},
    {"bursts", "cycles", "cyclecount repeat repeats"},
    {"shape", "radius", "emissionsphereradius emissionringradius"},
    {"shape", "inner_radius", "radiusthickness emissionringinnerradius"},
    {"shape", "length", "height"},
    {"shape", "size", "scale extents emissionboxextents emitbox"},
    {"shape", "surface", "shell"},
    {"velocity", "direction", "dir direction1 direction2"},
    {"velocity", "spread_degrees", "spread angle coneangle"},
    {"velocity", "speed", "velocity linearvelocity emitpower power"},
    {"velocity", "outward", "radial radialvelocity"},
    {"velocity", "inherit", "inheritvelocity inheritvelocityratio"},
    {"noise", "strength", "amount amplitude"},
    {"noise", "frequency", "scale"},
    {"noise", "scroll", "speed scrollspeed"},
    {"forces", "strength", "amount power magnitude"},
    {"forces", "radius", "range"},
    {"collision", "bounce", "bounciness restitution elasticity"},
    {"collision", "friction", "dampen"},
    {"collision", "kill", "lifetimeloss hideoncontact"},
    {"collision", "mask", "collideswith"},
    {"children", "on", "trigger event type"},
    {"children", "layer", "name emitter"},
    {"children", "count", "amount"},
    {"flipbook", "columns", "cols tilesx hframes particlesanimhframes"},
    {"flipbook", "rows", "tilesy vframes particlesanimvframes"},
    {"flipbook", "fps", "framerate rate speed"},
    {"strand", "duration", "lifetime time"},
    {"strand", "segments", "sections"},
    {"strand", "width_over_length", "widthovertrail"},
    {"strand", "color_over_length", "colorovertrail"},
};

static const struct {
    const char *choice, *words;
} choices[] = {
    {"additive", "add addition oneone"},
    {"alpha", "mix blend normal standard transparent translucent alphablend"},
    {"premultiplied", "premultalpha premultipliedalpha"},
    {"opaque", "solid opacity"},
    {"cutout", "mask masked clip alphatest alphaclip alphascissor"},
    {"line", "edge"},
    {"sphere", "ball"},
    {"hemisphere", "dome hemispheric"},
    {"box", "cube"},
    {"cube", "box"},
    {"disc", "circle disk round"},
    {"square", "quad"},
    {"ring", "donut torus"},
    {"emitter", "local"},
    {"world", "global"},
    {"camera", "billboard view screen"},
    {"velocity", "stretch stretched stretchedbillboard"},
    {"axis", "vertical verticalbillboard"},
    {"plane", "horizontal horizontalbillboard flat fixed"},
    {"attractor", "attract gravity point"},
    {"vortex", "swirl orbit tornado"},
    {"blast", "explosion repel repulsor"},
    {"wind", "directional"},
    {"field", "vectorfield"},
    {"death", "die end"},
    {"collision", "collide hit"},
    {"interval", "timer constant"},
    {"normal", "medium default"},
    {"none", "off"},
};

const char *ringfx_key_synonyms(const char *outer, const char *key) {
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(keys[i].key, key) == 0 && strcmp(keys[i].outer, outer) == 0)
            return keys[i].words;
    return "";
}

const char *ringfx_choice_synonyms(const char *choice) {
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (strcmp(choices[i].choice, choice) == 0)
            return choices[i].words;
    return "";
}
