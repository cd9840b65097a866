/* The three computers one above another, to compare how they run. */
#include "i18n/i18n.h"
#include "scenes/race/view/parts.h"

enum {
  LANE_HEIGHT = 115,
  HEADING_HEIGHT = 66, /* above the lane's floor */
  MARGIN = 16,
};

typedef struct {
  const Computer *computer;
  double floor_y;
} Lane;

static void write_heading(Canvas *canvas, Lane lane, Ink ink, const char *text)
{
  canvas_text(canvas, (Point){RACE_WIDTH - MARGIN, lane.floor_y - HEADING_HEIGHT},
              (Lettering){.ink = ink, .anchor = ANCHOR_RIGHT}, "%s", text);
}

static void draw_outline(Canvas *canvas, Lane lane, double x, Pen pen)
{
  double r = lane.computer->player.radius;
  canvas_box(canvas, (Box){x - r, lane.floor_y - 2 * r, 2 * r, 2 * r}, pen);
}

static void note_frames(Canvas *canvas, Lane lane)
{
  g_autofree char *text = g_strdup_printf("dt = %s s", number_rounded(lane.computer->dt, 3).text);
  if (lane.computer->frames > 0)
    write_heading(canvas, lane, INK_Y, text);
}

/* The bar is full when the savings pay for an update. */
static void note_savings(Canvas *canvas, Lane lane)
{
  const Computer *computer = lane.computer;
  Box bar = {RACE_WIDTH - MARGIN - 120, lane.floor_y - HEADING_HEIGHT - 7, 120, 14};
  canvas_text(canvas, (Point){bar.x - 10, lane.floor_y - HEADING_HEIGHT},
              (Lettering){.ink = INK_GOLD, .anchor = ANCHOR_RIGHT}, "%s", _("saved up"));
  canvas_box(canvas, bar, (Pen){.ink = INK_GOLD, .width = 1});
  bar.width *= clamp(computer->saved / computer->dt, 0, 1);
  canvas_box(canvas, bar, (Pen){.ink = INK_GOLD});
}

static void note_pace(Canvas *canvas, const Moment *moment, Lane lane)
{
  const Computer *computer = lane.computer;
  Words left = number_rounded(computer->left_pace, 0);
  Words right = number_rounded(computer->right_pace, 0);
  g_autofree char *text = computer->left_pace != 0
                            ? g_strdup_printf("← %s px/s    %s px/s →", left.text, right.text)
                            : g_strdup_printf("%s px/s →", right.text);
  draw_outline(canvas, lane, computer->ideal_x, (Pen){.ink = INK_TEXT, .width = 1});
  if (computer->frames > 0)
    write_heading(canvas, lane, look_ink(moment->look), text);
}

static void note_leap(Canvas *canvas, const Moment *moment, Lane lane)
{
  const Computer *computer = lane.computer;
  Point from = {computer->leap_from, lane.floor_y - computer->player.radius};
  Point to = {from.x + computer->leap, from.y};
  g_autofree char *text =
    g_strdup_printf(_("Longest move: %s px"), number_rounded(fabs(computer->leap), 0).text);
  write_heading(canvas, lane, look_ink(moment->look), text);
  if (!(fabs(computer->leap) > 2 * computer->player.radius))
    return;
  draw_outline(canvas, lane, from.x, look_line(moment->look));
  draw_outline(canvas, lane, to.x, look_line(moment->look));
  mark_arrow(canvas, from, to, (Pen){.ink = INK_TEXT});
}

static void draw_lane(Canvas *canvas, const Moment *moment, Lane lane)
{
  const Race *game = &race_of(moment)->game;
  canvas_box(canvas, (Box){0, lane.floor_y, RACE_WIDTH, 6}, (Pen){.ink = INK_WALL});
  race_name_computer(canvas, lane.computer, (Point){MARGIN, lane.floor_y - HEADING_HEIGHT},
                     ANCHOR_LEFT);
  if (moment->machine->rules[RACE_WALL])
    canvas_box(canvas, (Box){game->wall.x, lane.floor_y - 46, game->wall.thickness, 46},
               (Pen){.ink = INK_WALL});
  if (moment->machine->rules[RACE_RUN])
    race_draw_player(canvas, &lane.computer->player, (Point){0, lane.floor_y - game->ground},
                     (Pen){.ink = look_ink(moment->look)});

  if (moment_shows(moment, RACE_AID_PACE))
    note_pace(canvas, moment, lane);
  if (moment_shows(moment, RACE_AID_LEAP))
    note_leap(canvas, moment, lane);
  if (moment_shows(moment, RACE_AID_SAVINGS))
    note_savings(canvas, lane);
  if (moment_shows(moment, RACE_AID_FRAMES))
    note_frames(canvas, lane);
  if (moment_shows(moment, RACE_AID_FRAMES) || moment_shows(moment, RACE_AID_SAVINGS))
    race_draw_strip(canvas, moment, lane.computer, lane.floor_y);
}

void race_draw_lanes(Canvas *canvas, const Moment *moment)
{
  const RaceState *race = race_of(moment);
  for (int i = 0; i < COMPUTER_COUNT; i++) {
    Lane lane = {&race->computers[i], race->game.ground + (i - MEDIUM) * LANE_HEIGHT};
    draw_lane(canvas, moment, lane);
    canvas_next_layer(canvas);
  }
}
