#include "edited/written.h"
#include "learner.h"
#include "play/job.h"
#include "play/words/diff.h"
#include "play/words/glossary.h"
#include "tutor/editing.h"
#include "tutor/keeping.h"
#include "tutor/trying.h"

static const Draft *write_rule(Tutor *tutor, const char *text)
{
  int feature = tutor->step->taught;
  tutor_edit(tutor, feature);
  tutor_type(tutor, feature, text);
  tutor_try_drafts(tutor);
  play_wait(tutor->play);
  return &tutor->editing->drafts[feature];
}

#define DOUBLE_STEP "void move(Court *game) { game->ball.x += 2 * game->ball.vx; }"

static void an_edit_runs_from_tick_0_with_sliders_rewind_and_look_ahead(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/move");
  play_to(tutor, 10);
  slide(tutor, "ball.vx", 1);
  play_to(tutor, 20);
  write_rule(tutor, DOUBLE_STEP);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 275 + 100 + 20);
  play_seek(tutor->play, 5);
  Samples ahead = track_ahead(play_first_shown(tutor->play));
  g_assert_cmpfloat(samples_at(&ahead, 20, 0), ==, 395);

  play_seek(tutor->play, 20);
  play_restart(tutor->play);
  play_seek(tutor->play, 1);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 277);
  tutor_stop_editing(tutor, tutor->step->taught);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 276);
}

static void the_last_good_version_runs_while_the_text_is_wrong(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/move");
  write_rule(tutor, DOUBLE_STEP);
  const Draft *draft = write_rule(tutor, "void move(Court *game)\n{\n  game->ball.z = 1;\n}");
  g_assert_cmpint(draft_fault(draft)->line, ==, 3);
  write_rule(tutor, "void move(Court *game) { while (game->ball.x > 0) {} }");
  assert_contains(draft_fault(draft)->text, "tick 1");
  play_to(tutor, 10);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 375);
}

static void a_rule_that_fails_late_gives_way_to_the_one_before(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/move");
  write_rule(tutor, DOUBLE_STEP);
  const Draft *draft =
    write_rule(tutor, "void move(Court *game) { game->ball.x++; while (game->ball.x > 1274) {} }");
  g_assert_null(draft_fault(draft));
  play_seek(tutor->play, 1200);
  assert_contains(draft_fault(draft)->text, "tick 1000");
  play_seek(tutor->play, 1);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 285);
}

static void a_failing_case_is_loaded_at_its_tick_and_a_right_fix_passes(void)
{
  g_autoptr(Tutor) tutor = learner_at("angles/radians");
  write_rule(tutor, "void aim(Court *game) { game->ball.angle = PI / 2; }");
  play_set_mode(tutor->play, MODE_BOTH);
  g_assert_cmpint(tutor->play->tracks[VERSION_BUGGY]->look, ==, LOOK_YOURS);
  tutor_check_fix(tutor);
  play_wait(tutor->play);
  g_assert_cmpint(tutor->editing->check, ==, CHECK_FAILED);
  g_assert_true(g_str_has_suffix(tutor->editing->check_result, "."));
  g_assert_cmpfloat(now(tutor, "degrees"), !=, 90);
  g_assert_cmpint(tutor->play->difference.tick, ==, 0);

  tutor_type(tutor, tutor->step->taught,
             "void aim(Court *game) { game->ball.angle = game->degrees / 360 * 2 * PI; }");
  tutor_check_fix(tutor);
  play_wait(tutor->play);
  g_assert_true(progress_has(tutor->progress, tutor->step, FEAT_FIX));
  play_restart(tutor->play);
  g_assert_cmpfloat(now(tutor, "degrees"), ==, 90);
}

static void a_fix_from_one_lesson_is_there_in_the_match(void)
{
  g_autoptr(Tutor) tutor = learner_at("angles/wrap");
  int walls = tutor->step->taught;
  write_rule(tutor, "void walls(Court *game) {}");
  tutor_open(tutor, course_step("match/play"));
  tutor_edit(tutor, walls);
  play_wait(tutor->play);
  g_assert_cmpstr(run_machine(play_first_shown(tutor->play)->run)->rules[walls]->code->source, ==,
                  "void walls(Court *game) {}");
}

static void a_replay_carries_its_code_and_spares_the_openers_own(void)
{
  g_autofree char *path = scratch_path("run.rebote");
  g_autoptr(Tutor) tutor = learner_at("bounce/move");
  write_rule(tutor, "// 100% #1\n" DOUBLE_STEP);
  play_to(tutor, 10);
  save_replay(tutor, path);
  write_rule(tutor, "void move(Court *game) {}");

  g_assert_true(tutor_open_replay(tutor, path, NULL));
  play_seek(tutor->play, 10);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 375);
  g_autofree char *saved = editing_saved_code(tutor, tutor->step->taught);
  g_assert_cmpstr(saved, ==, "void move(Court *game) {}");
  g_auto(Outcome) traced = rebote("trace --replay run.rebote");
  assert_contains(traced.out, "\n10,375,");
}

static void a_diff_keeps_what_it_can(void)
{
  g_autoptr(GArray) lines = diff_lines("a\nb\nc\nd\n", "a\nx\nc\nd\ny\n");
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf(text, "%c%s", " -+"[g_array_index(lines, DiffLine, i).fate],
                           g_array_index(lines, DiffLine, i).text);
  g_assert_cmpstr(text->str, ==, " a-b+x c d+y");
}

static void assert_explained(const Tutor *tutor, const char *around, int offset,
                             const char *expected)
{
  const char *source = tutor->step->bug->rules[VERSION_FIXED]->code->source;
  size_t place = (size_t)(strstr(source, around) - source + offset);
  g_autofree char *meaning =
    glossary_explain(&tutor->play->piece, &play_first_shown(tutor->play)->now, source, place);
  assert_contains(meaning, expected);
}

static void a_name_in_the_code_gives_its_meaning_and_value(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/sticky");
  assert_explained(tutor, "ball->vy < 0", 7,
                   "What each tick adds to y. Negative is upward.\nNow: 1 px/tick");
  assert_explained(tutor, "- r <=", 2, "Now: 5 px");
  assert_explained(tutor, "wall.bottom", 6, "Now: 390 px");
  assert_explained(tutor, "clamp(", 0, "the nearer limit");
  language_choose(LANGUAGE_SPANISH);
  assert_explained(tutor, "ball->y -", 0, "Posición y: 387 px");
  language_choose(LANGUAGE_ENGLISH);
}

static void completion_follows_short_names(void)
{
  const char *source = "Ball *b = &game->ball;\nb->v";
  Piece piece = step_piece(course_step("bounce/move"));
  g_autoptr(GArray) names = glossary_suggest(&piece, source, strlen(source));
  g_assert_cmpuint(names->len, ==, 2);
  g_assert_cmpstr(g_array_index(names, Suggestion, 1).name, ==, "vy");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(an_edit_runs_from_tick_0_with_sliders_rewind_and_look_ahead);
  TEST(the_last_good_version_runs_while_the_text_is_wrong);
  TEST(a_rule_that_fails_late_gives_way_to_the_one_before);
  TEST(a_failing_case_is_loaded_at_its_tick_and_a_right_fix_passes);
  TEST(a_fix_from_one_lesson_is_there_in_the_match);
  TEST(a_replay_carries_its_code_and_spares_the_openers_own);
  TEST(a_diff_keeps_what_it_can);
  TEST(a_name_in_the_code_gives_its_meaning_and_value);
  TEST(completion_follows_short_names);
  return g_test_run();
}
