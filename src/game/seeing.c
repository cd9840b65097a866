/* The functions of notes-prelude.h, by which a lesson looks at a game and plays it. */
#include "game/host.h"
#include "i18n/i18n.h"

#include <string.h>

static const Frame *frame_seen(const NativeCall *call)
{
  return ((const Host *)call_host(call))->seen;
}

static const Drawn *drawn_asked(NativeCall *call)
{
  const GArray *drawn = frame_seen(call)->drawn;
  gint64 index = call_argument(call, 0).whole;
  if (index < 0 || index >= drawn->len)
    call_stop(call, N_("There is no thing number %d, since drawn_count() is %d."), (int)index,
              (int)drawn->len);
  return &g_array_index(drawn, Drawn, index);
}

static Value drawn_background(NativeCall *call)
{
  return (Value){.whole = frame_seen(call)->background};
}

static Value drawn_count(NativeCall *call)
{
  return (Value){.whole = frame_seen(call)->drawn->len};
}

static Value drawn_kind(NativeCall *call)
{
  return (Value){.whole = drawn_asked(call)->kind};
}

static Value drawn_colour(NativeCall *call)
{
  return (Value){.whole = drawn_asked(call)->colour};
}

typedef struct {
  Point centre, size;
} Extent;

static Extent extent_asked(NativeCall *call)
{
  Point first;
  Point last;
  drawn_bounds(drawn_asked(call), &first, &last);
  return (Extent){.centre = {(first.x + last.x) / 2, (first.y + last.y) / 2},
                  .size = {last.x - first.x, last.y - first.y}};
}

static Value drawn_x(NativeCall *call)
{
  return (Value){.real = extent_asked(call).centre.x};
}

static Value drawn_y(NativeCall *call)
{
  return (Value){.real = extent_asked(call).centre.y};
}

static Value drawn_width(NativeCall *call)
{
  return (Value){.real = extent_asked(call).size.x};
}

static Value drawn_height(NativeCall *call)
{
  return (Value){.real = extent_asked(call).size.y};
}

static Value drawn_number_count(NativeCall *call)
{
  return (Value){.whole = drawn_numbers(drawn_asked(call), -1, &(double){0})};
}

static Value drawn_number(NativeCall *call)
{
  Value number = {.real = 0};
  drawn_numbers(drawn_asked(call), call_argument(call, 1).whole, &number.real);
  return number;
}

static Value drawn_says(NativeCall *call)
{
  const char *text = drawn_asked(call)->text;
  g_autofree char *given = g_utf8_make_valid(call_text(call, 1), -1);
  g_autofree char *words = g_utf8_casefold(given, -1);
  g_autofree char *said = g_utf8_casefold(text ? text : "", -1);
  return (Value){.whole = text && strstr(said, words)};
}

static Value sounds_made(NativeCall *call)
{
  return (Value){.whole = game_state(((const Host *)call_host(call))->state)->sound_count};
}

static Value hold_key(NativeCall *call)
{
  const Host *host = call_host(call);
  KeySet key = KEY_BIT(key_asked(call));
  if (host->tick) {
    GameState *state = (GameState *)host->tick->state->bytes;
    state->wished = call_argument(call, 1).whole ? state->wished | key : state->wished & ~key;
  }
  return (Value){0};
}

const Native seeing_natives[] = {
  {.name = "drawn_background", .call = drawn_background},
  {.name = "drawn_count", .call = drawn_count},
  {.name = "drawn_kind", .call = drawn_kind},
  {.name = "drawn_colour", .call = drawn_colour},
  {.name = "drawn_x", .call = drawn_x},
  {.name = "drawn_y", .call = drawn_y},
  {.name = "drawn_width", .call = drawn_width},
  {.name = "drawn_height", .call = drawn_height},
  {.name = "drawn_number_count", .call = drawn_number_count},
  {.name = "drawn_number", .call = drawn_number},
  {.name = "drawn_says", .call = drawn_says},
  {.name = "sounds_made", .call = sounds_made},
  {.name = "hold_key", .call = hold_key},
  {0},
};
