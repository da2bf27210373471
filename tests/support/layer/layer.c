#include "support/layer.h"

#include "headless.h"

void layer_begin(void) {
}

void layer_end(void) {
}

ringfx_proc layer_load(const char *name) {
    return headless_load(name);
}

const char *layer_take_problems(void) {
    return "";
}

void layer_check_leaks(void) {
}
