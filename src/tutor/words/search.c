#include "tutor/words/search.h"

#include <string.h>

enum {
  /* "sticks" should find "sticky", so only the start of a long word has to match. */
  STEM_LETTERS = 5,
  SHORTEST_TELLING_WORD = 4,
};

typedef struct {
  const Step *step;
  int score;
} Hit;

/* Lower case, no accents, and a space before every word. */
static char *folded(const char *text)
{
  g_autofree char *lower = g_utf8_casefold(text, -1);
  g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_new(" ");
  for (const char *next = apart; *next; next = g_utf8_next_char(next)) {
    gunichar letter = g_utf8_get_char(next);
    if (g_unichar_isalnum(letter))
      g_string_append_unichar(plain, letter);
    else if (!g_unichar_ismark(letter) && plain->str[plain->len - 1] != ' ')
      g_string_append_c(plain, ' ');
  }
  return g_strchomp(g_string_free(plain, FALSE));
}

static GStrv stems_of(const char *phrase)
{
  g_auto(GStrv) words = g_strsplit(phrase + 1, " ", 16);
  g_autoptr(GStrvBuilder) stems = g_strv_builder_new();
  for (char **word = words; *word; word++) {
    g_autofree char *stem = g_utf8_substring(*word, 0, MIN(g_utf8_strlen(*word, -1), STEM_LETTERS));
    g_autofree char *at_word_start = g_strconcat(" ", stem, NULL);
    g_strv_builder_add(stems, at_word_start);
  }
  return g_strv_builder_end(stems);
}

static char *folded_title(const Prose *prose, const Step *step, const char *part)
{
  g_autofree char *id = g_strjoin("/", step->id, part, NULL);
  const Passage *passage = prose_passage(prose, id);
  return folded(passage ? passage->title : "");
}

static int score_in(const Prose *prose, const Step *step, const char *phrase, GStrv stems)
{
  g_autofree char *title = folded_title(prose, step, NULL);
  g_autofree char *synonyms = folded_title(prose, step, "search");
  g_autofree char *cause = folded_title(prose, step, "cause");
  g_autofree char *lesson = folded(prose_passage(prose, "")->title);

  int score = strstr(title, phrase) ? 40 : strstr(synonyms, phrase) ? 30 : 0;
  for (char **stem = stems; *stem; stem++) {
    int weight = strstr(title, *stem)                            ? 4
                 : strstr(synonyms, *stem)                       ? 3
                 : strstr(cause, *stem) || strstr(lesson, *stem) ? 1
                                                                 : 0;
    /* Short words such as "the" and "se" are everywhere, and only break ties. */
    bool telling = strlen(*stem) > SHORTEST_TELLING_WORD || !stems[1];
    score += telling ? 4 * weight : weight > 0 && score > 0;
  }
  return score > 0 && step->bug ? score + 2 : score;
}

static int compare_hits(const void *a, const void *b)
{
  return ((const Hit *)b)->score - ((const Hit *)a)->score;
}

static void search_lesson(const Lesson *lesson, const char *phrase, GStrv stems, GArray *hits)
{
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    Hit hit = {.step = lesson_step(lesson, i)};
    for (guint j = 0; j < lesson->proses->len; j++) {
      int score = score_in(lesson->proses->pdata[j], hit.step, phrase, stems);
      hit.score = MAX(hit.score, score);
    }
    if (hit.score > 0)
      g_array_append_val(hits, hit);
  }
}

GPtrArray *search_steps(Library *library, const char *query, guint most)
{
  GPtrArray *steps = g_ptr_array_new();
  g_autofree char *phrase = folded(query);
  if (!phrase[0])
    return steps;

  g_auto(GStrv) stems = stems_of(phrase);
  g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(Hit));
  const GPtrArray *shelves = library_shelves(library);
  for (guint i = 0; i < shelves->len; i++) {
    const Lesson *lesson = ((const Shelf *)shelves->pdata[i])->lesson;
    if (lesson)
      search_lesson(lesson, phrase, stems, hits);
  }

  g_array_sort(hits, compare_hits);
  for (guint i = 0; i < MIN(hits->len, most); i++)
    g_ptr_array_add(steps, (void *)g_array_index(hits, Hit, i).step);
  return steps;
}
