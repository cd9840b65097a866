/* Whatever a rule leaves in the game, every step can still be ticked, studied and drawn.
 * It proves most under the sanitizers. */
#include "edited.h"
#include "sandbox/scene-facts.h"
#include "tutor/picture.h"

#include <math.h>

enum {
  STATES_FOR_A_STEP = 8,
  TICKS_FROM_EACH = 20,
};

/* Eight bytes that are awkward as a double, or as two ints. */
static void write_wild_word(unsigned char *place, Random *random)
{
  static const double doubles[] = {NAN, INFINITY, -INFINITY, 1e308, -1e308, 3e9, -1e6, 1e-320, 0};
  static const int ints[] = {G_MAXINT, G_MININT, -1, 0, 1000, 1 << 30};
  if (random_chance(random, 0.5)) {
    memcpy(place, &doubles[random_below(random, G_N_ELEMENTS(doubles))], sizeof(double));
    return;
  }
  memcpy(place, &ints[random_below(random, G_N_ELEMENTS(ints))], sizeof(int));
  memcpy(place + sizeof(int), &ints[random_below(random, G_N_ELEMENTS(ints))], sizeof(int));
}

/* Spoils what a rule could, and mends it as the sandbox would. */
static void go_wild(State *state, const Scene *scene, double share, Random *random)
{
  State before = *state;
  for (size_t offset = 0; offset < scene->layout.game_size; offset += sizeof(double))
    if (random_chance(random, share))
      write_wild_word(state->bytes + offset, random);

  memcpy(state->bytes + scene->layout.input, state_input(&before, scene), sizeof(Input));
  for (int i = 0; i < scene->quantities->count; i++)
    if (scene_quantity(scene, i)->kind == PARAMETER)
      quantity_write(scene_quantity(scene, i), state->bytes, state_get(&before, scene, i));
  g_autoptr(GArray) bools = scene_bools(scene);
  scene_mend(scene, bools, state->bytes);
}

static void draw(Track *track)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 110, 80);
  cairo_t *cr = cairo_create(surface);
  picture_draw(&track, 1, 0, (Box){0, 0, 110, 80}, cr);
  g_assert_cmpstr(cairo_status_to_string(cairo_status(cr)), ==,
                  cairo_status_to_string(CAIRO_STATUS_SUCCESS));
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void survive_step(const Step *step)
{
  g_test_message("%s/%s", step->lesson->id, step->id);
  Random random = {g_str_hash(step->id)};
  for (int i = 0; i < STATES_FOR_A_STEP; i++) {
    g_autoptr(Track) track = track_new(step, i % VERSION_COUNT, NULL);
    g_assert_true(track_go(track, random_below(&random, 100), NULL));
    go_wild(&track->now, step->lesson->scene, i < STATES_FOR_A_STEP / 2 ? 0.8 : 0.15, &random);
    for (guint row = 0; row < track->behind->len; row += 3)
      write_wild_word(
        (unsigned char *)track->behind->data + row * sizeof(double) * track->column_count, &random);
    if (i == 0)
      g_assert_true(track_study(track, NULL));
    draw(track);

    Batch batch = {.ticks = TICKS_FROM_EACH,
                   .events = (const Event *)step->demo->data,
                   .event_count = (int)step->demo->len,
                   .log = &track->log};
    g_assert_true(machine_advance(run_machine(track->run), &track->now, &batch, NULL));
    draw(track);
  }
}

static void every_step_survives_wild_states(void)
{
  for_each_step(survive_step);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_step_survives_wild_states);
  return g_test_run();
}
