/* The subcommands. None of them needs a display. */
#pragma once

#include "cli/options.h"
#include "lesson/library.h"

typedef struct {
  const Options *options;
  GStrv names; /* the words after the command's own */
  Library *library;
} Call;

bool command_list(const Call *call, GError **error);
bool command_search(const Call *call, GError **error);
bool command_check(const Call *call, GError **error);
bool command_check_fix(const Call *call, GError **error);
bool command_class(const Call *call, GError **error);
bool command_new(const Call *call, GError **error);
bool command_worksheet(const Call *call, GError **error);
bool command_guide(const Call *call, GError **error);
bool command_reference(const Call *call, GError **error);
bool command_library(const Call *call, GError **error);
bool command_bugs(const Call *call, GError **error);
bool command_source(const Call *call, GError **error);
bool command_trace(const Call *call, GError **error);
bool command_trace_game(const Call *call, GError **error);
bool command_explain(const Call *call, GError **error);
bool command_render(const Call *call, GError **error);
bool command_render_game(const Call *call, GError **error);
bool command_export(const Call *call, GError **error);

bool path_is_for_pdf(const char *path, GError **error);
bool name_is_game_file(const char *name);
bool check_game(const char *path, GError **error);
