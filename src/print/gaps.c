#include "print/gaps.h"

#include "print/excerpt.h"

#include <string.h>

enum {
  SHORTEST_ANSWER = 8,
};

/* A phrase is two neighbouring words or signs of a line, such as "y +" or "+ radius". Comparing
 * these finds a fix again after it has been moved about or built on. */
static GHashTable *phrases_of(const char *text)
{
  GHashTable *phrases = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GRegex) word =
    g_regex_new("(?:\\w+(?:->|\\.))*(\\w+)|([-+*/%<>=!&|;]+|\\n)", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *before = g_strdup("\n");
  for (g_regex_match(word, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    char *latest = g_match_info_fetch(match, g_match_info_get_match_count(match) - 1);
    if (before[0] != '\n' && latest[0] != '\n')
      g_hash_table_add(phrases, g_strjoin(" ", before, latest, NULL));
    g_free(before);
    before = latest;
  }
  return phrases;
}

/* Whether the line has half or more of what is new in some line of the fix. */
static bool shows_fix(const Bug *bug, const char *line)
{
  g_autoptr(GHashTable) shown = phrases_of(line);
  g_autoptr(GHashTable) old = phrases_of(bug->rules[VERSION_BUGGY]->code->source);
  g_auto(GStrv) fix = g_strsplit(bug->rules[VERSION_FIXED]->code->source, "\n", -1);
  for (char **fix_line = fix; *fix_line; fix_line++) {
    g_autoptr(GHashTable) phrases = phrases_of(*fix_line);
    g_autoptr(GList) list = g_hash_table_get_keys(phrases);
    int fresh = 0;
    int shared = 0;
    for (const GList *phrase = list; phrase; phrase = phrase->next) {
      bool is_new = !g_hash_table_contains(old, phrase->data);
      fresh += is_new;
      shared += is_new && g_hash_table_contains(shown, phrase->data);
    }
    if (shared > 0 && 2 * shared >= fresh)
      return true;
  }
  return false;
}

static bool has_line(const Rule *rule, const char *line)
{
  g_autofree char *words = g_strstrip(g_strdup(line));
  return strstr(rule->code->source, words) != NULL;
}

/* Code from before a bug is not built on its fix, so there only the very same line counts. */
static bool answers_a_step(const Step *printed, const char *line)
{
  for (int i = 0; i < lesson_step_count(printed->lesson); i++) {
    const Step *step = lesson_step(printed->lesson, i);
    if (step->machine.scene == printed->machine.scene && step_has_bug_in(step, printed->taught) &&
        !step_is_whole_file(step) && shows_fix(step->bug, line) &&
        (i < printed->index || has_line(step->bug->rules[VERSION_FIXED], line)))
      return true;
  }
  return false;
}

/* An exercise often starts from the answer to the one before. What the pupil has to work on is
 * kept, and so is all that a question or a shuffle needs. */
static bool answers_an_exercise(const Step *printed, const GPtrArray *steps, const char *line)
{
  g_autofree char *words = g_strstrip(g_strdup(line));
  const Exercise *own = printed->exercise;
  if (!own || own->kind == EXERCISE_ORDER || printed->question || !g_str_has_suffix(words, ";") ||
      strlen(words) < SHORTEST_ANSWER || !has_line(own->solution, line))
    return false;
  for (guint i = 0; i < steps->len; i++) {
    const Step *step = steps->pdata[i];
    if (step->index == printed->index - 1 && step_asks_for_code(step))
      return has_line(step_right_rule(step), line) && !has_line(step_given_rule(step), line);
  }
  return false;
}

char *source_with_gaps(const Step *step, const GPtrArray *steps, const char *source)
{
  g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
  GString *text = g_string_new(NULL);
  bool in_a_gap = false;
  for (char **line = lines; *line; line++) {
    bool left_out = answers_a_step(step, *line) || answers_an_exercise(step, steps, *line);
    if (left_out && !in_a_gap)
      g_string_append_printf(text, "%.*s" LEFT_OUT "\n", (int)strspn(*line, " "), *line);
    else if (!left_out)
      g_string_append_printf(text, line[1] ? "%s\n" : "%s", *line);
    in_a_gap = left_out;
  }
  return g_string_free(text, FALSE);
}
