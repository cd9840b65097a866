/* Adds lines to a learner's game, each where a person would have put it. */
#pragma once

#include "workshop/writing/edits.h"
#include "workshop/writing/outline.h"

typedef enum {
  IN_START,
  IN_TICK,
  IN_DRAW,
  GAME_FUNCTION_COUNT,
} GameFunction;

/* A text that is being added to. */
typedef struct {
  Outline *outline;
  GString *is_new; /* a byte for each of the text's */
} Graft;

Graft *graft_new(const char *text);
void graft_free(Graft *graft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graft, graft_free)

/* With the variables above the first function; or, if it has a function, above start and tick. */
void graft_declaration(Graft *graft, const char *lines);

/* Before the first of the function's outermost statements that has one of these patterns, or else
 * at its end. "" is in every statement. The function is made if the text has none. */
void graft_statements(Graft *graft, GameFunction function, const char *lines,
                      const char *const *before);

/* Whether a new variable at the top could have this name. */
bool graft_name_is_free(const Graft *graft, const char *name);

/* What start, tick and draw all know by this name, or NULL. */
const Declared *graft_find_global(const Graft *graft, const char *name);

/* All that was added, as edits to the first text. NULL, with the reason, if it cannot work there.
 */
Edits *graft_finish(const Graft *graft, GError **error);
