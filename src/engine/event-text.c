#include "engine/event-text.h"

#include "engine/names.h"
#include "engine/text.h"
#include "i18n/i18n.h"

#include <string.h>

// clang-format off
static const char *const key_names[KEY_COUNT] = {
  [KEY_LEFT] = "left", [KEY_RIGHT] = "right", [KEY_UP] = "up", [KEY_DOWN] = "down",
  [KEY_SPACE] = "space", [KEY_P] = "p", [KEY_W] = "w", [KEY_S] = "s",
  [KEY_CLICK] = "click", [KEY_ENTER] = "enter", [KEY_BACKSPACE] = "backspace",
  [KEY_FIRST_OTHER_LETTER] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n",
                             "o", "q", "r", "t", "u", "v", "x", "y", "z",
  [KEY_FIRST_DIGIT] = "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
};
// clang-format on

static const struct {
  const char *name;
  guint word_count;
  const char *example;
} kinds[] = {
  [EVENT_PRESS] = {.name = "press", .word_count = 3, .example = "1 press right"},
  [EVENT_RELEASE] = {.name = "release", .word_count = 3, .example = "61 release right"},
  [EVENT_POINTER] = {.name = "pointer", .word_count = 4, .example = "70 pointer 20 300"},
  [EVENT_BLUR] = {.name = "blur", .word_count = 2, .example = "90 blur"},
  [EVENT_SET] = {.name = "set", .word_count = 4, .example = "80 set gravity 4"},
  [EVENT_PUT] = {.name = "put", .word_count = 4, .example = "95 put ball.vx -3"},
};

const char *key_name(Key key)
{
  return key_names[key];
}

Words key_field(Key key)
{
  Words field;
  g_snprintf(field.text, sizeof field.text, "%s%s", key >= KEY_FIRST_DIGIT ? "digit_" : "",
             key_names[key]);
  return field;
}

/* Without any "# comment". */
static GStrv line_words(const char *line)
{
  g_autofree char *code = with_plain_spaces(line);
  code[strcspn(code, "#")] = '\0';
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  char *rest = NULL;
  for (char *word = strtok_r(code, " \t\r", &rest); word; word = strtok_r(NULL, " \t\r", &rest))
    g_strv_builder_add(words, word);
  return g_strv_builder_end(words);
}

bool lines_next(Lines *lines)
{
  while (*lines->rest) {
    size_t length = strcspn(lines->rest, "\n");
    g_autofree char *line = g_strndup(lines->rest, length);
    lines->rest += length + (lines->rest[length] == '\n');
    lines->number++;
    g_strfreev(lines->words);
    lines->words = line_words(line);
    if (lines->words[0])
      return true;
  }
  return false;
}

void lines_clear(Lines *lines)
{
  g_clear_pointer(&lines->words, g_strfreev);
}

static bool parse_details(const Machine *machine, GStrv details, Event *event, GError **error)
{
  if (event_changes_value(event)) {
    Setting setting;
    if (!machine_parse_setting(machine, details[0], details[1], &setting, error))
      return false;
    *event = event_value(event->tick, event->kind, setting.quantity, setting.value);
  } else if (event->kind == EVENT_POINTER) {
    Point pointer;
    if (!number_parse(details[0], &pointer.x, error) ||
        !number_parse(details[1], &pointer.y, error))
      return false;
    *event = event_pointer(event->tick, pointer);
  } else if (event->kind != EVENT_BLUR) {
    int key = names_find(NAMES(key_names, KEY_COUNT), details[0], _("unknown keyboard key"), error);
    if (key < 0)
      return false;
    event->subject = (guint16)key;
  }
  return true;
}

static bool expected(EventKind kind, GError **error)
{
  return fail(error, ERROR_USAGE, _("expected an event such as “%s”"), kinds[kind].example);
}

bool event_parse(const Machine *machine, GStrv words, Event *event, GError **error)
{
  guint word_count = g_strv_length(words);
  if (word_count < 2)
    return expected(EVENT_PRESS, error);

  gint64 tick = 0;
  if (!number_parse_whole(words[0], 1, MAX_TICKS, &tick, error))
    return false;
  int kind = names_find(NAMES(kinds, G_N_ELEMENTS(kinds)), words[1], _("unknown event"), error);
  if (kind < 0)
    return false;
  if (word_count != kinds[kind].word_count)
    return expected(kind, error);

  *event = (Event){.tick = (gint32)tick, .kind = (guint8)kind};
  return parse_details(machine, words + 2, event, error);
}

static int compare_ticks(const void *a, const void *b)
{
  return ((const Event *)a)->tick - ((const Event *)b)->tick;
}

GArray *events_parse(const Machine *machine, const char *text, const char *file, int first_line,
                     GError **error)
{
  g_autoptr(GArray) events = events_new();
  g_auto(Lines) lines = {.rest = text, .number = first_line - 1};
  while (lines_next(&lines)) {
    Event event;
    if (!event_parse(machine, lines.words, &event, error)) {
      blame_line(error, file, lines.number);
      return NULL;
    }
    g_array_append_val(events, event);
  }
  /* The sort is stable, so events of one tick keep their written order. */
  g_array_sort(events, compare_ticks);
  return g_steal_pointer(&events);
}

void event_write(const Scene *scene, const Event *event, GString *text)
{
  g_string_append_printf(text, "%d %s", event->tick, kinds[event->kind].name);
  if (event_changes_value(event)) {
    g_string_append_printf(text, " %s %s", scene_quantity(scene, event->subject)->name,
                           number_exact(event->value).text);
  } else if (event->kind == EVENT_POINTER) {
    Point pointer = event_point(event);
    g_string_append_printf(text, " %s %s", number_exact(pointer.x).text,
                           number_exact(pointer.y).text);
  } else if (event->kind != EVENT_BLUR) {
    g_string_append_printf(text, " %s", key_names[event->subject]);
  }
  g_string_append_c(text, '\n');
}
