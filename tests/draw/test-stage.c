#include "draw/plot.h"
#include "play/track.h"
#include "support/play.h"

#include <math.h>
#include <string.h>

static const Box WINDOW = {0, 0, 700, 480};

static Canvas *drawn(const Track *track, double device_scale)
{
  Canvas *canvas = canvas_new();
  canvas_clear(canvas, (Medium){.device_scale = device_scale, .text_size = 14});
  State blend;
  Stage stage = track_stage(track, 1, &blend);
  stage_draw(canvas, &stage, WINDOW);
  return canvas;
}

static bool has_text(const Canvas *canvas, const char *part)
{
  const GArray *shapes = canvas_shapes(canvas);
  for (guint i = 0; i < shapes->len; i++) {
    const Shape *shape = &g_array_index(shapes, Shape, i);
    if (shape->kind == SHAPE_TEXT && strstr(pango_layout_get_text(shape->text.layout), part))
      return true;
  }
  return false;
}

static void boxes_land_on_whole_dots_at_any_scale_factor(void)
{
  g_autoptr(Track) track = track_new(step_piece(course_step("bricks/double")), VERSION_BUGGY, NULL);
  g_assert_true(track_go(track, 40, NULL));
  for (int quarters = 4; quarters <= 12; quarters++) {
    double scale = quarters / 4.0;
    g_autoptr(Canvas) canvas = drawn(track, scale);
    const GArray *shapes = canvas_shapes(canvas);
    g_assert_cmpuint(shapes->len, >, 20);
    for (guint i = 0; i < shapes->len; i++) {
      const Shape *shape = &g_array_index(shapes, Shape, i);
      if (!shape_is_plain_box(shape))
        continue;
      Box box = shape->bounds;
      assert_near(box.x * scale, round(box.x * scale));
      assert_near(box.height * scale, round(box.height * scale));
    }
  }
}

/* Even where the stage does not start on a whole dot, as in a page that has been scrolled. */
static void nothing_shows_through_the_stage_at_125_or_150_percent(void)
{
  g_autoptr(Track) track = track_new(step_piece(course_step("bounce/move")), VERSION_FIXED, NULL);
  for (int quarters = 5; quarters <= 6; quarters++) {
    double scale = quarters / 4.0;
    g_autoptr(Canvas) canvas = drawn(track, scale);
    int width = (int)(WINDOW.width * scale);
    int height = (int)(WINDOW.height * scale);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, 0.5, 0.5);
    cairo_scale(cr, scale, scale);
    canvas_paint(canvas, cr);
    cairo_destroy(cr);

    const guint32 *dots = (const guint32 *)cairo_image_surface_get_data(image);
    for (int y = 1; y < height; y++)
      for (int x = 1; x < width; x++)
        g_assert_cmpuint(dots[y * width + x] >> 24, ==, 255);
    cairo_surface_destroy(image);
  }
}

static void a_lost_ball_is_pointed_at_however_far_it_went(void)
{
  g_autoptr(Track) track = track_new(step_piece(course_step("bounce/move")), VERSION_FIXED, NULL);
  g_assert_true(track_go(track, 200, NULL));
  g_autoptr(Canvas) far = drawn(track, 1);
  g_assert_true(has_text(far, "off the screen, at (1275, 1200)"));

  const Scene *scene = track->piece.machine.scene;
  state_put(&track->now, scene,
            (Setting){.quantity = scene_find_quantity(scene, "ball.x", NULL), .value = NAN});
  g_autoptr(Canvas) nowhere = drawn(track, 1);
  g_assert_true(has_text(nowhere, "no longer a number"));
}

static void a_plot_has_round_limits_a_unit_and_a_cursor_to_click(void)
{
  const Step *step = course_step("angles/reflect");
  g_autoptr(Track) track = track_new(step_piece(step), VERSION_FIXED, NULL);
  g_assert_true(track_go(track, 40, NULL));
  Plot plot = {.quantity = scene_quantity(step->machine.scene, track->columns[FIRST_PLOT_COLUMN]),
               .column = FIRST_PLOT_COLUMN,
               .lines = {{.behind = track_behind(track)}},
               .line_count = 1,
               .cursor = 40,
               .last_tick = 40,
               .span = 120};
  g_autoptr(Canvas) canvas = canvas_new();
  canvas_clear(canvas, (Medium){.device_scale = 1, .text_size = 14});
  Box inside = plot_draw(canvas, &plot, WINDOW);
  g_assert_true(has_text(canvas, "degrees") && has_text(canvas, "180") && has_text(canvas, "120"));
  g_assert_cmpint(plot_tick_at(&plot, inside, inside.x + inside.width / 4), ==, 30);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(boxes_land_on_whole_dots_at_any_scale_factor);
  TEST(nothing_shows_through_the_stage_at_125_or_150_percent);
  TEST(a_lost_ball_is_pointed_at_however_far_it_went);
  TEST(a_plot_has_round_limits_a_unit_and_a_cursor_to_click);
  return g_test_run();
}
