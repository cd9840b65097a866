/* The game of coins and barrels, on the middle computer. */
#include "i18n/i18n.h"
#include "scenes/race/view/parts.h"

/* One that is about to roll in is announced by an arrow at that side. */
static void draw_barrel(Canvas *canvas, Barrel barrel, double ground)
{
  Point centre = {barrel.x, ground - BARREL_RADIUS};
  double way = copysign(1, barrel.vx);
  double entrance = way > 0 ? 0 : RACE_WIDTH;
  double seconds_away = (entrance - way * BARREL_RADIUS - barrel.x) / barrel.vx;
  if (seconds_away > 0) {
    if (seconds_away < 0.7)
      mark_arrow(canvas, (Point){entrance + way * 4, centre.y},
                 (Point){entrance + way * 28, centre.y}, (Pen){.ink = INK_BAD, .width = 3});
    return;
  }

  double turned = barrel.x / BARREL_RADIUS;
  canvas_circle(canvas, centre, BARREL_RADIUS, (Pen){.ink = INK_BAD});
  canvas_line(canvas, point_toward(centre, turned, BARREL_RADIUS - 4),
              point_toward(centre, turned, 4 - BARREL_RADIUS),
              (Pen){.ink = INK_BACKGROUND, .width = 3});
}

static void draw_scores(Canvas *canvas, const RaceState *race)
{
  const Race *game = &race->game;
  double y = (game->ground + 6 + RACE_HEIGHT) / 2;
  race_name_computer(canvas, &race->computers[MEDIUM], (Point){16, y}, ANCHOR_LEFT);
  canvas_text(canvas, (Point){RACE_WIDTH / 2.0, y}, (Lettering){.ink = INK_GOLD, .bold = true},
              _("Points: %d"), game->score);
  canvas_text(canvas, (Point){RACE_WIDTH - 16, y},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_RIGHT}, _("Best: %d"),
              race->best_score);
  for (int i = 0; i < MIN(game->lives, 5); i++)
    canvas_text(canvas, (Point){RACE_WIDTH - 26 - 28 * i, 26},
                (Lettering){.ink = INK_BAD, .height = 26}, "%s", "♥");
}

static void draw_ending(Canvas *canvas, const Race *game)
{
  canvas_text(canvas, (Point){RACE_WIDTH / 2.0, 100},
              (Lettering){.ink = INK_TEXT, .size = 1.6, .bold = true, .label = true}, "%s",
              _("Game over"));
  if (game->safe_time <= 0)
    canvas_text(canvas, (Point){RACE_WIDTH / 2.0, 150}, (Lettering){.ink = INK_TEXT, .label = true},
                "%s", _("Press space to play again"));
}

void race_draw_game(Canvas *canvas, const Moment *moment)
{
  const RaceState *race = race_of(moment);
  const Race *game = &race->game;

  race_draw_player(canvas, &game->player, (Point){0},
                   (Pen){.ink = look_ink(moment->look), .fade = game->safe_time > 0 ? 0.6 : 0});
  if (!moment->machine->rules[RACE_COIN])
    return;
  canvas_circle(canvas, game->coin, COIN_RADIUS, (Pen){.ink = INK_GOLD});
  canvas_circle(canvas, game->coin, COIN_RADIUS - 4, (Pen){.ink = INK_BACKGROUND, .width = 1.5});
  draw_scores(canvas, race);
  canvas_next_layer(canvas);
  for (int i = 0; i < BARREL_COUNT; i++)
    if (game->barrels[i].vx != 0)
      draw_barrel(canvas, game->barrels[i], game->ground);
  canvas_next_layer(canvas);
  if (game->lives <= 0)
    draw_ending(canvas, game);
}
