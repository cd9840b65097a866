#include "ui/code/shown-rule.h"

#include "engine/text.h"
#include "play/following.h"
#include "play/words/diff.h"

#include <string.h>

enum {
  SIGN_LETTERS = 2,
};

typedef struct {
  char *sources[VERSION_COUNT];
  GArray *line_starts[VERSION_COUNT];
} Sides;

static void sides_free(void *data)
{
  Sides *sides = data;
  for (Version version = 0; version < VERSION_COUNT; version++) {
    g_free(sides->sources[version]);
    g_array_unref(sides->line_starts[version]);
  }
  g_free(sides);
}

static GArray *line_starts_in(const GArray *diff, const char *source, LineFate foreign)
{
  GArray *starts = g_array_new(FALSE, FALSE, sizeof(int));
  const char *next = without_include(source);
  for (guint i = 0; i < diff->len; i++) {
    int start = g_array_index(diff, DiffLine, i).fate == foreign ? -1 : (int)(next - source);
    g_array_append_val(starts, start);
    if (start >= 0)
      next += strcspn(next, "\n") + (strchr(next, '\n') != NULL);
  }
  return starts;
}

void shown_rules_set_diff(CodeBuffer *buffer, const GArray *diff, const char *before,
                          const char *after)
{
  Sides *sides = diff ? g_new(Sides, 1) : NULL;
  if (sides)
    *sides = (Sides){.sources = {g_strdup(before), g_strdup(after)},
                     .line_starts = {line_starts_in(diff, before, LINE_ADDED),
                                     line_starts_in(diff, after, LINE_REMOVED)}};
  g_object_set_data_full(G_OBJECT(buffer), "sides", sides, sides ? sides_free : NULL);
}

static bool find_rule(Track *track, const char *text, ShownRule *shown)
{
  const Machine *machine = run_machine(track->run);
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    const Rule *rule = machine->rules[feature];
    if (rule && g_strcmp0(rule->code->source, text) == 0) {
      shown->track = track;
      shown->feature = feature;
      shown->source = rule->code->source;
      return true;
    }
  }
  return false;
}

int shown_rules(const Play *play, CodeBuffer *buffer, ShownRule rules[VERSION_COUNT])
{
  const Sides *sides = g_object_get_data(G_OBJECT(buffer), "sides");
  g_autofree char *text = code_buffer_text(buffer);
  Track *followed[VERSION_COUNT];
  int followed_count = play->scene ? play_followed(play, followed) : 0;
  int count = 0;
  for (int i = 0; i < followed_count; i++) {
    Version version = followed[i] == play->tracks[VERSION_FIXED] ? VERSION_FIXED : VERSION_BUGGY;
    rules[count] =
      (ShownRule){.buffer = buffer, .line_starts = sides ? sides->line_starts[version] : NULL};
    count += find_rule(followed[i], sides ? sides->sources[version] : text, &rules[count]);
  }
  return count;
}

GtkTextIter shown_rule_place(const ShownRule *rule, int byte)
{
  if (!rule->line_starts)
    return code_buffer_at_byte(rule->buffer, byte);
  int line = 0;
  int line_start = byte;
  for (guint i = 0; i < rule->line_starts->len; i++) {
    int start = g_array_index(rule->line_starts, int, i);
    if (start >= 0 && start <= byte) {
      line = (int)i;
      line_start = start;
    }
  }
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_line_offset(
    GTK_TEXT_BUFFER(rule->buffer), &place, line,
    SIGN_LETTERS + (int)g_utf8_strlen(rule->source + line_start, byte - line_start));
  return place;
}

int shown_rule_byte(const ShownRule *rule, const GtkTextIter *place)
{
  if (!rule->line_starts)
    return (int)code_buffer_byte_of(place);
  guint line = (guint)gtk_text_iter_get_line(place);
  int start = line < rule->line_starts->len ? g_array_index(rule->line_starts, int, line) : -1;
  if (start < 0)
    return -1;
  int letters = MAX(gtk_text_iter_get_line_offset(place) - SIGN_LETTERS, 0);
  /* GTK also ends a line at a paragraph separator, so its line may be longer than this one. */
  const char *text = rule->source + start;
  letters = MIN(letters, (int)g_utf8_strlen(text, (gssize)strcspn(text, "\n")));
  return (int)(g_utf8_offset_to_pointer(text, letters) - rule->source);
}

int shown_line_number(const Play *play, const GtkTextIter *place)
{
  const Sides *sides = g_object_get_data(G_OBJECT(gtk_text_iter_get_buffer(place)), "sides");
  if (!sides)
    return code_buffer_line_of(place);
  Track *track = play->following.track ? play->following.track : play_first_shown(play);
  bool follows_before = track && find_rule(track, sides->sources[VERSION_BUGGY], &(ShownRule){0});
  Version side = follows_before ? VERSION_BUGGY : VERSION_FIXED;
  ShownRule rule = {.source = sides->sources[side], .line_starts = sides->line_starts[side]};
  int byte = shown_rule_byte(&rule, place);
  return byte < 0 ? 0 : line_at(rule.source, rule.source + byte);
}
