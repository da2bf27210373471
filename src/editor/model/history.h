/* Undo and redo. A state is the file's whole text, so every kind of edit is covered. Start from
 * zero. */
#ifndef RINGFX_EDITOR_HISTORY_H
#define RINGFX_EDITOR_HISTORY_H

#include <ringfx/base.h>

#define HISTORY_BYTES ((size_t)256 << 20) /* past this, the oldest states go */

typedef struct State {
    char *text;
    char label[64];        /* of the step that led here */
    uint32_t layer_before; /* selected when that step began */
    uint32_t layer_after;
} State;

typedef struct History {
    State *states;
    uint32_t count, current;
    bool open; /* the next text joins the current step, as in a drag */
} History;

/* Copies the state, drops what could be redone, and leaves the step open. False after complaining.
 */
bool history_add(History *history, const State *state);

/* Ends the open step. One that came back to where it began is dropped. */
void history_close(History *history);

void history_clear(History *history);

#endif
