/* How long the window's bitmap takes to paint from nothing, on a stage twice its own size, when a
 * game draws as many things as it may. game/view/outlines.c keeps that to a blink. */
#include "game/played.h"
#include "game/view/outlines.h"
#include "game/view/view.h"

#include <time.h>

static const struct {
  const char *name, *statements;
} loads[] = {
  {"small rectangles", "rectangle(x, y, 8, 8);"},
  {"small circles", "circle(x, y, 3);"},
  {"small sprites", "sprite(flag, x, y);"},
  {"short lines", "line(x, y, x + 9, y + 5);"},
  {"huge rectangles", "rectangle(-x, -y, 2000, 2000);"},
  {"huge translucent rectangles", "opacity(0.1); rectangle(-x, -y, 2000, 2000);"},
  {"huge translucent circles", "opacity(0.1); circle(x, y, 350);"},
  {"huge translucent triangles", "opacity(0.1); triangle(x, 0, 640, y, 0, 400);"},
  {"huge rings", "thickness(30); ring(x, y, 250);"},
  {"long lines", "line(x, 0, 640 - x, 400);"},
  {"huge sprites", "sprite_size(100); sprite(flag, x, y);"},
  {"turned sprites", "sprite_turn(i); sprite(flag, x, y);"},
  {"huge turned translucent sprites",
   "opacity(0.5); sprite_size(100); sprite_turn(i); sprite(flag, x, y);"},
  {"sprites of every size and colour", "colour(i); sprite_size(1 + i % 29); sprite(flag, x, y);"},
  {"different texts", "text(x, y, \"%d\", i);"},
  {"texts of every size", "text_size(5 + i % 790 / 2.0); text(x, y, \"Año %d\", i);"},
};

static void report(const char *name, const char *statements)
{
  g_autofree char *source =
    g_strdup_printf("Picture flag = {\"RB#.\", \"G.#.\", \"..##\", \"Y..Y\"};\n"
                    "void draw(void) { for (int i = 0; i < %d; i++) {\n"
                    "  double x = i * 37 %% 640, y = i * 53 %% 397; %s } }",
                    MAX_DRAWN, statements);
  g_autoptr(GameAlone) game = game_with(source, "");
  g_autoptr(Run) run = game_alone_run(game);
  g_autoptr(Frame) frame = frame_new();
  State state;
  g_assert_true(run_seek(run, 0, &state, NULL));
  g_assert_true(game_draw(&game->machine, &state, 0, frame, NULL));

  g_autoptr(Canvas) canvas = canvas_new();
  cairo_region_t *changed = cairo_region_create();
  clock_t start = clock();
  canvas_clear(canvas, (Medium){.device_scale = 2, .text_size = 14});
  game_draw_still(canvas, &game->machine, &state, (Box){0, 0, GAME_WIDTH, GAME_HEIGHT});
  Painting *painting = g_array_index(canvas_shapes(canvas), Shape, 0).painting.of;
  painting->kind->update(painting, changed);
  g_print("| %s | %u | %.0f |\n", name, frame_affordable(frame),
          (double)(clock() - start) * 1000 / CLOCKS_PER_SEC);
  cairo_region_destroy(changed);
}

int main(void)
{
  g_print("| 20,000 of | painted | ms |\n|---|--:|--:|\n");
  for (size_t i = 0; i < G_N_ELEMENTS(loads); i++)
    report(loads[i].name, loads[i].statements);
  return 0;
}
