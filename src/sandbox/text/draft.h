/* A rule's text as someone wrote it, read together with its scene's header. */
#pragma once

#include "sandbox/sandbox.h"
#include "sandbox/text/declarations.h"

typedef struct {
  const char *header;
  char *source;
  const char *function, *type_name; /* of void walls(Court *game) */
  Tokens *tokens;                   /* the header's, then the source's */
  int first, end;                   /* the source's */
  Declaration *names, *names_end;   /* all that both declare */
} Draft;

/* It keeps pointers to all but the source. */
Draft *draft_new(const char *header, const char *source, const char *function,
                 const char *type_name);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

const char *draft_text(const Draft *draft, int token);
int draft_line(const Draft *draft, int token);

/* Where the feature's function starts, or failing that the last function, or 1. */
int draft_function_line(const Draft *draft);

/* The declaration of what this token names, or ends naming: the x of game->ball.x, the ] of
 * cells[3]. NULL if that cannot be told. */
const Declaration *draft_meaning(const Draft *draft, int token);

/* Fills the fault in and is true, so that finding one is one statement. */
bool fault_at(CompileFault *fault, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
