#include "engine/kept.h"

#include "engine/text.h"

#include <string.h>

enum {
  PRINTED_BYTES = 3000,
  LONGEST_LINE = 200,
};

typedef struct {
  Keeper keeper;
  guint64 size;
} Heading;

/* Each line is its tick, a tab, and its text. The oldest make way for new ones. */
typedef struct {
  int length;
  int line_length; /* of the last line, if it has not ended */
  int line_tick;
  bool has_lost_lines;
  char text[PRINTED_BYTES];
} Printed;

static const Keeper printed_keeper = {.feature = KEEPS_PRINTED};

static size_t round_up(size_t size)
{
  return (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
}

/* The headings follow their blocks, so they can be found from the state's end. */
static void *find(const State *state, Keeper keeper, size_t size)
{
  char *end = (char *)state + state->size;
  for (guint32 left = state->kept_count; left > 0; left--) {
    const Heading *heading = (const Heading *)end - 1;
    end -= sizeof(Heading) + round_up(heading->size);
    if (heading->keeper.code == keeper.code && heading->keeper.feature == keeper.feature &&
        heading->keeper.player == keeper.player && heading->size == size)
      return end;
  }
  return NULL;
}

void *state_keep(State *state, Keeper keeper, size_t size, const void *initial)
{
  char *block = find(state, keeper, size);
  size_t room = round_up(size);
  if (block || state->size + room + sizeof(Heading) > state->room)
    return block;

  block = memset((char *)state + state->size, 0, room);
  if (initial)
    memcpy(block, initial, size);
  *(Heading *)(block + room) = (Heading){keeper, size};
  state->size += (guint32)(room + sizeof(Heading));
  state->kept_count++;
  return block;
}

static void append(Printed *printed, const char *text, size_t length)
{
  if (printed->length + (int)length >= PRINTED_BYTES) {
    const char *kept = strchr(printed->text + PRINTED_BYTES / 4, '\n') + 1;
    printed->has_lost_lines = true;
    printed->length -= (int)(kept - printed->text);
    memmove(printed->text, kept, (size_t)printed->length);
  }
  memcpy(printed->text + printed->length, text, length);
  printed->length += (int)length;
  printed->text[printed->length] = '\0';
}

/* A line that is left open ends with its tick, since beginners often forget the \n. */
static void remember_letter(Printed *printed, int tick, char letter)
{
  if (printed->line_length > 0 && printed->line_tick != tick) {
    append(printed, "\n", 1);
    printed->line_length = 0;
  }
  if (printed->line_length == 0) {
    char start[16];
    append(printed, start, (size_t)g_snprintf(start, sizeof start, "%d\t", tick));
    printed->line_tick = tick;
  }
  if (letter == '\n' || printed->line_length < LONGEST_LINE)
    append(printed, letter ? &letter : " ", 1);
  printed->line_length = letter == '\n' ? 0 : MIN(printed->line_length + 1, LONGEST_LINE);
}

void tick_print(Tick *tick, const char *text, size_t length)
{
  if (tick->printer)
    tick->printer(text, length);
  Printed *printed = state_keep(tick->state, printed_keeper, sizeof(Printed), NULL);
  for (size_t i = 0; printed && i < length; i++)
    remember_letter(printed, tick->state->tick, text[i]);
}

static void line_clear(void *line)
{
  g_free(((PrintedLine *)line)->text);
}

GArray *state_printed(const State *state)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(PrintedLine));
  g_array_set_clear_func(lines, line_clear);
  const Printed *printed = find(state, printed_keeper, sizeof(Printed));
  g_auto(GStrv) texts = g_strsplit(printed ? printed->text : "", "\n", -1);
  for (char **text = texts; *text && **text; text++) {
    char *tab = NULL;
    PrintedLine line = {.tick = (int)g_ascii_strtoll(*text, &tab, 10)};
    line.text = printable(tab + 1);
    g_array_append_val(lines, line);
  }
  return lines;
}

bool state_has_lost_printed(const State *state)
{
  const Printed *printed = find(state, printed_keeper, sizeof(Printed));
  return printed && printed->has_lost_lines;
}
