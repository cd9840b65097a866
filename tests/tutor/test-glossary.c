/* A learner can point at any field or function in any rule, and be told what it is. */
#include "play/words/glossary.h"
#include "play/words/name-chain.h"
#include "support/play.h"

static bool is_defined_in(const char *source, const char *function)
{
  g_autofree char *pattern = g_strdup_printf("^\\w[^(\\n]*\\b%s\\(", function);
  return g_regex_match_simple(pattern, source, G_REGEX_MULTILINE, 0);
}

static void check_rule(const Step *step, const State *state, const RuleCode *code)
{
  g_autoptr(GRegex) names =
    g_regex_new("(?<=->|[a-z\\]]\\.)[a-z]\\w*|\\b[a-z]\\w*(?=\\()|\\b[A-Z][A-Z_]+\\b", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  Piece piece = step_piece(step);
  int after_include = (int)strcspn(code->source, "\n");
  for (g_regex_match_full(names, code->source, -1, after_include, 0, &match, NULL);
       g_match_info_matches(match); g_match_info_next(match, NULL)) {
    int place = 0;
    g_match_info_fetch_pos(match, 0, &place, NULL);
    g_autofree char *name = g_match_info_fetch(match, 0);
    g_autofree char *meaning = glossary_explain(&piece, state, code->source, (size_t)place);
    if (!meaning && !is_defined_in(code->source, name)) {
      g_test_message("%s/rules/%s: nothing explains %s", step->machine.scene->name, code->file,
                     name);
      g_test_fail();
    }
  }
}

static void check_scene_once(const Step *step)
{
  static GHashTable *checked;
  checked = checked ? checked : g_hash_table_new(NULL, NULL);
  const Scene *scene = step->machine.scene;
  if (!g_hash_table_add(checked, (void *)scene))
    return;
  State state;
  step_start(step, NULL, &state);
  for (int feature = 0; feature < scene->features->count; feature++)
    for (int rule = 0; rule < scene_feature(scene, feature)->rule_count; rule++)
      check_rule(step, &state, scene_feature(scene, feature)->rules[rule].code);
}

static void every_field_function_and_constant_has_a_meaning(void)
{
  for_each_built_in_step(check_scene_once);
}

static void the_library_is_known(void)
{
  Piece piece = step_piece(course_step("bounce/loop"));
  State state;
  piece_start(&piece, NULL, &state);
  for (const char *const *name =
         (const char *const[]){"printf", "rand", "abs", "pow", "assert", "memset", "static", NULL};
       *name; name++) {
    g_autofree char *meaning = glossary_explain(&piece, &state, *name, 0);
    g_assert_nonnull(meaning);
  }
}

static void static_variables_are_found(void)
{
  g_auto(GStrv) names = static_variables("static int a = f(1, 2), *b, c[2] = {1, 2};\n"
                                         "static const int d = 1;\n"
                                         "static void e(int g, int h) { static Point i; }");
  g_autofree char *all = g_strjoinv(" ", names);
  g_assert_cmpstr(all, ==, "a b c i");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_field_function_and_constant_has_a_meaning);
  TEST(the_library_is_known);
  TEST(static_variables_are_found);
  return g_test_run();
}
