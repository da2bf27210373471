/* The moment that is shown, and where the emitter is at any moment. */
#ifndef RINGFX_EDITOR_PLAYBACK_H
#define RINGFX_EDITOR_PLAYBACK_H

#include <ringfx/emitter.h>

#define FRAME_SECONDS (1.0 / 60)

typedef enum Route {
    ROUTE_NONE,
    ROUTE_CIRCLE, /* level, with the emitter's X along the way */
    ROUTE_EIGHT,  /* upright */
    ROUTE_LINE,   /* to and fro along X */
    ROUTE_SWING   /* it turns to and fro about Z, as a sword does */
} Route;

typedef struct Travel {
    float position[3];
    Route route;
    float size, seconds; /* the route's radius, and the time of one round */
} Travel;

typedef struct Playback {
    double time;
    double length;      /* of the timeline */
    bool chosen_length; /* by the user, so that it no longer follows the effect */
    bool endless;       /* the effect plays on past the length */
    bool playing, loop;
    float speed;
    Travel travel;
    uint64_t jumps; /* grows whenever the present no longer follows from what was shown */
} Playback;

Playback playback_start(void);

/* Takes the length from the effect, unless the user has chosen one. */
void playback_fit(Playback *playback, const ringfx_effect_desc *effect);

/* By the seconds that have really passed. */
void playback_advance(Playback *playback, double elapsed);

void playback_seek(Playback *playback, double time);

/* Pauses, and goes this many frames on or back. */
void playback_step(Playback *playback, int frames);

/* At the end, it plays from the start. */
void playback_toggle(Playback *playback);

/* Where the timeline's page starts. Only an endless effect has a second. */
double playback_page(const Playback *playback);

ringfx_transform travel_at(const Travel *travel, double time);

#endif
