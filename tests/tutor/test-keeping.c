#include "learner.h"
#include "tutor/trying.h"

static void check_replay(const Step *step)
{
  if (!step->free_play && !(step->bug && step->index % 2))
    return;
  g_autofree char *path = scratch_path("run.rebote");
  g_autoptr(Tutor) saver = tutor_new(NULL);
  tutor_open(saver, step);
  play_resume(saver->play);
  Random random = {g_str_hash(step->id)};
  for (int round = 0; round < 120; round++)
    do_anything(saver, &random);
  play_wait(saver->play);
  save_replay(saver, path);

  g_autoptr(Tutor) opener = tutor_new(NULL);
  g_autoptr(GError) error = NULL;
  tutor_open_replay(opener, path, &error);
  g_assert_no_error(error);
  play_wait(opener->play);
  g_assert_cmpstr(g_queue_peek_head(&opener->notices), ==, NULL);
  g_assert_cmpint(opener->play->clock.end, ==, saver->play->clock.end);

  State saved;
  State opened;
  g_assert_true(run_seek(play_first_shown(saver->play)->run, saver->play->clock.end, &saved, NULL));
  g_assert_true(
    run_seek(play_first_shown(opener->play)->run, saver->play->clock.end, &opened, NULL));
  g_assert_cmpmem(saved.bytes, step->machine.scene->layout.size, opened.bytes,
                  step->machine.scene->layout.size);
}

static void a_replay_opens_to_the_same_run_in_every_scene(void)
{
  for_each_step(check_replay);
}

static void save_table(Tutor *tutor, const char *path)
{
  Replay replay = tutor_record(tutor);
  play_save_table(tutor->play, &replay, path, (WhenSaved){0});
  play_wait(tutor->play);
}

static void trace_gives_the_table_that_the_window_saves(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  play_to(tutor, 20);
  slide(tutor, "ball.vy", 7.5);
  play_to(tutor, 333);
  g_autofree char *replay = scratch_path("run.rebote");
  g_autofree char *table = scratch_path("run.csv");
  save_replay(tutor, replay);
  save_table(tutor, table);

  g_autofree char *saved = scratch_read(table);
  g_auto(Outcome) alone = rebote("trace --replay run.rebote");
  g_auto(Outcome) named = rebote("trace bounce/edge --replay run.rebote");
  g_auto(Outcome) fixed = rebote("trace --replay run.rebote --fixed");
  g_auto(Outcome) other = rebote("trace bounce/move --replay run.rebote");
  g_assert_cmpstr(alone.out, ==, saved);
  g_assert_cmpstr(named.out, ==, saved);
  g_assert_cmpint(fixed.status, ==, 0);
  g_assert_cmpstr(fixed.out, !=, saved);
  g_assert_cmpint(other.status, ==, 2);

  play_set_mode(tutor->play, MODE_BOTH);
  save_table(tutor, table);
  g_autofree char *both = scratch_read(table);
  g_assert_true(g_str_has_prefix(both, "tick,buggy:ball.x,fixed:ball.x,buggy:ball.y,"));
}

#define HEAD "rebote-replay 1\nstep bounce/repeats\nmode fixed\nseed 1\nticks 10\nset ball.vx 2\n"
#define REST "6 set ball.vx 4\ncheck fixed 10 ball.x 305 ball.y 280\nend\n"

static void assert_trace(const char *replay, int status, const char *complaint)
{
  scratch_write("run.rebote", replay);
  g_auto(Outcome) outcome = rebote("trace --replay run.rebote");
  g_assert_cmpint(outcome.status, ==, status);
  assert_contains(outcome.err, complaint);
}

static void a_replay_of_format_1_opens_however_it_was_saved(void)
{
  assert_trace(HEAD REST, 0, "");
  assert_trace("\xEF\xBB\xBF# mine\r\nREBOTE-REPLAY 1\r\n\r\nStep Bounce/Repeats \r\nticks "
               "2\r\nset ball.vx 2,5\r\n"
               "check fixed 2 ball.x 280\r\nend",
               0, "");
}

static void a_replay_may_switch_features_on_and_off_as_a_case_does(void)
{
  assert_trace(HEAD "choose move off\ncheck fixed 10 ball.x 275\nend\n", 0, "");
  assert_trace("rebote-replay 1\nstep bounce/move\nticks 100\nchoose walls push-out\n"
               "set ball.vy 0\ncheck fixed 100 ball.vx -5\nend\n",
               0, "");
}

static void a_damaged_or_newer_replay_is_refused_with_the_reason(void)
{
  assert_trace("", 1, "run.rebote:1: the replay is cut short");
  assert_trace(HEAD "6 set ball.vx 4\n", 1, "run.rebote:7: the replay is cut short");
  assert_trace("rebote-replay 2\nnew things\n", 1,
               "run.rebote:1: this replay was saved by a newer Rebote");
  assert_trace("tick,ball.x\n", 1, "run.rebote:1: this is not a Rebote replay");
  assert_trace(HEAD "set ball.vx\n" REST, 1, "run.rebote:7: this line is damaged");
  assert_trace("rebote-replay 1\nstep C:%5Cx/y\n", 1, "run.rebote:2: a replay names one step");
  assert_trace("rebote-replay 1\nstep ../x/y\n", 1, "run.rebote:2: a replay names one step");
}

static void the_window_opens_to_say_why_a_replay_does_not(void)
{
  scratch_write("run.rebote", HEAD);
  g_autofree char *path = scratch_path("run.rebote");
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_begin(tutor, &(Opening){.replay = path, .play = true});
  g_assert_null(tutor->step);
  assert_contains((const char *)g_queue_peek_head(&tutor->notices), "the replay is cut short");
}

static void a_replay_that_no_longer_matches_says_so_and_still_opens(void)
{
  const char *complaint = "no longer matches: at tick 10, ball.x is 295 but was 305 when saved";
  assert_trace(HEAD "check fixed 10 ball.x 305\nend\n", 1, complaint);

  g_autofree char *path = scratch_path("run.rebote");
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  g_assert_true(tutor_open_replay(tutor, path, NULL));
  play_wait(tutor->play);
  assert_contains((const char *)g_queue_peek_head(&tutor->notices), complaint);
  g_assert_cmpint(tutor->play->clock.end, ==, 10);
}

static void the_stage_is_saved_as_png_and_svg(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  play_set_mode(tutor->play, MODE_BOTH);
  g_autofree char *png = scratch_path("stage.png");
  g_autofree char *svg = scratch_path("stage.SVG");
  g_assert_true(tutor_save_picture(tutor, png, NULL) && tutor_save_picture(tutor, svg, NULL));
  cairo_surface_t *image = cairo_image_surface_create_from_png(png);
  g_assert_cmpint(cairo_image_surface_get_width(image), ==, 2216);
  cairo_surface_destroy(image);
  g_autofree char *text = scratch_read(svg);
  assert_contains(text, "viewBox=\"0 0 1108 400\"");
}

static void rebote_reopens_where_it_was_left_in_the_chosen_language(void)
{
  Tutor *first = learner_at("angles/wrap");
  tutor_set_language(first, LANGUAGE_SPANISH);
  tutor_free(first);
  language_choose(LANGUAGE_ENGLISH);

  g_autoptr(Tutor) second = tutor_new(NULL);
  tutor_begin(second, &(Opening){0});
  g_assert_cmpstr(second->step->id, ==, "wrap");
  g_assert_cmpint(language_current(), ==, LANGUAGE_SPANISH);
  language_choose(LANGUAGE_ENGLISH);
}

static void leaving_the_step_does_not_spoil_a_table_that_is_being_saved(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  int feature = step_asked_feature(tutor->step);
  tutor_edit(tutor, feature);
  tutor_replace_draft(tutor, feature,
                      "#include \"../../court.h\"\nvoid walls(Court *game)\n{\n"
                      "  for (int i = 0; i < 5000; i++)\n    game->ball.x = 77;\n}\n");
  play_wait(tutor->play);
  play_seek(tutor->play, 2000);
  g_autofree char *path = scratch_path("slow.csv");
  Replay replay = tutor_record(tutor);
  play_save_table(tutor->play, &replay, path, (WhenSaved){0});
  tutor_open(tutor, course_step("bounce/move"));
  play_wait(tutor->play);
  g_autofree char *table = scratch_read(path);
  assert_contains(table, "\n2000,77,");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_replay_opens_to_the_same_run_in_every_scene);
  TEST(trace_gives_the_table_that_the_window_saves);
  TEST(a_replay_of_format_1_opens_however_it_was_saved);
  TEST(a_replay_may_switch_features_on_and_off_as_a_case_does);
  TEST(a_damaged_or_newer_replay_is_refused_with_the_reason);
  TEST(the_window_opens_to_say_why_a_replay_does_not);
  TEST(a_replay_that_no_longer_matches_says_so_and_still_opens);
  TEST(the_stage_is_saved_as_png_and_svg);
  TEST(rebote_reopens_where_it_was_left_in_the_chosen_language);
  TEST(leaving_the_step_does_not_spoil_a_table_that_is_being_saved);
  return g_test_run();
}
