/* Files as people write and save them mean the same as clean ones. */
#include "lesson/tidy-markdown.h"
#include "sample.h"

static void describe_condition(GString *facts, const Condition *condition)
{
  const Clause *clause = condition_clause(condition, 0);
  for (int i = 0; i < clause->count; i++)
    g_string_append_printf(facts, "%s\n", number_exact(clause->comparisons[i].right->number).text);
}

/* Its run, its words, and the numbers that no run shows. */
static char *meaning_of(const char *folder)
{
  g_auto(Outcome) trace = rebote("trace './%s/go'", folder);
  g_assert_cmpstr(trace.err, ==, "");
  GString *facts = g_string_new(trace.out);

  g_autofree char *path = scratch_path(folder);
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Lesson) lesson = lesson_load(path, problems);
  const GPtrArray *passages = lesson_prose(lesson)->passages;
  for (guint i = 0; i < passages->len; i++) {
    const Passage *passage = passages->pdata[i];
    g_string_append_printf(facts, "%s|%s|%s|%u\n", passage->id, passage->title_markup,
                           passage->body, passage->hints->len);
    for (guint j = 0; j < passage->hints->len; j++)
      g_string_append_printf(facts, "%s\n", (const char *)passage->hints->pdata[j]);
  }
  const Step *first = lesson_step(lesson, 0);
  describe_condition(facts, first->goal->when);
  describe_condition(facts, g_array_index(first->question->choices, Choice, 1).when);
  const Cases *cases = &g_array_index(lesson_step(lesson, 1)->bug->cases, Cases, 0);
  Spread spread = g_array_index(cases->spreads, Spread, 0);
  g_string_append_printf(facts, "%s %s\n", number_exact(spread.low).text,
                         number_exact(spread.high).text);
  return g_string_free(facts, FALSE);
}

static void assert_means_the_same(const char *folder)
{
  scratch_write("clean/lesson.yaml", sample_descriptor);
  scratch_write("clean/en.md", sample_prose);
  g_autofree char *clean = meaning_of("clean");
  g_autofree char *saved = meaning_of(folder);
  g_assert_cmpstr(saved, ==, clean);
}

static void assert_harmless(const char *file, const char *old, const char *new)
{
  sample_write();
  sample_edit(file, old, new);
  assert_means_the_same("mine");
}

static void marks_that_cannot_be_seen_change_nothing(void)
{
  const char *const files[] = {"lesson.yaml", "en.md"};
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    assert_harmless(files[i], "\n", "\r\n");
    assert_harmless(files[i], "\n", "\r");
    assert_harmless(files[i], "\n", "   \n");
    assert_harmless(files[i], "\n", "\t\n");
  }
  assert_harmless("lesson.yaml", "format", "\uFEFFformat");
  assert_harmless("lesson.yaml", " ", "\u00A0");
  assert_harmless("en.md", "# ", "#\u00A0");
  assert_harmless("en.md", "# T", "\uFEFF# T");
}

static void blank_lines_and_comments_change_nothing(void)
{
  assert_harmless("lesson.yaml", "\n", "\n\n");
  assert_harmless("lesson.yaml", "\n", "\n\t\n");
  assert_harmless("lesson.yaml", "\n", " # a note: [\n");
  assert_harmless("lesson.yaml", "format", "```yaml\nformat");
  assert_harmless("lesson.yaml", "    show", "\t# a note\n    show");
  assert_harmless("en.md", "\n#", "\n\n<!-- a note -->\n\n#");
}

static void letter_case_changes_nothing(void)
{
  sample_write();
  g_autofree char *shouted = g_ascii_strup(sample_descriptor, -1);
  scratch_write("mine/lesson.yaml", shouted);
  sample_edit("en.md", "{#question}", "{#Question}");
  assert_means_the_same("mine");
}

static void a_decimal_comma_is_a_point_even_inside_brackets(void)
{
  assert_harmless("lesson.yaml", ".5", ",5");
}

static void a_comma_between_whole_numbers_still_parts_them(void)
{
  sample_write();
  sample_edit("lesson.yaml", "[1.5, 9.5]", "[1,9]");
  sample_edit("lesson.yaml", "2.5, ball.vy", "2.5,ball.vy");
  g_autofree char *meaning = meaning_of("mine");
  g_assert_true(g_str_has_suffix(meaning, "\n1 9\n"));
}

static void a_range_to_vary_may_be_given_from_either_end(void)
{
  assert_harmless("lesson.yaml", "[1.5, 9.5]", "[9.5, 1.5]");
}

static void a_slider_for_a_whole_number_stops_only_at_whole_numbers(void)
{
  scratch_write("mine/lesson.yaml",
                "format: 1\nscene: snake\n"
                "steps: [{id: a, sliders: {name: snake.length, from: 2.5, to: 9.2, by: 0.25}}]\n");
  scratch_write("mine/en.md", "# T\n## A {#a}\n");
  g_autofree char *path = scratch_path("mine");
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Lesson) lesson = lesson_load(path, problems);
  Range range = g_array_index(lesson_step(lesson, 0)->sliders, Slider, 0).range;
  g_assert_cmpfloat(range.low, ==, 3);
  g_assert_cmpfloat(range.high, ==, 9);
  g_assert_cmpfloat(range.step, ==, 1);
}

static void names_of_files_and_folders_are_free(void)
{
  scratch_write("mi lección (2)/LESSON.YAML", sample_descriptor);
  scratch_write("mi lección (2)/EN.MD", sample_prose);
  assert_means_the_same("mi lección (2)");
  assert_checks_well("'./mi lección (2)/'");
}

static void a_hint_is_a_hint_however_it_is_marked(void)
{
  const char *const marks[] = {
    "•\t", "• ",  "•",       "    • ", "\t•\t",  "\uF0B7\t",  "o\t", "▪ ",
    "– ",  "-",   "-\u00A0", "1.",     "1.- ",   "1- ",       "1º ", "(1) ",
    "a) ", "A. ", "1)\t",    "\t1. ",  "    - ", "Pista 1: ",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
    assert_harmless("en.md", "1. ", marks[i]);
}

static void a_heading_is_a_heading_however_it_is_spaced(void)
{
  assert_harmless("en.md", "# ", "#");
  assert_harmless("en.md", "\n#", "\n\n\t#");
  assert_harmless("en.md", "}\n", "}\u00A0\n");
}

static void a_comment_whose_dashes_were_joined_stays_hidden(void)
{
  assert_harmless("en.md", "\n#", "\n\n<!— the answer\nis 9 —>\n\n#");
  assert_harmless("en.md", "\n#", "\n\n<!-- the answer is 9 →\n\n#");
}

static void what_only_looks_like_a_slip_is_kept(void)
{
  static const char text[] = "# T\n#include is C.\n#1 is first.\n– a dash\n"
                             "```\n##x {#x}\n• y\n```\n"
                             "### G {#goal}\n1.5 is\n45° or\n-3 or\n2-way.\n1. a\n   - b\n";
  g_autofree char *tidy = tidy_markdown(text);
  g_assert_cmpstr(tidy, ==, text);
}

static void a_word_processors_quotes_and_dashes_change_nothing(void)
{
  assert_harmless("lesson.yaml", "tick == 10\n", "“tick == 10”\n");
  assert_harmless("lesson.yaml", "tick == 10\n", "“tick == 10\"\n");
  assert_harmless("lesson.yaml", "[ball.vx, ball.vy]", "[‘ball.vx’, «ball.vy»]");
  assert_harmless("lesson.yaml", "- id", "– id");
  assert_harmless("lesson.yaml", "- id", "•\tid");
  assert_harmless("lesson.yaml", ": ", ":\u202F\u200B");
}

static void settings_and_input_files_are_as_forgiving(void)
{
  scratch_write("clean.txt", "3 set ball.vy 1.5\n9 put ball.x 20.25\n");
  scratch_write("mis teclas ñ.txt",
                "\uFEFF# mine\r 9\tPUT\u00A0Ball.X 20,25 \r\n3 Set ball.vy 1,5 # slow");
  g_auto(Outcome) clean = rebote("trace bounce/walls --set ball.vx=2.5 --input clean.txt");
  g_auto(Outcome) saved =
    rebote("trace BOUNCE/Walls --set 'Ball.VX = 2,5' --input 'mis teclas ñ.txt'");
  assert_contains(clean.out, "\n9,22.75,");
  g_assert_cmpstr(saved.out, ==, clean.out);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(marks_that_cannot_be_seen_change_nothing);
  TEST(blank_lines_and_comments_change_nothing);
  TEST(letter_case_changes_nothing);
  TEST(a_decimal_comma_is_a_point_even_inside_brackets);
  TEST(a_comma_between_whole_numbers_still_parts_them);
  TEST(a_range_to_vary_may_be_given_from_either_end);
  TEST(a_slider_for_a_whole_number_stops_only_at_whole_numbers);
  TEST(names_of_files_and_folders_are_free);
  TEST(a_hint_is_a_hint_however_it_is_marked);
  TEST(a_heading_is_a_heading_however_it_is_spaced);
  TEST(a_comment_whose_dashes_were_joined_stays_hidden);
  TEST(what_only_looks_like_a_slip_is_kept);
  TEST(a_word_processors_quotes_and_dashes_change_nothing);
  TEST(settings_and_input_files_are_as_forgiving);
  return g_test_run();
}
