/* The three computers side by side, to compare how they jump. */
#include "i18n/i18n.h"
#include "scenes/race/view/parts.h"

enum {
  COLUMN_WIDTH = 175,
};

/* A bar as tall as the jump, solid where it goes past the true height. */
static void note_peak(Canvas *canvas, const Moment *moment, const Computer *computer, double x)
{
  const Race *game = &race_of(moment)->game;
  Ink ink = look_ink(moment->look);
  double top = game->ground - computer->peak;
  double excess = computer->peak - race_true_peak(game);

  canvas_box(canvas, (Box){x - 45, top, 90, computer->peak}, (Pen){.ink = ink, .fade = 0.85});
  if (excess > 0)
    canvas_box(canvas, (Box){x - 45, top, 90, excess}, (Pen){.ink = ink, .fade = 0.3});
  if (computer_has_peaked(computer))
    canvas_text(canvas, (Point){x, top - 2 * computer->player.radius - 6},
                (Lettering){.ink = ink, .anchor = ANCHOR_BOTTOM, .bold = true, .label = true},
                "%s px", number_rounded(computer->peak, 2).text);
}

void race_draw_columns(Canvas *canvas, const Moment *moment)
{
  const RaceState *race = race_of(moment);
  const Race *game = &race->game;
  double true_peak = race_true_peak(game);

  canvas_box(canvas, (Box){0, game->ground - true_peak, RACE_WIDTH, canvas_pixels(canvas, 1)},
             (Pen){.ink = INK_GOLD});
  mark_readout(canvas, 0, INK_GOLD, _("A real jump: %s px"), number_rounded(true_peak, 2).text);
  for (int i = 0; i < COMPUTER_COUNT; i++) {
    const Computer *computer = &race->computers[i];
    Point shift = {(i - MEDIUM) * COLUMN_WIDTH, 0};
    double x = computer->player.x + shift.x;
    race_name_computer(canvas, computer, (Point){x, game->ground + 14}, ANCHOR_TOP);
    note_peak(canvas, moment, computer, x);
    canvas_next_layer(canvas);
    race_draw_player(canvas, &computer->player, shift, (Pen){.ink = look_ink(moment->look)});
  }
}
