#include "commands/commands.h"
#include "display/controls.h"
#include "system/message.h"
#include "system/platform.h"

#include <ringfx/ringfx.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The manual promises these numbers, which C does not for EXIT_FAILURE. */
enum {
    EXIT_FAULT = 1,
    EXIT_USAGE = 2
};

typedef struct Command {
    const char *name, *arguments, *summary;
    CommandId id;
    uint32_t max_files;
    bool (*run)(const Options *options);
} Command;

static const Command commands[] = {
    {"view", "FILE", "Play an effect in a window, and reload it when it is saved.", COMMAND_VIEW, 1,
     run_view},
    {"render", "FILE -o OUT.png", "Draw an effect into a PNG, or a sequence of them.",
     COMMAND_RENDER, 1, run_render},
    {"simulate", "FILE", "Play an effect and print its exact figures as JSON.", COMMAND_SIMULATE, 1,
     run_simulate},
    {"check", "FILE...", "Load effects, compile their GLSL, and report each.", COMMAND_CHECK,
     UINT32_MAX, run_check},
    {"format", "FILE -o OUT.json", "Check an effect file and write it back, with no GL.",
     COMMAND_FORMAT, 1, run_format},
    {"import", "FILE -o OUT.json", "Turn particles of Godot or Unity, or a model, into our files.",
     COMMAND_IMPORT, 1, run_import},
    {"info", "", "Show the driver and its limits, and run a self-test.", COMMAND_INFO, 0, run_info},
};

static const Command *const commands_end = commands + COUNT_OF(commands);

static void print_overview(FILE *stream) {
    fputs("Usage: ringfx COMMAND [OPTION...]\n\nCommands:\n", stream);
    for (const Command *command = commands; command < commands_end; command++)
        fprintf(stream, "  %-8s %-16s %s\n", command->name, command->arguments, command->summary);
    fputs("\n'ringfx COMMAND --help' lists a command's options; 'ringfx --version' gives the "
          "version.\nExit status: 0, 1 for bad input or a failure, 2 for wrong usage.\n",
          stream);
}

static void print_help(const Command *command) {
    printf("Usage: ringfx %s [OPTION...] %s\n%s\n\nOptions (defaults in brackets):\n",
           command->name, command->arguments, command->summary);
    options_print(command->id);
    if (command->id == COMMAND_VIEW)
        printf("\nIn the window:\n%s", view_controls);
}

static bool has_its_files(const Command *command, const Options *options) {
    if (options->file_count > command->max_files)
        return complain("unexpected argument '%s'", options->files[command->max_files]);
    if (options->file_count == 0 && command->max_files > 0)
        return complain("%s needs %s", command->name,
                        command->id == COMMAND_IMPORT ? "a scene, a prefab or a model"
                                                      : "an effect file");
    return true;
}

static int run(const Command *command, int count, char **arguments) {
    Options options;
    if (!options_parse(command->id, count, arguments, &options) ||
        (!options.help && !has_its_files(command, &options))) {
        fprintf(stderr, "See 'ringfx %s --help' for its usage.\n", command->name);
        return EXIT_USAGE;
    }
    if (options.help) {
        print_help(command);
        return EXIT_SUCCESS;
    }
    return command->run(&options) ? EXIT_SUCCESS : EXIT_FAULT;
}

static int dispatch(int count, char **arguments) {
    const char *name = arguments[0];
    for (const Command *command = commands; command < commands_end; command++)
        if (strcmp(name, command->name) == 0)
            return run(command, count - 1, arguments + 1);
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
        print_overview(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        printf("ringfx %s\n", ringfx_version());
        return EXIT_SUCCESS;
    }
    complain("unknown command '%s'", name);
    print_overview(stderr);
    return EXIT_USAGE;
}

static int run_and_flush(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    const int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write to standard output: %s", strerror(errno));
        return EXIT_FAULT;
    }
    return status;
}

int main(int argc, char **argv) {
    platform_prepare_console();
    const int status = run_and_flush(argc, argv);
    platform_restore_console();
    return status;
}
