/* The reference has all of the library, and its examples work. */
#include "running.h"
#include "workshop/writing/reference.h"

static void every_name_of_the_prelude_has_a_row(void)
{
  g_autofree char *path =
    g_test_build_filename(G_TEST_DIST, "..", "src", "game", "prelude.h", NULL);
  g_autofree char *text = scratch_read(path);
  g_autoptr(Outline) prelude = outline_new(text);
  int count = 0;
  for (const Declared *each = prelude->declared; each->name; each++) {
    count += !each->is_local;
    if (!each->is_local && !reference_find(each->name))
      g_test_fail_printf("%s has no row", each->name);
  }
  g_assert_cmpint(count, >, 70);
}

static bool uses(const char *source, const char *name)
{
  g_autoptr(Outline) outline = outline_new(source);
  return outline_search(outline, name) != NULL;
}

static void try_example(const ReferenceRow *row)
{
  g_autofree char *source = snippet_as_game(&row->example);
  assert_compiles(source, 0);
  g_autoptr(Running) running = running_new(source);
  guint drawn = running->frame->drawn->len;
  for (Key key = 0; key < KEY_COUNT; key++) {
    hold_for(running, key, 4);
    drawn += running->frame->drawn->len;
  }
  g_assert_cmpuint(drawn, >, 0);

  g_auto(GStrv) names = g_strsplit(row->names ? row->names : "", " ", 0);
  for (char **name = names; *name; name++) {
    g_autofree char *call = g_strconcat(*name, "(", NULL);
    if (row->topic != TOPIC_C && strstr(row->form, call) && !uses(source, call))
      g_error("the example of %s does not call it", *name);
  }
}

static void every_example_runs_draws_and_calls_its_functions(void)
{
  for (Language language = LANGUAGE_COUNT; language-- > 0;) {
    language_choose(language);
    for (const ReferenceRow *row = reference_rows; row->form; row++)
      try_example(row);
  }
}

static void every_example_can_be_added_to_a_game_that_has_all_the_others(void)
{
  g_autofree char *game =
    g_strdup("int x, robot;\r\nvoid tick(void) { int n = 0; x += n + robot; }");
  for (const ReferenceRow *row = reference_rows; row->form; row++) {
    g_autoptr(Edits) edits = snippet_insert(&row->example, game, NULL);
    g_autofree char *before = g_steal_pointer(&game);
    game = edits_apply(edits, before);
    assert_compiles(game, 0);
  }
  running_free(running_new(game));
}

static void a_search_takes_everyday_words(void)
{
  g_assert_true(reference_row_matches(reference_find("boxes_touch"), "Collision"));
  g_assert_false(reference_row_matches(reference_find("circle"), "collision"));
  const char *const asked[][8] = {
    [LANGUAGE_ENGLISH] = {"timer", "wait", "enemy", "follow", "string", "high score"},
    [LANGUAGE_SPANISH] = {"tiempo", "escribir", "récord", "perseguir"},
  };
  for (Language language = 0; language < LANGUAGE_COUNT; language++) {
    language_choose(language);
    for (const char *const *words = asked[language]; *words; words++) {
      const ReferenceRow *row = reference_rows;
      while (row->form && !reference_row_matches(row, *words))
        row++;
      g_assert_nonnull(row->form);
    }
  }
  g_assert_true(reference_row_matches(reference_find("pointer_x"), "RATON"));
  g_assert_true(reference_row_matches(reference_find("RED"), "marrón"));
  language_choose(LANGUAGE_ENGLISH);
}

static void the_sheet_is_one_page_with_every_function(void)
{
  for (const char *const *code = (const char *[]){"en", "es", NULL}; *code; code++) {
    g_autofree char *path = scratch_path("library.pdf");
    g_auto(Outcome) outcome = rebote("library --lang %s -o %s", *code, path);
    g_assert_cmpstr(outcome.err, ==, "");
    g_autofree char *text = NULL;
    g_autofree char *command = g_strdup_printf("pdftotext %s -", path);
    g_assert_true(g_spawn_command_line_sync(command, &text, NULL, NULL, NULL));
    g_assert_true(strchr(text, '\f') == strrchr(text, '\f'));
    for (const ReferenceRow *row = reference_find("circle"); row->topic < TOPIC_HOW; row++) {
      g_autofree char *name = g_strndup(row->names, strcspn(row->names, " "));
      assert_contains(text, name);
    }
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_name_of_the_prelude_has_a_row);
  TEST(every_example_runs_draws_and_calls_its_functions);
  TEST(every_example_can_be_added_to_a_game_that_has_all_the_others);
  TEST(a_search_takes_everyday_words);
  TEST_ON_UNIX(the_sheet_is_one_page_with_every_function);
  return g_test_run();
}
