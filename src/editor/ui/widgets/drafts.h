// What has been typed into a field, and not yet taken.
#ifndef RINGFX_EDITOR_UI_DRAFTS_H
#define RINGFX_EDITOR_UI_DRAFTS_H

#include "../theme.h"

struct Draft {
    std::string text;
    float number;
    double time; // of the last change
    int frame;   // in which its field was last drawn
};

// nullptr if there is none. One whose field has been out of sight is gone.
Draft *find_draft(ImGuiID field);

Draft &edit_draft(ImGuiID field);

void drop_draft(ImGuiID field);
void drop_drafts();

#endif
