/* How long a whole frame takes to draw from nothing, two stages side by side at the window's size.
 * The window does less, since it repaints only what changed. */
#include "play/track.h"
#include "support/play.h"

enum {
  WIDTH = 676,
  HEIGHT = 330,
  FRAMES = 60,
};

static double milliseconds_a_frame(const Step *step, const Variation *variation)
{
  g_autoptr(Track) buggy = track_new(step_piece(step), VERSION_BUGGY, variation);
  g_autoptr(Track) fixed = track_new(step_piece(step), VERSION_FIXED, variation);
  Track *tracks[] = {buggy, fixed};
  g_autoptr(Canvas) canvas = canvas_new();
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(image);
  for (int side = 0; side < 2; side++)
    if (!track_go(tracks[side], 50, NULL) || !track_study(tracks[side], NULL))
      g_error("%s does not run", step->id);

  gint64 start = 0;
  /* The first frame loads the fonts, and is not counted. */
  for (int frame = 0; frame <= FRAMES; frame++) {
    start = frame == 1 ? g_get_monotonic_time() : start;
    canvas_clear(canvas, (Medium){.device_scale = 1, .text_size = 14});
    for (int side = 0; side < 2; side++) {
      State blend;
      track_go(tracks[side], 50 + frame, NULL);
      Stage stage = track_stage(tracks[side], 0.5, &blend);
      stage_draw(canvas, &stage, (Box){side * WIDTH / 2.0, 0, WIDTH / 2.0, HEIGHT});
    }
    canvas_paint(canvas, cr);
  }
  cairo_destroy(cr);
  cairo_surface_destroy(image);
  return (double)(g_get_monotonic_time() - start) / 1000 / FRAMES;
}

static void report_slowest_of_lesson(const Step *last)
{
  if (last->index < lesson_step_count(last->lesson) - 1)
    return;
  const Step *slowest = last;
  double most = 0;
  for (int i = 0; i <= last->index; i++) {
    double time = milliseconds_a_frame(lesson_step(last->lesson, i), NULL);
    slowest = time > most ? lesson_step(last->lesson, i) : slowest;
    most = fmax(most, time);
  }
  g_print("%12s/%-12s %6.2f ms\n", last->lesson->id, slowest->id, most);
}

int main(void)
{
  for_each_step(report_slowest_of_lesson);

  const Step *snake = course_step("snake/play");
  Variation longest = {.seed = 1, .settings = g_array_new(FALSE, FALSE, sizeof(Setting))};
  Setting length = {.quantity = scene_find_quantity(snake->lesson->scene, "snake.length", NULL),
                    .value = 239};
  g_array_append_val(longest.settings, length);
  g_print("%25s %6.2f ms\n", "the longest snake", milliseconds_a_frame(snake, &longest));
  variation_clear(&longest);
  return 0;
}
