// The faults and warnings, and the file's own text in which to mend them.
#include "../widgets/widgets.h"
#include "panels.h"

void draw_problems(App &app) {
    Session &session = app.session;
    ImGui::BeginChild("problems");
    if (session.problems.faults > 0)
        wrapped_text(DIM, session.readable
                              ? "What is at fault is left out. Mend it under Text, or edit on: it "
                                "then stays in the file as a comment."
                              : "Nothing of the file could be read. Mend it under Text.");
    for (const Problems *problems : {&app.preview.errors, &session.problems})
        for (const Problem *problem = problems->items; problem < problems->items + problems->count;
             problem++) {
            colored_text(problem->warning ? YELLOW : RED, problem->warning ? "⚠" : "●");
            ImGui::SameLine(em(1.4F));
            wrapped_text(ImGui::GetColorU32(ImGuiCol_Text), problem->text);
            const auto layer = static_cast<uint32_t>(problem->layer);
            if (ImGui::IsItemClicked() && layer < session_effect(&session)->layer_count)
                app.later([&session, layer] { session.selected = layer; });
            if (ImGui::IsItemClicked() && problems == &session.problems && !problem->warning)
                app.tab_wanted = Tab::text;
        }
    if (session.problems.count + app.preview.errors.count == 0)
        colored_text(DIM, "There are no faults and no warnings.");
    ImGui::EndChild();
}

void draw_text(App &app) {
    std::vector<uint32_t> bad_lines;
    for (uint32_t i = 0; i < app.session.problems.count; i++)
        bad_lines.push_back(app.session.problems.items[i].line);
    std::string edited;
    if (code_field("text", session_text(&app.session), &edited, {}, bad_lines))
        app.later([&app, edited] {
            session_set_text(&app.session, edited.c_str(), "typing");
            session_settle(&app.session);
        });
}
