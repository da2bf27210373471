// The File menu's work, with the questions that keep it from losing any.
#ifndef RINGFX_EDITOR_UI_FILES_H
#define RINGFX_EDITOR_UI_FILES_H

#include "app.h"

#define IMAGE_SUFFIXES ".png .jpg .jpeg .tga .bmp "

// The name that the title shows.
std::string effect_name(const App &app);

// Takes back what a killed editor left of that file, or with nullptr of any. Else it opens it.
bool start_on(App &app, const char *path);

// The template may be empty.
void new_effect(App &app, const std::string &template_name);

void ask_to_open(App &app);
void ask_to_import(App &app);
void ask_to_export(App &app, bool flipbook);
void ask_about_conflict(App &app);
void save(App &app, bool ask_for_name);
void quit(App &app);

// By its ending: an effect or a scene is opened, and an image or a mesh goes to the selected layer.
void take_dropped(App &app, const std::string &path);

// Has a key name the file. A model is first imported, to a file that the user names.
void use_file(App &app, const std::string &key, const std::string &path);

#endif
