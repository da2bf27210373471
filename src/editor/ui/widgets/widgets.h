// A widget for each type of property. Each fills the row that it is given, and leaves its changes
// with the app for the end of the frame.
#ifndef RINGFX_EDITOR_UI_WIDGETS_H
#define RINGFX_EDITOR_UI_WIDGETS_H

#include "../app.h"
#include "drafts.h"

#include <memory>

struct Row {
    App &app;
    const Field &field;
    float width;
    bool focus; // it is to take the keyboard now

    const ringfx_property &property() const {
        return *field.value.property;
    }

    // `kept` owns whatever the value points at.
    template <typename Kept = int> void set(const ringfx_value &value, Kept kept = {}) const {
        app.later([&session = app.session, key = field.key, value, kept] {
            (void)kept;
            edit_set(&session, key.text, &value);
        });
    }

    void set_json(const std::string &json) const {
        app.later([&session = app.session, key = field.key, json] {
            edit_set_json(&session, key.text, json.c_str());
        });
    }

    void reset() const {
        app.later([&session = app.session, key = field.key] { edit_reset(&session, key.text); });
    }
};

// It can be dragged, at a pace that suits its size, or typed. What is typed counts once it is
// whole.
bool number_field(const char *id, float *value, double least, double most, float width,
                  float pace = 0, const char *format = "%.4g");

// Likewise for text.
bool name_field(const char *id, std::string *text, float width, const char *hint = "");

// A swatch that opens a picker, and the intensity by which it passes white.
bool color_field(const char *id, float color[4], float width, bool open = false);

// A linear colour as the screen shows it, scaled down to white.
ImU32 display_color(const float color[4]);

// Gives the text once typing has paused or ended. Lines with a fault are marked.
bool code_field(const char *id, const char *text, std::string *edited, ImVec2 size,
                const std::vector<uint32_t> &bad_lines);

void bool_widget(const Row &row);
void number_widget(const Row &row);
void whole_widget(const Row &row);
void vector_widget(const Row &row);
void range_widget(const Row &row);
void choice_widget(const Row &row);
void name_widget(const Row &row);
void color_widget(const Row &row);
void palette_widget(const Row &row);
void curve_widget(const Row &row);
void gradient_widget(const Row &row);
void image_widget(const Row &row);
void mesh_widget(const Row &row);
void host_widget(const Row &row);
void path_widget(const Row &row);
void source_widget(const Row &row);

// A button that opens a list, which typing narrows. Gives the index that was chosen, or -1.
int pick(const Row &row, const char *shown, const std::vector<std::string> &choices, float width);

// For the start of a popup: a field that has the keyboard. Tells whether Enter was pressed.
bool filter_field(std::string *filter, float width);
bool passes(const std::string &filter, const char *name);

#endif
