// Images, meshes and other things that a key names.
#include "../browser.h"
#include "../files.h"
#include "widgets.h"

#include <algorithm>
#include <cstring>

namespace {

// One that can be picked: built in, or a file of the gallery.
struct Asset {
    std::string label, builtin, path;
    uint32_t columns, rows;
};

Thumbnail thumbnail_of(App &app, ringfx_property_type type, const char *builtin, const char *path) {
    ringfx_value value{};
    value.type = type;
    value.text = builtin;
    if (path)
        *reference_in(&value) = path;
    return thumbnails_get(&app.thumbnails, &value);
}

// Gives where the picture came to lie.
ImRect draw_thumbnail(const Thumbnail &thumbnail, ImRect box) {
    ImDrawList *list = ImGui::GetWindowDrawList();
    list->AddRectFilled(box.Min, box.Max, WELL, ImGui::GetStyle().FrameRounding);
    if (!thumbnail.gl_texture)
        return box;
    const ImVec2 size(static_cast<float>(thumbnail.width), static_cast<float>(thumbnail.height));
    const ImVec2 half = size * (std::min(box.GetWidth() / size.x, box.GetHeight() / size.y) / 2);
    const ImRect fitted(box.GetCenter() - half, box.GetCenter() + half);
    const float top = thumbnail.bottom_first ? 1 : 0;
    list->AddImage(texture_id(thumbnail.gl_texture), fitted.Min, fitted.Max, {0, top},
                   {1, 1 - top});
    return fitted;
}

void draw_flipbook_grid(const ringfx_flipbook &flipbook, ImRect box) {
    const uint32_t columns = std::max(flipbook.columns, 1U), rows = std::max(flipbook.rows, 1U);
    const ImVec2 cell =
        box.GetSize() / ImVec2(static_cast<float>(columns), static_cast<float>(rows));
    ImDrawList *list = ImGui::GetWindowDrawList();
    for (uint32_t i = 0; columns * rows > 1 && i < columns * rows; i++) {
        const ImVec2 corner = box.Min + cell * ImVec2(static_cast<float>(i % columns),
                                                      static_cast<float>(i / columns));
        if (flipbook.frames > 0 && i >= flipbook.frames)
            list->AddRectFilled(corner, corner + cell, faded(WELL, 215));
        list->AddRect(corner, corner + cell, faded(BLUE, 110));
    }
}

std::vector<Asset> assets_for(const Row &row) {
    const bool mesh = row.field.value.type == RINGFX_PROPERTY_MESH;
    std::vector<Asset> assets;
    for (size_t i = 0; mesh && i <= static_cast<size_t>(row.property().max); i++)
        assets.push_back({row.property().choices[i], row.property().choices[i], "", 0, 0});
    const GalleryList &list = mesh ? row.app.gallery.meshes : row.app.gallery.images;
    for (const GalleryItem *item = list.items; item < list.items + list.count; item++) {
        const char *name = path_name(item->name.text);
        assets.push_back({{name, std::strcspn(name, ".")},
                          "",
                          std::string(row.app.session.gallery.text) + "/" + item->name.text,
                          item->columns,
                          item->rows});
    }
    return assets;
}

void choose(const Row &row, const Asset &asset) {
    if (!asset.builtin.empty())
        row.set_json('"' + asset.builtin + '"');
    else
        row.app.later([&session = row.app.session, key = row.field.key, asset] {
            edit_set_file(&session, key.text, asset.path.c_str(), asset.columns, asset.rows);
        });
    ImGui::CloseCurrentPopup();
}

void ask_for_file(const Row &row, const char *title, const char *suffixes) {
    App &app = row.app;
    const std::string key = row.field.key.text;
    app.later([&app, key, title, suffixes] {
        browse(app, {title, suffixes, "",
                     [&app, key](const std::string &path) { use_file(app, key, path); }});
    });
}

void draw_choices(const Row &row, const std::string &filter, bool entered) {
    constexpr int ACROSS = 6;
    const ImVec2 picture(em(4.4F), em(4.4F));
    const std::vector<Asset> assets = assets_for(row);
    const Asset *best = nullptr;
    int shown = 0;
    for (const Asset &asset : assets) {
        if (!passes(filter, asset.label.c_str()))
            continue;
        best = !best || asset.label == filter ? &asset : best;
        if (shown++ % ACROSS != 0)
            ImGui::SameLine();
        const ImVec2 corner = ImGui::GetCursorScreenPos(), size = picture + ImVec2(0, em(1.2F));
        ImGui::PushID(shown);
        if (ImGui::Selectable("##asset", false, 0, size))
            choose(row, asset);
        ImGui::PopID();
        tip(asset.label.c_str());
        const bool builtin = asset.path.empty();
        draw_thumbnail(thumbnail_of(row.app, row.field.value.type,
                                    builtin ? asset.builtin.c_str() : nullptr,
                                    builtin ? nullptr : asset.path.c_str()),
                       ImRect(corner, corner + picture));
        ImGui::RenderTextClipped(corner, corner + size, asset.label.c_str(), nullptr, nullptr,
                                 {0.5F, 1});
    }
    if (entered && best)
        choose(row, *best);
}

bool host_field(const Row &row, float width) {
    const auto name =
        std::make_shared<std::string>(row.field.value.host ? row.field.value.host : "");
    const bool changed = name_field("##host", name.get(), width, "A name that the game knows");
    tip("The game supplies what has this name. Here something plain stands in.");
    ringfx_value value{};
    value.type = row.field.value.type;
    value.host = name->empty() ? nullptr : name->c_str();
    if (changed)
        row.set(value, name);
    return changed;
}

void asset_widget(const Row &row, const char *title, const char *suffixes) {
    ringfx_value value = row.field.value;
    const char *written = *reference_in(&value);
    const std::string label = written      ? path_name(written)
                              : value.host ? std::string("host: ") + value.host
                              : value.text ? value.text
                                           : "none";
    ImGui::BeginGroup();
    bool open = ImGui::Button("##pick", {row.width, 0}) || row.focus;
    ImGui::RenderTextClipped(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), label.c_str(),
                             label.c_str() + label.size(), nullptr, {0.5F, 0.5F});
    tip(written);
    if (written || value.text) {
        open |= ImGui::InvisibleButton("##picture", {row.width, em(7)});
        const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        const Path path = path_resolve(row.app.session.path.text, written ? written : "");
        const ImRect fitted =
            draw_thumbnail(thumbnail_of(row.app, value.type, written ? nullptr : value.text,
                                        written ? path.text : nullptr),
                           box);
        const std::string pattern = key_pattern(row.field.key.text).text;
        if (pattern == "texture" || pattern == "normal_map")
            draw_flipbook_grid(
                session_effect(&row.app.session)->layers[key_layer(row.field.key.text)].flipbook,
                fitted);
    }
    ImGui::EndGroup();

    if (open)
        ImGui::OpenPopup("assets");
    if (ImGui::IsPopupOpen("assets"))
        ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - em(31), em(4)},
                                ImGuiCond_Appearing);
    if (!ImGui::BeginPopup("assets"))
        return;
    static std::string filter;
    const bool entered = filter_field(&filter, em(8));
    ImGui::SameLine();
    bool done = ImGui::Button("From a file...");
    if (done)
        ask_for_file(row, title, suffixes);
    ImGui::SameLine();
    done |= host_field(row, em(13.4F));
    draw_choices(row, filter, entered);
    if (done)
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace

void image_widget(const Row &row) {
    asset_widget(row, "Pick an image", IMAGE_SUFFIXES);
}

void mesh_widget(const Row &row) {
    asset_widget(row, "Pick a mesh or a model", ".json " MODEL_SUFFIXES);
}

void host_widget(const Row &row) {
    if (row.focus)
        ImGui::SetKeyboardFocusHere();
    host_field(row, row.width);
}

void path_widget(const Row &row) {
    const char *path = row.field.value.text;
    if (ImGui::Button(key_format("%s###path", path ? path_name(path) : "none").text,
                      {row.width, 0}) ||
        row.focus)
        ask_for_file(row, "Pick a file of GLSL", ".glsl .frag .comp .txt ");
    tip(path);
}
