#include "scenes/walker/view/panel.h"

#include "i18n/i18n.h"

enum {
  KEY_SIDE = 30,
  KEY_PITCH = 33,
  ROWS_LEFT = 204,
  ROW_HEIGHT = 22,
  BEAT_WIDTH = 3,
  ERASED_BEATS = 8, /* the gap between the newest tick and the oldest */
};

/* The middle of each row. */
enum {
  LIST_ROW = 300,
  EVENT_ROW = 334,
  MOVE_ROW = 361,
  PAUSE_ROW = 385,
};

static void draw_symbol(Canvas *canvas, int key, Point centre, double side, Ink ink)
{
  static const double angles[] = {[LEFT] = -PI / 2, [RIGHT] = PI / 2, [UP] = 0, [DOWN] = PI};
  if (key < LEFT || key > DOWN) {
    const char *symbol = key == P ? "P" : key == SPACE ? "␣" : "?";
    canvas_text(canvas, centre, (Lettering){.ink = ink, .height = side * 0.7, .bold = true}, "%s",
                symbol);
    return;
  }
  Point corners[] = {point_toward(centre, angles[key], side * 0.3),
                     point_toward(centre, angles[key] + 2.4, side * 0.3),
                     point_toward(centre, angles[key] - 2.4, side * 0.3)};
  canvas_path(canvas, corners, 3, (Pen){.ink = ink});
}

/* A key is filled while it is down, and hollow while it is up. */
static void draw_key(Canvas *canvas, int key, Point centre, double side, Ink ink, bool down)
{
  canvas_box(canvas, square_around(centre, side), (Pen){.ink = ink});
  if (!down)
    canvas_box(canvas, square_around(centre, side - canvas_pixels(canvas, 2)),
               (Pen){.ink = INK_OUTSIDE});
  draw_symbol(canvas, key, centre, side, down ? INK_OUTSIDE : ink);
}

static void draw_keyboard(Canvas *canvas, const Moment *moment)
{
  static const Point cells[] = {
    [LEFT] = {0, 1}, [RIGHT] = {2, 1}, [UP] = {1, 0}, [DOWN] = {1, 1}, [P] = {0, 0}};
  KeySet keys = machine_controls(moment->machine).keys & ~KEY_BIT(KEY_SPACE);

  canvas_text(canvas, (Point){25 + KEY_PITCH, LIST_ROW},
              (Lettering){.ink = INK_MUTED, .height = 17}, "%s", _("fingers"));
  for (int key = LEFT; key <= P; key++) {
    bool down = walker_key_is_down(walker_of(moment), key);
    Point centre = {25 + cells[key].x * KEY_PITCH, 338 + cells[key].y * KEY_PITCH};
    if (keys & KEY_BIT(key))
      draw_key(canvas, key, centre, KEY_SIDE, down ? INK_TEXT : INK_MUTED, down);
  }
}

static void name_row(Canvas *canvas, double row, const char *name, bool is_code)
{
  Lettering lettering = {
    .ink = INK_MUTED, .anchor = ANCHOR_RIGHT, .height = 17, .monospace = is_code};
  canvas_text(canvas, (Point){ROWS_LEFT - 14, row}, lettering, "%s", name);
}

static void draw_list(Canvas *canvas, const Moment *moment)
{
  const WalkerState *state = walker_of(moment);
  const KeyList *held = &state->game.held;
  name_row(canvas, LIST_ROW, "held", true);
  for (int place = 0; place < LIST_ROOM; place++) {
    Point centre = {ROWS_LEFT + KEY_SIDE / 2.0 + place * KEY_PITCH, LIST_ROW};
    if (place < held->count) {
      draw_key(canvas, held->keys[place], centre, KEY_SIDE, look_ink(moment->look), true);
    } else {
      canvas_box(canvas, square_around(centre, KEY_SIDE), (Pen){.ink = INK_GRID});
      canvas_text(canvas, centre, (Lettering){.ink = INK_MUTED, .fade = 0.4, .height = 15}, "%d",
                  place);
    }
  }
}

static bool is_erased(const Strip *strip, unsigned column)
{
  return (column + STRIP_BEATS - strip->next % STRIP_BEATS) % STRIP_BEATS < ERASED_BEATS;
}

typedef struct {
  Ink ink;
  double height;
} Bar;

static Bar bar_for(const Moment *moment, int row, unsigned column)
{
  const Strip *strip = &walker_of(moment)->strip;
  Beat beat = is_erased(strip, column) ? (Beat){0} : strip->beats[column];
  if (row == EVENT_ROW && beat.news == NEWS_REPEAT)
    return (Bar){INK_TEXT, 16};
  if (row == EVENT_ROW && beat.key_down)
    return (Bar){INK_WALL, 4};
  if (row == MOVE_ROW && beat.moved)
    return (Bar){look_ink(moment->look), 16};
  return row == PAUSE_ROW && beat.paused ? (Bar){INK_ANGLE, 16} : (Bar){INK_GRID, 4};
}

/* Ticks that look the same share one box. */
static void draw_row(Canvas *canvas, const Moment *moment, int row, const char *name, bool is_code)
{
  name_row(canvas, row, name, is_code);
  canvas_box(canvas, (Box){ROWS_LEFT, row - ROW_HEIGHT / 2.0, STRIP_BEATS * BEAT_WIDTH, ROW_HEIGHT},
             (Pen){.ink = INK_BACKGROUND});
  for (unsigned first = 0, end = 1; first < STRIP_BEATS; first = end++) {
    Bar bar = bar_for(moment, row, first);
    while (end < STRIP_BEATS && bar_for(moment, row, end).ink == bar.ink)
      end++;
    canvas_box(canvas,
               (Box){ROWS_LEFT + first * BEAT_WIDTH, row - bar.height / 2,
                     (end - first) * BEAT_WIDTH, bar.height},
               (Pen){.ink = bar.ink});
  }
  canvas_next_layer(canvas);
}

static void draw_bars(Canvas *canvas, const Moment *moment)
{
  draw_row(canvas, moment, EVENT_ROW, _("events"), false);
  draw_row(canvas, moment, MOVE_ROW, _("moves"), false);
  if (moment->machine->rules[WALKER_TOGGLE_PAUSE])
    draw_row(canvas, moment, PAUSE_ROW, "paused", true);
}

static void draw_events(Canvas *canvas, const Strip *strip)
{
  for (unsigned column = 0; column < STRIP_BEATS; column++) {
    Beat beat = is_erased(strip, column) ? (Beat){0} : strip->beats[column];
    Point centre = {ROWS_LEFT + (column + 0.5) * BEAT_WIDTH, EVENT_ROW};
    if (beat.news == NEWS_PRESS || beat.news == NEWS_RELEASE)
      draw_key(canvas, beat.key, centre, 19, INK_TEXT, beat.news == NEWS_PRESS);
    if (beat.news == NEWS_BLUR)
      mark_cross(canvas, centre, 11, (Pen){.ink = INK_BAD, .width = 3});
  }
}

void walker_draw_panel(Canvas *canvas, const Moment *moment)
{
  Box panel = {0, PANEL_TOP, WALKER_WIDTH, WALKER_HEIGHT - PANEL_TOP};
  canvas_box(canvas, panel, (Pen){.ink = INK_OUTSIDE});
  canvas_box(canvas, (Box){0, PANEL_TOP, WALKER_WIDTH, canvas_pixels(canvas, 1)},
             (Pen){.ink = INK_WALL});
  draw_bars(canvas, moment);
  draw_keyboard(canvas, moment);
  canvas_next_layer(canvas);
  if (moment_shows(moment, WALKER_AID_LIST))
    draw_list(canvas, moment);
  canvas_next_layer(canvas);
  draw_events(canvas, &walker_of(moment)->strip);
}
