#include "playback.h"

#include "spans.h"

#include <math.h>

#define LONGEST_TIME 1e6
#define LONGEST_FRAME 0.1 /* so that a stall does not skip the moment of interest */
#define LONGEST_LENGTH 30.0
#define ENDLESS_LENGTH 5.0
#define SHORTEST_LENGTH 0.5

Playback playback_start(void) {
    return (Playback){.length = ENDLESS_LENGTH,
                      .playing = true,
                      .loop = true,
                      .speed = 1,
                      .travel = {.size = 1.5F, .seconds = 2}};
}

void playback_fit(Playback *playback, const ringfx_effect_desc *effect) {
    Span spans[RINGFX_MAX_EFFECT_LAYERS];
    spans_find(effect, spans);
    double last = 0, latest_start = 0;
    for (uint32_t i = 0; i < effect->layer_count; i++) {
        last = fmax(last, spans[i].last_death);
        latest_start = fmax(latest_start, isfinite(spans[i].start) ? spans[i].start : 0);
    }
    playback->endless = last > LONGEST_LENGTH && !playback->chosen_length;
    if (playback->endless)
        playback->length = fmin(ENDLESS_LENGTH + floor(latest_start), LONGEST_LENGTH);
    else if (!playback->chosen_length)
        playback->length = fmax(ceil(last * 11) / 10, SHORTEST_LENGTH);
    /* An effect that has just become short would show nothing. */
    if (!playback->endless && playback->time > playback->length)
        playback_seek(playback, playback->length / 4);
}

void playback_seek(Playback *playback, double time) {
    playback->time = fmin(fmax(time, 0), LONGEST_TIME);
    playback->jumps++;
}

void playback_advance(Playback *playback, double elapsed) {
    if (!playback->playing)
        return;
    playback->time += fmin(elapsed, LONGEST_FRAME) * playback->speed;
    if (playback->time < (playback->endless ? LONGEST_TIME : playback->length))
        return;
    playback->playing = playback->loop;
    playback_seek(playback, playback->loop ? 0 : playback->length);
}

void playback_step(Playback *playback, int frames) {
    const double time = fmin((round(playback->time / FRAME_SECONDS) + frames) * FRAME_SECONDS,
                             playback->endless ? LONGEST_TIME : playback->length);
    playback->playing = false;
    if (frames == 1)
        playback->time = time;
    else
        playback_seek(playback, time);
}

void playback_toggle(Playback *playback) {
    playback->playing = !playback->playing;
    if (playback->playing && !playback->endless && playback->time >= playback->length)
        playback_seek(playback, 0);
}

double playback_page(const Playback *playback) {
    return playback->endless ? floor(playback->time / playback->length) * playback->length : 0;
}

ringfx_transform travel_at(const Travel *travel, double time) {
    const float angle = (float)(2 * M_PI * fmod(time / travel->seconds, 1)), size = travel->size;
    ringfx_transform at = {.rotation = {0, 0, 0, 1}, .scale = 1};
    if (travel->route != ROUTE_NONE && travel->route != ROUTE_SWING)
        at.position[0] = size * sinf(angle);
    if (travel->route == ROUTE_EIGHT)
        at.position[1] = size * (1 + sinf(2 * angle)) / 2;
    if (travel->route == ROUTE_CIRCLE) {
        at.position[2] = size * cosf(angle);
        at.rotation[1] = sinf(angle / 2);
        at.rotation[3] = cosf(angle / 2);
    }
    if (travel->route == ROUTE_SWING) {
        const float lean = 1.4F * cosf(angle);
        at.rotation[2] = sinf(lean / 2);
        at.rotation[3] = cosf(lean / 2);
    }
    for (int axis = 0; axis < 3; axis++)
        at.position[axis] += travel->position[axis];
    return at;
}
