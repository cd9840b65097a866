/* `rebote new`, and the walk-throughs that start from it. */
#include "lesson/sample.h"

#include <stdio.h>

static char *without_comments(const char *name)
{
  g_autofree char *text = scratch_read(name);
  g_autoptr(GRegex) comment = g_regex_new(" *#.*", 0, 0, NULL);
  return g_regex_replace_literal(comment, text, -1, 0, "", 0, NULL);
}

static void it_writes_the_same_working_lesson_in_either_language(void)
{
  g_auto(Outcome) english = rebote("new mine");
  g_auto(Outcome) spanish = rebote("new 'clase/mi lección' --lang es");
  assert_contains(english.out, "rebote check ./mine\n");
  assert_contains(spanish.out, "rebote check './clase/mi lección'\n");
  assert_checks_well("./mine");
  assert_checks_well("'./clase/mi lección'");

  g_autofree char *commented = scratch_read("clase/mi lección/lesson.yaml");
  assert_contains(commented, "# Sangra con espacios.");
  g_autofree char *one = without_comments("mine/lesson.yaml");
  g_autofree char *other = without_comments("clase/mi lección/lesson.yaml");
  g_assert_cmpstr(one, ==, other);
}

static void it_never_overwrites(void)
{
  scratch_write("mine/es.md", "my work");
  g_auto(Outcome) outcome = rebote("new mine");
  g_assert_cmpint(outcome.status, ==, 1);
  g_autofree char *kept = scratch_read("mine/es.md");
  g_assert_cmpstr(kept, ==, "my work");
  g_autofree char *descriptor = scratch_path("mine/lesson.yaml");
  g_assert_false(g_file_test(descriptor, G_FILE_TEST_EXISTS));
}

static void an_empty_folder_will_do(void)
{
  g_free(scratch_path("mine/nothing"));
  g_auto(Outcome) outcome = rebote("new mine");
  assert_checks_well("./mine");
}

/* Adds every block of this kind to the end of a file, as the walk-through asks. */
static void append_blocks(const char *page, const char *kind, const char *name)
{
  g_autofree char *before = scratch_read(name);
  g_autoptr(GString) text = g_string_new(before);
  g_autofree char *fence = g_strdup_printf("```%s\n", kind);
  g_auto(GStrv) blocks = g_strsplit(page, fence, -1);
  for (char **block = blocks + 1; *block; block++)
    g_string_append_printf(text, "\n%.*s", (int)(strstr(*block, "```") - *block), *block);
  scratch_write(name, text->str);
}

static void follow(const char *page_name, const char *prose, const char *other_prose)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", page_name, NULL);
  g_autofree char *page = scratch_read(path);
  g_auto(Outcome) started = rebote("new mine");
  g_autofree char *unwanted = scratch_path(other_prose);
  g_assert_cmpint(remove(unwanted), ==, 0);
  append_blocks(page, "yaml", "mine/lesson.yaml");
  append_blocks(page, "markdown", prose);

  g_auto(Outcome) checked = rebote("check ./mine");
  g_assert_cmpstr(checked.err, ==, "");
  assert_contains(checked.out, "(steps: 5, bugs: 2, questions: 2, goals: 2)");
}

static void the_walk_through_ends_in_a_working_lesson(void)
{
  follow("teachers/writing-a-lesson.md", "mine/en.md", "mine/es.md");
}

static void so_does_the_spanish_one(void)
{
  follow("es/docentes/escribir-una-leccion.md", "mine/es.md", "mine/en.md");
}

static void it_writes_a_working_lesson_on_a_game_too(void)
{
  g_auto(Outcome) english = rebote("new --game mine");
  g_auto(Outcome) spanish = rebote("new --game mia --lang es");
  assert_checks_well("./mine ./mia");
  g_autofree char *one = without_comments("mine/lesson.yaml");
  g_autofree char *other = without_comments("mia/lesson.yaml");
  g_assert_cmpstr(one, ==, other);
}

/* Saves each block that comes straight after the name of a file in steps/ or rules/. */
static void save_blocks(const char *page, const char *folder)
{
  g_autoptr(GRegex) named =
    g_regex_new("`((?:steps|rules)/\\S+)`:\n\n```\\w+\n(.*?)```", G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(named, page, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *text = g_match_info_fetch(match, 2);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    scratch_write(path, text);
  }
}

static void follow_with_game(const char *page_name, const char *folder, const char *language)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", page_name, NULL);
  g_autofree char *page = scratch_read(path);
  g_auto(Outcome) started = rebote("new --game %s", folder);
  g_autofree char *descriptor = g_build_filename(folder, "lesson.yaml", NULL);
  g_autofree char *prose = g_strdup_printf("%s/%s.md", folder, language);
  g_autofree char *other = g_strdup_printf("%s/%s.md", folder, language[1] == 'n' ? "es" : "en");
  g_autofree char *unwanted = scratch_path(other);
  g_assert_cmpint(remove(unwanted), ==, 0);
  append_blocks(page, "yaml", descriptor);
  append_blocks(page, "markdown", prose);
  save_blocks(page, folder);

  g_auto(Outcome) checked = rebote("check ./%s --lang %s", folder, language);
  g_assert_cmpstr(checked.err, ==, "");
  assert_contains(page, checked.out);
}

static void the_walk_throughs_with_a_game_end_as_they_say(void)
{
  follow_with_game("teachers/writing-a-game-lesson.md", "my-game", "en");
  follow_with_game("es/docentes/escribir-una-leccion-con-juego.md", "mi-juego", "es");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(it_writes_the_same_working_lesson_in_either_language);
  TEST(it_never_overwrites);
  TEST(an_empty_folder_will_do);
  TEST(the_walk_through_ends_in_a_working_lesson);
  TEST(so_does_the_spanish_one);
  TEST(it_writes_a_working_lesson_on_a_game_too);
  TEST(the_walk_throughs_with_a_game_end_as_they_say);
  return g_test_run();
}
