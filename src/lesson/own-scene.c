#include "lesson/own-scene.h"

#include "edited/edited.h"
#include "game/scene.h"
#include "i18n/i18n.h"

#include <string.h>

static void rule_clear(void *rule)
{
  edited_rule_unref(rule);
}

OwnScene *own_scene_new(const Scene *scene)
{
  OwnScene *own = g_new0(OwnScene, 1);
  own->texts = g_string_chunk_new(256);
  own->wordings = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  for (int i = 0; i < scene->features->count; i++) {
    own->features[i] = *scene_feature(scene, i);
    own->rules[i] = g_array_new(FALSE, FALSE, sizeof(Rule));
    g_array_set_clear_func(own->rules[i], rule_clear);
    g_array_append_vals(own->rules[i], own->features[i].rules, own->features[i].rule_count);
    own->features[i].rules = (const Rule *)own->rules[i]->data;
  }

  own->feature_table = (FeatureTable){own->features, scene->features->count};
  own->scene = *scene;
  own->scene.features = &own->feature_table;
  /* A game's table of quantities grows by itself, so it is shared. */
  if (scene_is_game(scene)) {
    game_scene_ref(scene);
    return own;
  }
  for (int i = 0; i < scene->quantities->count; i++)
    own->quantities[i] = *scene_quantity(scene, i);
  own->quantity_table = (QuantityTable){own->quantities, scene->quantities->count};
  own->scene.quantities = &own->quantity_table;
  return own;
}

void own_scene_free(OwnScene *own)
{
  for (int i = 0; i < own->feature_table.count; i++)
    g_array_unref(own->rules[i]);
  if (scene_is_game(&own->scene))
    game_scene_unref(&own->scene);
  g_free(own->shapes);
  g_hash_table_unref(own->wordings);
  g_string_chunk_free(own->texts);
  g_free(own);
}

void own_scene_add_quantity(OwnScene *own, Quantity quantity)
{
  g_assert(own->quantity_table.count < MAX_QUANTITIES);
  own->quantities[own->quantity_table.count++] = quantity;
}

void own_scene_add_rule(OwnScene *own, int feature, Rule rule)
{
  g_array_append_val(own->rules[feature], rule);
  own->features[feature].rules = (const Rule *)own->rules[feature]->data;
  own->features[feature].rule_count++;
}

const char *own_scene_keep(OwnScene *own, const char *text)
{
  return g_string_chunk_insert(own->texts, text);
}

static void read_languages(Reader *reader, const Node *node, GHashTable *by_language)
{
  for (int i = 0; i < node_count(node); i++) {
    const Node *entry = node_child(node, i);
    const char *code = entry->key->text;
    const char *text = read_text(reader, entry);
    if (strlen(code) != 2 || !g_ascii_isalpha(code[0]) || !g_ascii_isalpha(code[1]))
      report(reader, entry->key, _("expected a language such as en or es, not “%s”"), code);
    else if (text)
      g_hash_table_insert(by_language, g_ascii_strdown(code, -1), g_strdup(text));
  }
}

const char *read_wording(Reader *reader, const Node *node, OwnScene *own, const char *otherwise)
{
  GHashTable *by_language = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  const char *text = node ? node->text : NULL;
  if (node && !text && read_map(reader, node) && node_count(node) > 0) {
    read_languages(reader, node, by_language);
    text = g_hash_table_lookup(by_language, language_code(LANGUAGE_ENGLISH));
    text = text ? text : node_child(node, 0)->text;
  }

  const char *kept = own_scene_keep(own, text ? text : otherwise);
  g_hash_table_insert(own->wordings, (char *)kept, by_language);
  return kept;
}

const char *own_scene_wording(const OwnScene *own, const char *text, const char *last_resort)
{
  GHashTable *by_language = g_hash_table_lookup(own->wordings, text);
  const char *best = NULL;
  Preferred preferred = languages_preferred();
  for (const char **code = preferred.codes; *code && !best; code++)
    best = g_hash_table_lookup(by_language, *code);
  best = best || !last_resort ? best : g_hash_table_lookup(by_language, last_resort);
  return best ? best : text;
}

const char *lesson_translate(const Lesson *lesson, const char *text)
{
  if (!lesson->own || !g_hash_table_contains(lesson->own->wordings, text))
    return translate(text);
  return own_scene_wording(lesson->own, text, lesson_prose(lesson)->language);
}
