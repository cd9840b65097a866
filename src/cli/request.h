/* A step, and all that the run options or a replay change in it. */
#pragma once

#include "cli/commands.h"
#include "store/replay.h"

typedef struct {
  const Step *step;
  Mode mode; /* Both only if that was asked for */
  Variation variation;
  int ticks;
  const Rule *code[MAX_FEATURES]; /* from --code or the replay, or NULL */
  GError *mismatch;               /* when a replay no longer passes its checkpoints */
} Request;

/* The step that the call names. With a replay it may name none, and `step` is left alone. */
bool call_find_step(const Call *call, const Step **step, GError **error);

/* Adds each --set to an array of Setting; and puts an --input file's events in place of others. */
bool settings_read(const Machine *machine, GStrv pairs, GArray *settings, GError **error);
bool events_read(const Machine *machine, const char *path, GArray **events, GError **error);

bool request_read(Request *request, const Call *call, GError **error);
void request_clear(Request *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

/* Which version to run when there is room for only one. */
Version request_version(const Request *request);

/* With the code in it. It points into the request. */
Variation request_variation(const Request *request, Version version);

bool request_has_rule(const Request *request, GError **error);

/* A replay that no longer matches still gives its result, but the command then fails. */
bool request_still_matches(Request *request, GError **error);
