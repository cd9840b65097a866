#include "play/words/glossary.h"

#include "engine/event-text.h"
#include "i18n/i18n.h"
#include "play/words/c-words.h"
#include "play/words/name-chain.h"

#include <string.h>

enum {
  MOST_MEMBERS_SHOWN = 8,
};

static const char OWN_VARIABLE[] =
  N_("A variable of this rule's own. It keeps its value from one tick to the next.");

/* What every scene's game has besides its quantities. */
static const Term common_fields[] = {
  {"random", N_("The game's dice. A rewound run throws the same numbers again.")},
  {"input", N_("What the player is doing with the keys and the pointer.")},
  {"input.held", N_("The keys that are down right now.")},
  {"input.pressed", N_("The keys that went down just before this tick.")},
  {"input.pointer", N_("Where the pointer was last seen.")},
  {"input.pointer.x", N_("How far the pointer is from the left.")},
  {"input.pointer.y", N_("How far down the pointer is from the top.")},
  {"input.pointer_moved", N_("Whether the pointer moved just before this tick.")},
};

static const char *path_in_game(const Quantity *quantity)
{
  const char *path = quantity->field.path;
  return path && g_str_has_prefix(path, "game.") ? path + strlen("game.") : "";
}

static const char *find_term(const Term *terms, size_t count, const char *name)
{
  for (size_t i = 0; i < count; i++)
    if (g_str_equal(terms[i].name, name))
      return _(terms[i].meaning);
  return NULL;
}

static const char *find_scene_term(const Scene *scene, const char *name)
{
  return scene->terms ? find_term(scene->terms->rows, (size_t)scene->terms->count, name) : NULL;
}

static char *explain_path(const Piece *piece, const State *state, const char *path)
{
  const Scene *scene = piece->machine.scene;
  g_autofree char *inside = g_strconcat(path, ".", NULL);
  g_autoptr(GString) members = g_string_new(NULL);
  int member_count = 0;
  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(scene, i);
    Words value = quantity_with_unit(quantity, state_get(state, scene, i));
    if (g_str_equal(path_in_game(quantity), path))
      return g_strdup_printf(_("%s\n%s\nNow: %s"), piece_translate(piece, quantity->label),
                             piece_translate(piece, quantity->meaning), value.text);
    if (g_str_has_prefix(path_in_game(quantity), inside) && member_count++ < MOST_MEMBERS_SHOWN)
      g_string_append_printf(members, "%s%s: %s", members->len > 0 ? "\n" : "",
                             piece_translate(piece, quantity->label), value.text);
  }
  g_autofree char *in_game = g_strconcat("game.", path, NULL);
  const char *term = find_scene_term(scene, in_game);
  if (term || member_count > 0)
    return g_strstrip(g_strjoin("\n", term ? term : "", members->str, NULL));

  const Input *input = state_input(state, scene);
  for (Key key = 0; key < KEY_COUNT; key++) {
    for (int pressed = 0; pressed <= 1; pressed++) {
      const char *group = pressed ? "input.pressed" : "input.held";
      g_autofree char *key_path = g_strjoin(".", group, key_field(key).text, NULL);
      if (g_str_equal(path, key_path))
        return g_strdup_printf(_("%s\n%s\nNow: %s"), key_path,
                               find_term(common_fields, G_N_ELEMENTS(common_fields), group),
                               keys_have(pressed ? &input->pressed : &input->held, key) ? _("yes")
                                                                                        : _("no"));
    }
  }
  return g_strdup(find_term(common_fields, G_N_ELEMENTS(common_fields), path));
}

/* As far as the end of the word at this byte. */
static char *chain_at(const char *source, size_t place)
{
  while (is_word_letter(source[place]))
    place++;
  return chain_ending_at(source, place);
}

int glossary_quantity(const Scene *scene, const char *source, size_t place)
{
  g_autofree char *chain = chain_at(source, place);
  g_autofree char *path = chain_path(source, chain);
  for (int i = 0; path && path[0] && i < scene->quantities->count; i++)
    if (g_str_equal(path_in_game(scene_quantity(scene, i)), path))
      return i;
  return -1;
}

char *glossary_explain(const Piece *piece, const State *state, const char *source, size_t place)
{
  if (!is_word_letter(source[place]))
    return NULL;
  g_autofree char *chain = chain_at(source, place);
  g_autofree char *path = chain_path(source, chain);
  char *meaning = path && path[0] ? explain_path(piece, state, path) : NULL;
  if (meaning)
    return meaning;
  g_auto(GStrv) statics = static_variables(source);
  if (g_strv_contains((const char *const *)statics, chain))
    return g_strdup(_(OWN_VARIABLE));
  const char *word = find_term(c_words.rows, (size_t)c_words.count, chain);
  if (word)
    return g_strdup(word);
  /* A field of something that could be any of several, such as one brick, is listed as ".x". */
  const char *term = find_scene_term(piece->machine.scene, chain);
  return g_strdup(term || !strchr(chain, '.')
                    ? term
                    : find_scene_term(piece->machine.scene, strrchr(chain, '.')));
}

void suggestion_clear(void *data)
{
  Suggestion *suggestion = data;
  g_free(suggestion->name);
  g_free(suggestion->form);
  g_free(suggestion->meaning);
}

GArray *suggestions_new(void)
{
  GArray *suggestions = g_array_new(FALSE, FALSE, sizeof(Suggestion));
  g_array_set_clear_func(suggestions, suggestion_clear);
  return suggestions;
}

/* Offers the next part of `path`, if what has been typed is the start of it. */
static void offer(GArray *suggestions, const char *typed, const char *path, const char *meaning)
{
  if (!path[0] || !g_str_has_prefix(path, typed))
    return;
  const char *last_dot = strrchr(typed, '.');
  const char *start = last_dot ? path + (last_dot - typed) + 1 : path;
  g_autofree char *name = g_strndup(start, strcspn(start, ".["));
  for (guint i = 0; i < suggestions->len; i++)
    if (g_str_equal(g_array_index(suggestions, Suggestion, i).name, name))
      return;

  bool whole = start[strlen(name)] == '\0';
  Suggestion suggestion = {.name = g_steal_pointer(&name),
                           .meaning = g_strdup(whole ? meaning : "")};
  g_array_append_val(suggestions, suggestion);
}

static void offer_fields(GArray *suggestions, const Piece *piece, const char *typed)
{
  const Scene *scene = piece->machine.scene;
  for (int i = 0; i < scene->quantities->count; i++)
    offer(suggestions, typed, path_in_game(scene_quantity(scene, i)),
          piece_translate(piece, scene_quantity(scene, i)->meaning));
  for (size_t i = 0; i < G_N_ELEMENTS(common_fields); i++)
    offer(suggestions, typed, common_fields[i].name, _(common_fields[i].meaning));
  for (Key key = 0; key < KEY_COUNT; key++) {
    g_autofree char *held = g_strconcat("input.held.", key_field(key).text, NULL);
    g_autofree char *pressed = g_strconcat("input.pressed.", key_field(key).text, NULL);
    offer(suggestions, typed, held, "");
    offer(suggestions, typed, pressed, "");
  }
}

GArray *glossary_suggest(const Piece *piece, const char *source, size_t place)
{
  GArray *suggestions = suggestions_new();
  g_autofree char *chain = chain_ending_at(source, place);
  g_autofree char *path = strchr(chain, '.') ? chain_path(source, chain) : NULL;
  if (path)
    offer_fields(suggestions, piece, path);
  g_auto(GStrv) statics = static_variables(source);
  for (char **name = statics; !path && *name; name++)
    if (!g_str_equal(*name, chain))
      offer(suggestions, chain, *name, _(OWN_VARIABLE));
  for (int i = 0; !path && i < c_words.count; i++)
    offer(suggestions, chain, c_words.rows[i].name, _(c_words.rows[i].meaning));
  g_autofree char *in_game = g_strconcat("game.", path, NULL);
  const TermTable *terms = piece->machine.scene->terms;
  for (int i = 0; terms && i < terms->count; i++)
    if (terms->rows[i].name[0] != '.' && (path || !strchr(terms->rows[i].name, '.')))
      offer(suggestions, path ? in_game : chain, terms->rows[i].name, _(terms->rows[i].meaning));
  return suggestions;
}
