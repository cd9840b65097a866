/* Which of the running rules a buffer shows, and where. A buffer may hold one rule's text, or the
 * two texts of a diff; and in Both, one text may be running twice. */
#pragma once

#include "play/play.h"
#include "ui/code/code-buffer.h"

typedef struct {
  CodeBuffer *buffer;
  Track *track;
  int feature;
  const char *source;
  const GArray *line_starts; /* in a diff: for each line, its byte in the source, or -1 */
} ShownRule;

/* Says that the buffer now holds this diff of those texts, each line after a sign and a space.
 * With no diff, it holds one text again. */
void shown_rules_set_diff(CodeBuffer *buffer, const GArray *diff, const char *before,
                          const char *after);

/* Buggy first. Returns how many. They last until the play or the buffer changes. */
int shown_rules(const Play *play, CodeBuffer *buffer, ShownRule rules[VERSION_COUNT]);

GtkTextIter shown_rule_place(const ShownRule *rule, int byte);

/* Or -1, on a line that only the other text has. */
int shown_rule_byte(const ShownRule *rule, const GtkTextIter *place);

/* In a diff, only the text that is being followed has numbers, since answers cite those. The other
 * text's lines get 0. */
int shown_line_number(const Play *play, const GtkTextIter *place);
