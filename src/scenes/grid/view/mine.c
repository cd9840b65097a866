/* What the miner needs to know: digs left, the detector, what things are worth, and what next. */
#include "i18n/i18n.h"
#include "scenes/grid/view/panel.h"

enum {
  FEW_DIGS = 10,
  DETECTOR_RANGE = 15,
  LINE = 25,
};

static const Lettering PLAIN = {.anchor = ANCHOR_LEFT};

static void draw_bar(Canvas *canvas, double y, double share, Ink ink)
{
  Box bar = {GRID_MAP_LEFT, y, PANEL_WIDTH, 12};
  canvas_box(canvas, bar, (Pen){.ink = INK_GRID});
  bar.width *= clamp(share, 0, 1);
  canvas_box(canvas, bar, (Pen){.ink = ink});
}

static void draw_gauges(Canvas *canvas, const GridState *grid)
{
  const Grid *game = &grid->game;
  canvas_text(canvas, (Point){GRID_MAP_LEFT, 76}, PLAIN, _("Digs left: %d"), game->digs);
  draw_bar(canvas, 90, game->digs / fmax(grid->mine.first_digs, 1),
           game->digs <= FEW_DIGS ? INK_BAD : INK_GOOD);

  if (grid->seen.gems > 0) {
    canvas_text(canvas, (Point){GRID_MAP_LEFT, 126}, PLAIN, _("Steps to a gem: %s"),
                number_rounded(game->gem_distance, 0).text);
    draw_bar(canvas, 140, 1 - (game->gem_distance - 1.0) / DETECTOR_RANGE, INK_ANGLE);
  }
  canvas_next_layer(canvas);
  canvas_text(canvas, (Point){GRID_MAP_LEFT, 176}, PLAIN, _("Mine %d · gems left: %d"),
              grid->mine.depth, grid->seen.gems);
  if (grid->mine.best > 0)
    canvas_text(canvas, (Point){GRID_MAP_LEFT, 176 + LINE}, PLAIN, _("Best score: %d"),
                grid->mine.best);
  canvas_next_layer(canvas);
}

static void draw_key(Canvas *canvas, const Grid *game)
{
  const struct {
    char character;
    const char *name;
    int worth;
  } things[] = {
    {'$', _("gold"), game->worth.gold},
    {'*', _("gem"), game->worth.gem},
    {'!', _("trap"), game->worth.trap},
  };
  Lettering lettering = {.ink = INK_MUTED, .anchor = ANCHOR_LEFT};
  for (int i = 0; i < (int)G_N_ELEMENTS(things); i++) {
    double y = 290 + i * LINE;
    panel_draw_character(canvas, (Point){GRID_MAP_LEFT + 10, y}, things[i].character);
    canvas_text(canvas, (Point){GRID_MAP_LEFT + 30, y}, lettering, "%s: %s%s", things[i].name,
                things[i].worth > 0 ? "+" : "", number_rounded(things[i].worth, 0).text);
  }
}

void grid_note_mine(Canvas *canvas, const Moment *moment)
{
  const GridState *grid = grid_of(moment);
  const Grid *game = &grid->game;
  if (!moment_shows(moment, GRID_AID_MAP)) {
    draw_key(canvas, game);
    draw_gauges(canvas, grid);
  } else {
    canvas_text(canvas, (Point){GRID_MAP_LEFT, 372}, PLAIN, _("Digs left: %d"), game->digs);
  }

  Point place = {GRID_MAP_LEFT, 243};
  Lettering news = {.ink = INK_GOLD, .anchor = ANCHOR_LEFT, .bold = true, .label = true};
  if (grid_out_of_digs(moment->machine, game))
    canvas_text(canvas, place, news, "%s", _("No digs left!\nSpace: play again"));
  else if (grid->seen.gems == 0)
    canvas_text(canvas, place, news, "%s", _("You have every gem!\nSpace: go deeper"));
}
