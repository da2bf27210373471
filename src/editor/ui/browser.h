// A dialog that picks a file.
#ifndef RINGFX_EDITOR_UI_BROWSER_H
#define RINGFX_EDITOR_UI_BROWSER_H

#include "app.h"

struct Browse {
    std::string title;
    std::string suffixes; // as for path_has_suffix. A name that is saved with none gets the first.
    std::string name;     // to suggest for saving; empty: a file is opened
    std::function<void(const std::string &path)> picked;
};

void browse(App &app, const Browse &request);

#endif
