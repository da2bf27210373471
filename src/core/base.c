#include "core/host.h"

#define TEXT(x) #x
#define VERSION_TEXT(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)
#define NAMED(result) [result] = #result

const char *ringfx_result_name(ringfx_result result) {
    static const char *const names[] = {
        NAMED(RINGFX_OK),          NAMED(RINGFX_FULL),         NAMED(RINGFX_TOO_LARGE),
        NAMED(RINGFX_TIMEOUT),     NAMED(RINGFX_IN_FLIGHT),    NAMED(RINGFX_INVALID),
        NAMED(RINGFX_DEVICE_LOST), NAMED(RINGFX_UNSUBMITTED),  NAMED(RINGFX_OUT_OF_MEMORY),
        NAMED(RINGFX_UNSUPPORTED), NAMED(RINGFX_SHADER_ERROR), NAMED(RINGFX_IO_ERROR),
        NAMED(RINGFX_NOT_READY),
    };
    return (size_t)result < COUNT_OF(names) ? names[result] : "an unknown result";
}

const char *ringfx_version(void) {
    return VERSION_TEXT(RINGFX_VERSION_MAJOR, RINGFX_VERSION_MINOR, RINGFX_VERSION_PATCH);
}
