#include "drafts.h"

#include <map>

namespace {

std::map<ImGuiID, Draft> drafts;

} // namespace

Draft *find_draft(ImGuiID field) {
    const auto found = drafts.find(field);
    if (found == drafts.end())
        return nullptr;
    if (found->second.frame + 1 < ImGui::GetFrameCount()) {
        drafts.erase(found);
        return nullptr;
    }
    found->second.frame = ImGui::GetFrameCount();
    return &found->second;
}

Draft &edit_draft(ImGuiID field) {
    Draft &draft = drafts[field];
    draft.time = ImGui::GetTime();
    draft.frame = ImGui::GetFrameCount();
    return draft;
}

void drop_draft(ImGuiID field) {
    drafts.erase(field);
}

void drop_drafts() {
    drafts.clear();
}
