#include "characters.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <vector>

namespace {

constexpr unsigned FIRST_PRIVATE = 0xE000, PRIVATE_COUNT = 0x1900;

std::vector<std::string> originals;

// `replace` gets each character past ASCII, with its bytes.
template <typename Replace> std::string rewrite(const std::string &text, Replace replace) {
    std::string result;
    for (const char *at = text.c_str(), *end = at + text.size(); at < end;) {
        unsigned code = static_cast<unsigned char>(*at);
        const int size = code < 0x80 ? 1 : std::max(ImTextCharFromUtf8(&code, at, end), 1);
        if (code < 0x80)
            result += *at;
        else
            result += replace(code, std::string(at, static_cast<size_t>(size)));
        at += size;
    }
    return result;
}

} // namespace

std::string with_stand_ins(const std::string &text) {
    return rewrite(text, [](unsigned code, const std::string &bytes) -> std::string {
        if (code != IM_UNICODE_CODEPOINT_INVALID && code - FIRST_PRIVATE >= PRIVATE_COUNT)
            return bytes;
        const auto index = static_cast<unsigned>(
            std::find(originals.begin(), originals.end(), bytes) - originals.begin());
        if (index == PRIVATE_COUNT)
            return bytes;
        if (index == originals.size())
            originals.push_back(bytes);
        char stand_in[5];
        return ImTextCharToUtf8(stand_in, FIRST_PRIVATE + index);
    });
}

std::string without_stand_ins(const std::string &text) {
    return rewrite(text, [](unsigned code, const std::string &bytes) {
        return code - FIRST_PRIVATE < originals.size() ? originals[code - FIRST_PRIVATE] : bytes;
    });
}
