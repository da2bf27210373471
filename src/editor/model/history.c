#include "history.h"

#include "system/message.h"

#include <stdlib.h>
#include <string.h>

static void keep_first(History *history, uint32_t count) {
    while (history->count > count)
        free(history->states[--history->count].text);
}

static void drop_oldest(History *history) {
    size_t bytes = 0;
    uint32_t first = history->count;
    while (first > 0 && bytes < HISTORY_BYTES)
        bytes += strlen(history->states[--first].text);
    for (uint32_t i = 0; i < first; i++)
        free(history->states[i].text);
    history->count -= first;
    history->current -= first;
    memmove(history->states, history->states + first, history->count * sizeof(State));
}

bool history_add(History *history, const State *state) {
    char *text = strdup(state->text);
    State *states = text ? realloc(history->states, (history->count + 1) * sizeof(State)) : NULL;
    if (!states) {
        free(text);
        return complain("out of memory");
    }
    history->states = states;
    if (history->open) {
        free(states[history->current].text);
    } else {
        keep_first(history, history->current + 1);
        history->current = history->count++;
        states[history->current] = *state;
    }
    states[history->current].text = text;
    states[history->current].layer_after = state->layer_after;
    history->open = true;
    return true;
}

void history_close(History *history) {
    if (!history->open)
        return;
    history->open = false;
    const State *state = &history->states[history->current];
    if (history->current > 0 && strcmp(state->text, state[-1].text) == 0)
        keep_first(history, history->current--);
    drop_oldest(history);
}

void history_clear(History *history) {
    keep_first(history, 0);
    free(history->states);
    *history = (History){0};
}
