#include "engine/event.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(Event) == 16);
G_STATIC_ASSERT(sizeof(Keys) == KEY_COUNT * sizeof(bool));

static gint32 to_thousandths(double pixels)
{
  return (gint32)round(clamp(pixels, -1e6, 1e6) * 1000);
}

Event event_key(int tick, EventKind kind, Key key)
{
  return (Event){.tick = tick, .kind = kind, .subject = key};
}

Event event_pointer(int tick, Point pointer)
{
  return (Event){.tick = tick,
                 .kind = EVENT_POINTER,
                 .thousandths = {to_thousandths(pointer.x), to_thousandths(pointer.y)}};
}

Event event_value(int tick, EventKind kind, int quantity, double value)
{
  return (Event){.tick = tick, .kind = kind, .subject = (guint16)quantity, .value = value};
}

Point event_point(const Event *event)
{
  return (Point){event->thousandths[0] / 1000.0, event->thousandths[1] / 1000.0};
}

bool event_changes_value(const Event *event)
{
  return event->kind == EVENT_SET || event->kind == EVENT_PUT;
}

Key key_of_character(int character)
{
  static const char others[] = "abcdefghijklmnoqrtuvxyz0123456789";
  int lower = character > 0 && character < 128 ? g_ascii_tolower((char)character) : '?';
  if (lower == 'p' || lower == 'w' || lower == 's')
    return lower == 'p' ? KEY_P : lower == 'w' ? KEY_W : KEY_S;
  const char *found = strchr(others, lower);
  return found ? KEY_FIRST_OTHER_LETTER + (Key)(found - others) : KEY_COUNT;
}

KeySet keys_as_set(const Keys *keys)
{
  KeySet set = 0;
  for (Key key = 0; key < KEY_COUNT; key++)
    set |= keys_have(keys, key) ? KEY_BIT(key) : 0;
  return set;
}

bool keys_have(const Keys *keys, Key key)
{
  return ((const bool *)keys)[key];
}

void keys_put(Keys *keys, Key key, bool down)
{
  ((bool *)keys)[key] = down;
}

void input_apply(Input *input, const Event *event)
{
  switch (event->kind) {
  case EVENT_PRESS:
    if (!keys_have(&input->held, event->subject))
      keys_put(&input->pressed, event->subject, true);
    keys_put(&input->held, event->subject, true);
    break;
  case EVENT_RELEASE:
    keys_put(&input->held, event->subject, false);
    break;
  case EVENT_POINTER:
    input->pointer = event_point(event);
    input->pointer_moved = true;
    break;
  case EVENT_BLUR:
    input->held = (Keys){0};
    break;
  default:
    break;
  }
}

GArray *events_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(Event));
}

guint events_first_after(const GArray *events, int tick)
{
  guint low = 0;
  guint high = events->len;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (g_array_index(events, Event, middle).tick <= tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool replaces(const Event *later, const Event *earlier)
{
  return later->kind == earlier->kind && later->subject == earlier->subject &&
         (later->kind == EVENT_POINTER || event_changes_value(later));
}

void events_add(GArray *events, Event event)
{
  guint place = events_first_after(events, event.tick);
  for (guint i = events_first_after(events, event.tick - 1); i < place; i++) {
    if (replaces(&event, &g_array_index(events, Event, i))) {
      g_array_remove_index(events, i);
      place--;
      break;
    }
  }
  g_array_insert_val(events, place, event);
}
