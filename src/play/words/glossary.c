#include "play/words/glossary.h"

#include "engine/event-text.h"
#include "i18n/i18n.h"
#include "play/words/name-chain.h"

#include <string.h>

enum {
  MOST_MEMBERS_SHOWN = 8,
};

static const Term words[] = {
  {"game", N_("The whole game: everything that it remembers from one tick to the next.")},
  {"if", N_("Does what follows only when the test in brackets is true.")},
  {"else", N_("Does what follows only when the test of the if before it was false.")},
  {"for",
   N_("Repeats what follows: (how to start; while this is true; what to do after each turn).")},
  {"while", N_("Repeats what follows for as long as the test in brackets is true.")},
  {"break", N_("Leaves the loop at once.")},
  {"continue", N_("Jumps to the loop's next turn.")},
  {"return", N_("Ends the function here, giving back any value that follows.")},
  {"void", N_("Says that this function gives nothing back.")},
  {"static", N_("Says that this function is only a helper for this rule.")},
  {"double", N_("A number that can have decimals.")},
  {"int", N_("A whole number.")},
  {"bool", N_("A value that is either true or false.")},
  {"true", N_("Yes. As a number it is 1.")},
  {"false", N_("No. As a number it is 0.")},
  {"PI", N_("π, about 3.14: half a turn, in radians.")},
  {"sin", N_("sin(angle): the share of the speed that goes to the right, from −1 to 1.")},
  {"cos", N_("cos(angle): the share of the speed that goes up, from −1 to 1.")},
  {"atan2", N_("atan2(right, up): the angle of that direction.")},
  {"sqrt", N_("sqrt(a): the square root.")},
  {"hypot", N_("hypot(a, b): the long side of a right triangle whose other sides are a and b.")},
  {"fabs", N_("fabs(a): its size, without the sign.")},
  {"fmin", N_("fmin(a, b): the smaller of the two.")},
  {"fmax", N_("fmax(a, b): the larger of the two.")},
  {"fmod", N_("fmod(a, b): what is left of a after taking away b as often as it fits.")},
  {"copysign", N_("copysign(a, b): the size of a with the sign of b.")},
  {"floor", N_("floor(a): rounded down.")},
  {"ceil", N_("ceil(a): rounded up.")},
  {"round", N_("round(a): the nearest whole number.")},
  {"trunc", N_("trunc(a): with its decimals cut off.")},
  {"clamp", N_("clamp(a, low, high): a, or the nearer limit if it is outside them.")},
  {"random_between", N_("random_between(&game->random, low, high): a number picked by chance.")},
  {"random_below", N_("random_below(&game->random, n): one of 0, 1… n − 1, picked by chance.")},
  {"random_chance", N_("random_chance(&game->random, 0.2): true one time in five.")},
};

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
      g_autofree char *key_path = g_strjoin(".", group, key_name(key), NULL);
      if (g_str_equal(path, key_path))
        return g_strdup_printf(_("%s\n%s\nNow: %s"), key_path,
                               find_term(common_fields, G_N_ELEMENTS(common_fields), group),
                               keys_have(pressed ? &input->pressed : &input->held, key) ? _("yes")
                                                                                        : _("no"));
    }
  }
  return g_strdup(find_term(common_fields, G_N_ELEMENTS(common_fields), path));
}

char *glossary_explain(const Piece *piece, const State *state, const char *source, size_t place)
{
  if (!is_word_letter(source[place]))
    return NULL;
  while (is_word_letter(source[place]))
    place++;
  g_autofree char *chain = chain_ending_at(source, place);
  g_autofree char *path = chain_path(source, chain);
  char *meaning = path && path[0] ? explain_path(piece, state, path) : NULL;
  if (meaning)
    return meaning;
  const char *word = find_term(words, G_N_ELEMENTS(words), chain);
  if (word)
    return g_strdup(word);
  /* A field of something that could be any of several, such as one brick, is listed as ".x". */
  const char *term = find_scene_term(piece->machine.scene, chain);
  return g_strdup(term || !strchr(chain, '.')
                    ? term
                    : find_scene_term(piece->machine.scene, strrchr(chain, '.')));
}

static void suggestion_clear(void *data)
{
  Suggestion *suggestion = data;
  g_free(suggestion->name);
  g_free(suggestion->meaning);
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
    g_autofree char *held = g_strconcat("input.held.", key_name(key), NULL);
    g_autofree char *pressed = g_strconcat("input.pressed.", key_name(key), NULL);
    offer(suggestions, typed, held, "");
    offer(suggestions, typed, pressed, "");
  }
}

GArray *glossary_suggest(const Piece *piece, const char *source, size_t place)
{
  GArray *suggestions = g_array_new(FALSE, FALSE, sizeof(Suggestion));
  g_array_set_clear_func(suggestions, suggestion_clear);
  g_autofree char *chain = chain_ending_at(source, place);
  g_autofree char *path = strchr(chain, '.') ? chain_path(source, chain) : NULL;
  if (path)
    offer_fields(suggestions, piece, path);
  for (size_t i = 0; !path && i < G_N_ELEMENTS(words); i++)
    offer(suggestions, chain, words[i].name, _(words[i].meaning));
  g_autofree char *in_game = g_strconcat("game.", path, NULL);
  const TermTable *terms = piece->machine.scene->terms;
  for (int i = 0; terms && i < terms->count; i++)
    if (terms->rows[i].name[0] != '.' && (path || !strchr(terms->rows[i].name, '.')))
      offer(suggestions, path ? in_game : chain, terms->rows[i].name, _(terms->rows[i].meaning));
  return suggestions;
}
