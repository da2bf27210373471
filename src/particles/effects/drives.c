#include "particles/effects/drives.h"

#include "core/check.h"
#include <ringfx/property.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LONGEST_LIFE 1e6F

ringfx_result ringfx_drives_create(Host *host, const ringfx_layer_desc *desc, Drive **drives) {
    if (desc->drive_count == 0)
        return RINGFX_OK;
    *drives = ringfx_allocate(host, desc->drive_count, sizeof **drives);
    if (!*drives)
        return RINGFX_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < desc->drive_count; i++) {
        const ringfx_drive *given = &desc->drives[i];
        Drive *drive = &(*drives)[i];
        (void)snprintf(drive->name, sizeof drive->name, "%s", given->parameter);
        drive->target = given->target;
        drive->smooth = desc->smooth_curves;
        for (; drive->curve_keys < given->curve.key_count; drive->curve_keys++)
            drive->curve[drive->curve_keys] = given->curve.keys[drive->curve_keys];
        for (; drive->gradient_keys < given->gradient.key_count; drive->gradient_keys++)
            drive->gradient[drive->gradient_keys] = given->gradient.keys[drive->gradient_keys];
    }
    return RINGFX_OK;
}

/* A drive that is not set gives 1. */
static float largest_factor(const ringfx_curve_key *keys, uint32_t count) {
    float largest = 1;
    for (uint32_t i = 0; i < count; i++)
        largest = fmaxf(largest, keys[i].value);
    return largest;
}

void ringfx_drives_stretch_lifetimes(ringfx_effect_desc *copy) {
    for (uint32_t i = 0; i < copy->layer_count; i++) {
        ringfx_layer_desc *layer = (ringfx_layer_desc *)&copy->layers[i];
        for (uint32_t k = 0; k < layer->drive_count; k++) {
            const ringfx_curve *curve = &layer->drives[k].curve;
            if (layer->drives[k].target != RINGFX_DRIVE_LIFETIME)
                continue;
            const float factor = fminf(largest_factor(curve->keys, curve->key_count),
                                       LONGEST_LIFE / layer->lifetime.max);
            layer->lifetime.min *= factor;
            layer->lifetime.max *= factor;
        }
    }
}

static void multiply(float *product, float factor) {
    *product = fminf(*product * fmaxf(factor, 0), LARGEST_VALUE);
}

void ringfx_drive_apply(const Drive *drive, const float *value, float color[4], float factors[4]) {
    static const float unset[4] = {1, 1, 1, 1};
    static const size_t places[] = {[RINGFX_DRIVE_SIZE] = 0,
                                    [RINGFX_DRIVE_SPEED] = 1,
                                    [RINGFX_DRIVE_LIFETIME] = 2,
                                    [RINGFX_DRIVE_RATE] = 3};
    float by[4];
    memcpy(by, value ? value : unset, sizeof by);
    const float time = fminf(fmaxf(by[0], 0), 1);
    if (value && drive->gradient_keys) {
        ringfx_gradient_at(&(ringfx_gradient){drive->gradient, drive->gradient_keys}, time, by);
    } else if (value && drive->curve_keys) {
        by[0] = by[1] = by[2] =
            ringfx_curve_at(&(ringfx_curve){drive->curve, drive->curve_keys}, drive->smooth, time);
        by[3] = 1;
    }
    if (drive->target == RINGFX_DRIVE_LIFETIME)
        by[0] /= largest_factor(drive->curve, drive->curve_keys);
    if (drive->target != RINGFX_DRIVE_COLOR)
        multiply(&factors[places[drive->target]], by[0]);
    for (size_t i = 0; drive->target == RINGFX_DRIVE_COLOR && i < 4; i++)
        multiply(&color[i], by[i]);
}
