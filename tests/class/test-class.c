/* A teacher sees the whole class, and takes no file's word for a verdict. */
#include "class/reports.h"
#include "class/standing.h"
#include "i18n/i18n.h"
#include "made-up.h"
#include "play/job.h"
#include "tutor/editing.h"
#include "tutor/learner.h"
#include "tutor/trying.h"

#include <glib/gstdio.h>

static const char idle[] = "void walls(Court *game)\n{\n  game->ball.vx += 0;\n}\n";

static void ignore(G_GNUC_UNUSED const char *text, G_GNUC_UNUSED void *listener)
{
}

static Progress *pupil_called(const char *name)
{
  return progress_open(name, ignore, NULL);
}

static Class *class_in(const char *folder)
{
  g_autofree char *path = folder ? scratch_path(folder) : NULL;
  Class *class = class_open(path, NULL);
  class_collect_marks(class, true);
  return class;
}

static int index_in(const Class *class, const char *lesson, const char *id)
{
  for (int i = 0;; i++)
    if (g_str_equal(class_step(class, i)->lesson->id, lesson) &&
        g_str_equal(class_step(class, i)->id, id))
      return i;
}

static Standing in_sticky(const Class *class, guint pupil)
{
  int step = index_in(class, "bounce", "sticky");
  return work_standing(pupil_work(class_pupil(class, pupil), step), class_step(class, step));
}

static void write_four_pupils(void)
{
  const Step *sticky = course_step("bounce/sticky");
  g_autoptr(Progress) earned = pupil_called("Álvaro");
  do_step(earned, sticky, 0);
  hand_in(earned, "class/a.ini");
  g_autoptr(Progress) pasted = pupil_called("Bea");
  progress_note_solution_seen(pasted, sticky);
  do_step(pasted, sticky, 1);
  hand_in(pasted, "class/Bea's folder/b.ini");
  g_autoptr(Progress) forged = pupil_called("Cai");
  progress_note_work(forged, sticky);
  progress_pass_fix(forged, sticky, idle);
  hand_in(forged, "class/c.ini");
  g_autoptr(Progress) stuck = pupil_called("Dora");
  progress_set_code(stuck, sticky, step_right_rule(sticky), idle);
  for (int i = 0; i < 3; i++)
    progress_note_failure(stuck, sticky, "Dora was here");
  hand_in(stuck, "class/d.ini");
}

static void verdicts_come_from_the_code(void)
{
  write_four_pupils();
  g_autoptr(Class) class = class_in("class");
  g_assert_cmpuint(class->notes->len, ==, 0);
  const Standing expected[] = {PASSED, PASSED_HELPED, UNPROVEN, STUCK};
  for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
    g_assert_cmpint(in_sticky(class, i), ==, expected[i]);

  int step = index_in(class, "bounce", "sticky");
  g_assert_cmpint(pupil_totals(class, class_pupil(class, 3)).stuck_at, ==, step);
  g_assert_true(pupil_work(class_pupil(class, 1), step)->marking.is_solution);
  g_autoptr(GArray) failures = class_failures(class, step);
  g_assert_cmpuint(failures->len, ==, 1);
  g_assert_cmpint(g_array_index(failures, Failure, 0).pupils, ==, 2);
  g_assert_null(strstr(g_array_index(failures, Failure, 0).sentence, "Dora"));
}

static void a_prediction_is_marked_again_too(void)
{
  const Step *step = course_step("bounce/walls");
  for (int i = 0; i < (int)step->question->choices->len; i++) {
    g_autofree char *name = g_strdup_printf("class/%d.ini", i);
    g_autoptr(Progress) progress = pupil_called(name + strlen("class/"));
    do_step(progress, step, i);
    hand_in(progress, name);
  }
  g_autoptr(Class) class = class_in("class");
  g_auto(Answers) answers = class_answers(class, index_in(class, "bounce", "walls"));
  g_assert_cmpint(answers.right, ==, 1);
  g_assert_cmpint(answers.wrong, ==, answers.answered - 1);
  g_assert_cmpstr(g_array_index(step->question->choices, Choice, answers.right_choice).id, ==,
                  "vy");
}

static void odd_files_are_named_and_stop_nothing(void)
{
  write_four_pupils();
  g_autofree char *whole = scratch_read("class/a.ini");
  *strstr(whole, "fix-passed") = '\0';
  scratch_write("class/cut.ini", whole);
  scratch_write("class/newer.ini", "[rebote]\nformat=99\n");
  scratch_write("class/essay.txt", "My holidays\n");
  scratch_write("class/dora, at home.ini",
                "\uFEFF[rebote]\r\nformat=1\r\nname= DORA\r\n\r\n"
                "[/media/usb/bounce/walls]\r\nseen=true\r\n[wind/go]\r\nseen=true\r\n");
  g_autoptr(Class) class = class_in("class");
  g_assert_cmpuint(class->pupils->len, ==, 4);
  g_assert_cmpint(in_sticky(class, 3), ==, STUCK);
  g_assert_true(pupil_work(class_pupil(class, 3), index_in(class, "bounce", "walls"))->begun);

  g_auto(Outcome) outcome = rebote("class class");
  g_assert_cmpint(outcome.status, ==, 0);
  const char *const named[] = {"cut.ini: this file was cut short",
                               "newer.ini: this progress was saved by a newer",
                               "essay.txt: ",
                               "dora, at home.ini",
                               "d.ini",
                               "“wind”"};
  for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
    assert_contains(outcome.err, named[i]);
}

/* Someone called Ana, who opened the first steps of a lesson at these minutes. 0 is for never. */
static void write_ana(const char *file, const int minutes[4])
{
  g_autoptr(GString) text = g_string_new("[rebote]\nformat=1\nname=Ana\n");
  const Lesson *lesson = course_step("bounce/walls")->lesson;
  for (int i = 0; i < 4; i++)
    if (minutes[i] > 0)
      g_string_append_printf(text, "[bounce/%s]\nseen=true\nfirst-worked=%d\n",
                             lesson_step(lesson, i)->id, 1800000000 + 60 * minutes[i]);
  scratch_write(file, text->str);
}

static void namesakes_are_told_apart_by_working_at_once(void)
{
  static const struct {
    int minutes[4];
    guint pupils;
  } others[] = {
    {{11, 13, 23, 26}, 2},     /* a classmate */
    {{10, 15, 0, 0}, 1},       /* her own, handed in earlier */
    {{10, 15, 20, 25}, 1},     /* a copy */
    {{0, 16, 17, 0}, 1},       /* she went to another computer, and came back */
    {{600, 605, 610, 615}, 1}, /* she did it again at home */
  };
  write_ana("class/Ana.ini", (int[]){10, 15, 20, 25});
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
    write_ana("class/Ana (2).ini", others[i].minutes);
    g_autoptr(Class) class = class_in("class");
    g_assert_cmpuint(class->pupils->len, ==, others[i].pupils);
    g_assert_cmpuint(class->notes->len, ==, 1);
    assert_contains((const char *)class->notes->pdata[0], "Ana (2).ini");
    g_assert_cmpstr(class_pupil(class, others[i].pupils - 1)->name, ==,
                    others[i].pupils > 1 ? "Ana (2)" : "Ana");
  }
}

static void a_file_name_of_any_bytes_is_named_as_plain_text(void)
{
  scratch_write("class/Pe\xF1"
                "a\033[2J.txt",
                "My holidays\n");
  g_auto(Outcome) outcome = rebote("class class -o class.pdf");
  g_assert_true(g_utf8_validate(outcome.err, -1, NULL));
  g_assert_null(strchr(outcome.err, '\033'));
  assert_contains(outcome.err, "[2J.txt: this file is damaged");
}

static void spaces_at_the_ends_of_lines_change_nothing(void)
{
  scratch_write("class/Eva.ini", "[rebote] \nformat=1 \n[bounce/walls] \nseen=true \n"
                                 "first-worked=1800000000 \nprediction=vy \ngoal-met=true\t\n");
  g_autoptr(Class) class = class_in("class");
  const Work *work = pupil_work(class_pupil(class, 0), index_in(class, "bounce", "walls"));
  g_assert_true(work->met_goal && work->effort.is_known);
  g_assert_cmpint(work->marking.rightness, ==, PREDICTED_RIGHT);
}

static void a_name_like_a_number_or_a_date_stays_as_it_is(void)
{
  static const char *const names[][2] = {
    {"007", "'007"}, {"1/2", "'1/2"}, {"1e5", "'1e5"}, {"12", "12"}, {"2B Ana", "2B Ana"}};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *file = g_strdup_printf("[rebote]\nformat=1\nname=%s\n", names[i][0]);
    g_autofree char *row = g_strdup_printf("\r\n%s,", names[i][1]);
    scratch_write("class/a.ini", file);
    g_autoptr(Class) class = class_in("class");
    g_autofree char *table = class_table(class);
    assert_contains(table, row);
  }
}

static void a_released_file_shows_what_it_lacks_as_unknown(void)
{
  scratch_write("class/Eva.ini",
                "[rebote]\nformat=1\n[bounce/sticky]\nseen=true\nfix-passed=true\n");
  g_autoptr(Class) class = class_in("class");
  g_assert_cmpint(in_sticky(class, 0), ==, UNPROVEN);
  g_autofree char *table = class_table(class);
  assert_contains(table, "\r\nEva,unknown,bounce/sticky,,0,0,0,0,0,unknown,unknown,0,");
}

static void files_that_arrive_are_taken_in(void)
{
  write_four_pupils();
  g_autoptr(Class) class = class_in("class");
  g_assert_false(class_look_again(class));
  const Pupil *untouched = class_pupil(class, 0);
  g_autoptr(Progress) dora = pupil_called("Dora");
  do_step(dora, course_step("bounce/sticky"), 7);
  hand_in(dora, "class/d.ini");
  g_autofree char *gone = scratch_path("class/c.ini");
  g_remove(gone);

  g_assert_true(class_look_again(class));
  g_assert_true(class_pupil(class, 0) == untouched);
  g_assert_cmpint(in_sticky(class, 2), ==, BEING_CHECKED);
  class_collect_marks(class, true);
  g_assert_cmpint(in_sticky(class, 2), ==, PASSED);
}

static char *all_bytes_in_profiles(void)
{
  GString *all = g_string_new(NULL);
  g_auto(GStrv) folders = profile_folders();
  for (char **folder = folders; *folder; folder++) {
    g_autoptr(GDir) entries = g_dir_open(*folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
      g_autofree char *path = g_build_filename(*folder, name, NULL);
      g_autofree char *text = NULL;
      g_file_get_contents(path, &text, NULL, NULL);
      g_string_append_printf(all, "%s\n%s", path, text ? text : "");
    }
  }
  return g_string_free(all, FALSE);
}

static void this_computers_profiles_are_only_read(void)
{
  write_four_pupils();
  g_autofree char *before = all_bytes_in_profiles();
  g_autoptr(Class) class = class_in(NULL);
  g_assert_cmpuint(class->pupils->len, ==, 4);
  g_assert_cmpint(in_sticky(class, 1), ==, PASSED_HELPED);
  g_autofree char *after = all_bytes_in_profiles();
  g_assert_cmpstr(before, ==, after);
}

static void a_name_stays_text_in_every_report(void)
{
  scratch_write("class/a.ini", "[rebote]\nformat=1\nname==1+1\n[bounce/walls]\nseen=true\n");
  scratch_write("class/b.ini", "[rebote]\nformat=1\nname=<b>\"Fe;Gil\"\n[bounce/walls]\nseen=true\n"
                               "[game:1]\nname=</script>\ntext=void draw(void) {}\n"
                               "[game:2]\nname=Broken\ntext=void draw(\n");
  g_auto(Outcome) english = rebote("class class");
  g_assert_true(g_str_has_prefix(english.out, "\uFEFFpupil,"));
  assert_contains(english.out, "\r\n'=1+1,");
  g_auto(Outcome) spanish = rebote("class class --lang es");
  assert_contains(spanish.out, "\r\n\"<b>\"\"Fe;Gil\"\"\";no se sabe;");

  g_auto(Outcome) page = rebote("class class -o games.HTML");
  assert_contains(page.err, "“Broken” is left out");
  g_autofree char *html = scratch_read("games.HTML");
  g_autoptr(GArray) games = page_games(html, NULL);
  g_assert_cmpuint(games->len, ==, 1);
  g_assert_cmpstr(g_array_index(games, PageGame, 0).title, ==, "</script>");

  g_auto(Outcome) sheets = rebote("class class -o class.pdf");
  g_autofree char *pdf = scratch_path("class.pdf");
  g_autofree char *text = NULL;
  g_assert_true(g_spawn_sync(NULL, (char **)(const char *[]){"pdftotext", pdf, "-", NULL}, NULL,
                             G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  assert_contains(text, "<b>\"Fe;Gil\"");
}

static void failed_checks_are_recorded_until_one_passes(void)
{
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  const Step *sticky = course_step("bounce/sticky");
  tutor_open(tutor, sticky);
  int feature = step_asked_feature(sticky);
  const char *const texts[] = {idle, "void walls(", step_right_rule(sticky)->code->source, idle};
  tutor_edit(tutor, feature);
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    tutor_type(tutor, feature, texts[i]);
    tutor_check_fix(tutor);
    play_wait(tutor->play);
  }
  g_auto(Effort) effort = progress_effort(tutor->progress, sticky);
  g_assert_true(effort.is_known);
  g_assert_cmpint(effort.failed_checks, ==, 2);
  g_assert_nonnull(effort.last_failure);
  g_assert_cmpint(effort.last, >=, effort.first);
}

static void every_solution_is_found_and_passes(void)
{
  g_autoptr(Library) library = library_new();
  make_up_pupil(library, "class", 1);
  g_autoptr(Class) class = class_in("class");
  g_assert_cmpuint(class->notes->len, ==, 0);
  g_assert_cmpint(pupil_totals(class, class_pupil(class, 0)).finished, ==, (int)class->steps->len);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(verdicts_come_from_the_code);
  TEST(a_prediction_is_marked_again_too);
  TEST(odd_files_are_named_and_stop_nothing);
  TEST(namesakes_are_told_apart_by_working_at_once);
  TEST_ON_UNIX(a_file_name_of_any_bytes_is_named_as_plain_text);
  TEST(spaces_at_the_ends_of_lines_change_nothing);
  TEST(a_name_like_a_number_or_a_date_stays_as_it_is);
  TEST(a_released_file_shows_what_it_lacks_as_unknown);
  TEST(files_that_arrive_are_taken_in);
  TEST(this_computers_profiles_are_only_read);
  TEST_ON_UNIX(a_name_stays_text_in_every_report);
  TEST(failed_checks_are_recorded_until_one_passes);
  TEST(every_solution_is_found_and_passes);
  return g_test_run();
}
