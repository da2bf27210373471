/* The rule of section 7.13.2 of the specification: a shader's access is not ordered with a later
 * one until a barrier names the later one's kind. */
#include "support/layer/state.h"

Region whole(GLenum type, GLuint name) {
    return (Region){type, name, 0, UINT64_MAX};
}

Region bytes_of(GLuint buffer, GLint64 offset, GLint64 size) {
    return (Region){GL_BUFFER, buffer, (uint64_t)offset, (uint64_t)(offset + size)};
}

static bool overlap(Region a, Region b) {
    return a.type == b.type && a.name == b.name && a.begin < b.end && b.begin < a.end;
}

static const char *bit_name(GLbitfield bit) {
#define NAME(name)                                                                                 \
    if (bit == (name))                                                                             \
    return #name
    NAME(GL_BUFFER_UPDATE_BARRIER_BIT);
    NAME(GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT);
    NAME(GL_COMMAND_BARRIER_BIT);
    NAME(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    NAME(GL_SHADER_STORAGE_BARRIER_BIT);
    NAME(GL_TEXTURE_FETCH_BARRIER_BIT);
    NAME(GL_TEXTURE_UPDATE_BARRIER_BIT);
    return "GL_UNIFORM_BARRIER_BIT";
}

void check_access(Region region, GLbitfield bit, bool shader_write) {
    check_disjoint_access(region, bit, shader_write, 0);
}

void check_disjoint_access(Region region, GLbitfield bit, bool shader_write, uint64_t disjoint) {
    EACH(Hazard, hazard, current_layer()->hazards) {
        if (!(hazard->missing & bit) || !(hazard->write || shader_write) ||
            !overlap(hazard->region, region) || (disjoint && hazard->disjoint == disjoint))
            continue;
        GLint program = 0;
        glGetIntegerv(GL_CURRENT_PROGRAM, &program);
        problem("%s is missing: %s was %s by %s (the last program bound is %s)", bit_name(bit),
                label_of(region.type, region.name), hazard->write ? "written" : "read",
                hazard->program ? label_of(GL_PROGRAM, hazard->program) : "a transfer",
                program ? label_of(GL_PROGRAM, (GLuint)program) : "none");
    }
}

void add_hazard(Hazard hazard) {
    EACH(Hazard, old, current_layer()->hazards) {
        if (overlap(old->region, hazard.region) && old->write == hazard.write &&
            old->disjoint == hazard.disjoint && old->region.begin == hazard.region.begin &&
            old->region.end == hazard.region.end) {
            *old = hazard;
            return;
        }
    }
    APPEND(current_layer()->hazards, hazard);
}

void forget_hazards(Region region) {
    Layer *layer = current_layer();
    for (size_t i = layer->hazards.count; i-- > 0;) {
        Hazard before = layer->hazards.items[i], after = before;
        if (!overlap(before.region, region))
            continue;
        REMOVE_UNORDERED(layer->hazards, &layer->hazards.items[i]);
        before.region.end = region.begin;
        after.region.begin = region.end;
        if (before.region.begin < before.region.end)
            APPEND(layer->hazards, before);
        if (after.region.begin < after.region.end)
            APPEND(layer->hazards, after);
    }
}

static void note_site(Layer *layer) {
    EACH(const void *, site, layer->barrier_sites) {
        if (*site == layer->caller)
            return;
    }
    APPEND(layer->barrier_sites, layer->caller);
}

/* The driver still gets a dropped barrier, so that the test goes on to a clean end. */
static void GLAD_API_PTR memory_barrier(GLbitfield bits) {
    Layer *layer = current_layer();
    if (bits == GL_ALL_BARRIER_BITS)
        problem("GL_ALL_BARRIER_BITS does not say what is needed");
    note_site(layer);
    glMemoryBarrier(bits);
    if (layer->caller == layer->faults.dropped_barrier)
        return;
    for (size_t i = layer->hazards.count; i-- > 0;) {
        Hazard *hazard = &layer->hazards.items[i];
        hazard->missing &= ~bits;
        if (!hazard->missing)
            REMOVE_UNORDERED(layer->hazards, hazard);
    }
}

size_t layer_barrier_sites(const void *const **sites) {
    *sites = current_layer()->barrier_sites.items;
    return current_layer()->barrier_sites.count;
}

void hook_barriers(GladGLContext *table) {
    table->MemoryBarrier = memory_barrier;
}
