/* Events as text, one a line, for demos, --input files and replays:
 *
 *   1 press right       70 pointer 20 300      90 blur
 *   61 release right    80 set gravity 4       95 put ball.vx -3
 */
#pragma once

#include "engine/machine.h"

const char *key_name(Key key);

/* Its field in Keys. */
Words key_field(Key key);

/* Walks the lines of a text that have words on them:
 *
 *   g_auto(Lines) lines = {.rest = text};
 *   while (lines_next(&lines))
 *     use(lines.words, lines.number);
 */
typedef struct {
  const char *rest;
  int number; /* of the line last read, empty or not */
  GStrv words;
} Lines;

bool lines_next(Lines *lines);
void lines_clear(Lines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, lines_clear)

bool event_parse(const Machine *machine, GStrv words, Event *event, GError **error);

/* Reads every line, in any order of ticks. Errors count lines from `first_line` of `file`. */
GArray *events_parse(const Machine *machine, const char *text, const char *file, int first_line,
                     GError **error);

void event_write(const Scene *scene, const Event *event, GString *text);
