#include "workshop/starters.h"

#include "game/translation.h"
#include "game/wording.h"
#include "i18n/i18n.h"
#include "workshop/starter-files.h"

static const char *const built_in[] = {"empty", "pong", "breakout", "platformer", "snake", "miner"};

static char *first_comment(const char *source)
{
  g_autoptr(GArray) wordings = wordings_of(source);
  const Wording *first = (const Wording *)wordings->data;
  if (wordings->len == 0 || !first->is_comment || first->line > 1)
    return g_strdup("");
  return g_strndup(source + first->span.start, (gsize)(first->span.end - first->span.start));
}

static char *with_a_capital(const char *text)
{
  GString *sentence = g_string_new("");
  if (*text)
    g_string_append(g_string_append_unichar(sentence, g_unichar_totitle(g_utf8_get_char(text))),
                    g_utf8_next_char(text));
  return g_string_free(sentence, FALSE);
}

Starter *starter_new(const char *id, const char *source)
{
  g_autofree char *heading = first_comment(source);
  const char *colon = strstr(heading, ": ");
  Starter *starter = g_new(Starter, 1);
  *starter = (Starter){
    .id = g_strdup(id),
    .title = colon ? g_strndup(heading, (gsize)(colon - heading)) : with_a_capital(id),
    .description = with_a_capital(colon ? colon + strlen(": ") : heading),
    .source = g_strdup(source),
  };
  return starter;
}

void starter_free(Starter *starter)
{
  g_free(starter->id);
  g_free(starter->title);
  g_free(starter->description);
  g_free(starter->source);
  g_free(starter);
}

/* NULL if there is no such file. A resource ends in a zero, and lasts as long as the program. */
static const char *built_in_file(const char *path)
{
  g_autoptr(GBytes) bytes = g_resource_lookup_data(starter_files_get_resource(), path, 0, NULL);
  return bytes ? g_bytes_get_data(bytes, NULL) : NULL;
}

/* NULL if the learner would rather have the source's own English. */
static Translation *best_translation(const char *id)
{
  Preferred preferred = languages_preferred();
  for (const char **code = preferred.codes; *code && !g_str_equal(*code, "en"); code++) {
    g_autofree char *path = g_strdup_printf("/starters/%s.%s.txt", id, *code);
    const char *words = built_in_file(path);
    if (words)
      return translation_read(words, path, NULL);
  }
  return NULL;
}

Starter *starter_built_in(const char *id)
{
  g_autofree char *source_path = g_strdup_printf("/starters/%s.c", id);
  if (!built_in_file(source_path))
    return NULL;
  g_autoptr(Translation) translation = best_translation(id);
  g_autofree char *source = translation_apply(translation, built_in_file(source_path));
  return starter_new(id, source);
}

GPtrArray *starters_built_in(void)
{
  GPtrArray *starters = g_ptr_array_new_with_free_func((GDestroyNotify)starter_free);
  for (size_t i = 0; i < G_N_ELEMENTS(built_in); i++)
    g_ptr_array_add(starters, starter_built_in(built_in[i]));
  return starters;
}

const Starter *starters_find(const GPtrArray *starters, const char *id)
{
  for (guint i = 0; i < starters->len; i++)
    if (g_str_equal(((const Starter *)starters->pdata[i])->id, id))
      return starters->pdata[i];
  return NULL;
}
