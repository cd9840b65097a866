#include "workshop/writing/mechanics.h"

#include "engine/error.h"
#include "engine/number.h"
#include "workshop/writing/free-row.h"
#include "workshop/writing/graft.h"

#include <string.h>

/* A name that is taken gets a number after it. Those beyond this are not looked for again. */
enum {
  MOST_NAMESAKES = 4
};

typedef struct {
  Graft *graft;
  GHashTable *names; /* of each PartVariable that has one in this game */
  char *player;      /* what comes before x, y and vy */
} Adding;

static Language language_of_names(void)
{
  return language_current() == LANGUAGE_SPANISH ? LANGUAGE_SPANISH : LANGUAGE_ENGLISH;
}

static char *numbered(const char *name, int number, const char *ending)
{
  return number > 1 ? g_strdup_printf("%s%d%s", name, number, ending)
                    : g_strconcat(name, ending, NULL);
}

/* Of a global, or of a field of one: "hero.x". */
static const Declared *find_number(const Graft *graft, const char *path)
{
  g_auto(GStrv) names = g_strsplit(path, ".", 2);
  const Declared *found = graft_find_global(graft, names[0]);
  if (found && names[1] && !found->is_array && !found->is_pointer && !found->is_const &&
      found->kind == DECLARED_VARIABLE)
    found = outline_find_field(graft->outline, found, names[1]);
  else if (names[1])
    return NULL;
  bool holds_value = found && (found->kind == DECLARED_VARIABLE || found->kind == DECLARED_FIELD);
  return holds_value && !found->is_array && !found->is_pointer ? found : NULL;
}

/* A whole number that is multiplied, or is an index, counts cells and not pixels. */
static bool counts_cells(const Graft *graft, const char *name)
{
  static const char *const uses[][2] = {{"[", ""}, {"*", ""}, {"", "*"}};
  for (size_t i = 0; i < G_N_ELEMENTS(uses); i++) {
    g_autofree char *pattern = g_strconcat(uses[i][0], name, uses[i][1], NULL);
    if (outline_search(graft->outline, pattern))
      return true;
  }
  return false;
}

static bool can_reuse(const Graft *graft, const char *name, Reuse reuse)
{
  const Declared *found = find_number(graft, name);
  if (!found || (found->is_const && reuse != REUSE_SETTING))
    return false;
  bool is_decimal = g_str_equal(found->type, "double") || g_str_equal(found->type, "float");
  bool is_whole = g_str_equal(found->type, "int") || g_str_equal(found->type, "bool");
  switch (reuse) {
  case REUSE_PLACE:
    return is_decimal || (is_whole && !counts_cells(graft, name));
  case REUSE_DECIMAL:
    return is_decimal;
  case REUSE_WHOLE:
    return is_whole;
  case REUSE_SETTING:
    return is_decimal || is_whole;
  default:
    return false;
  }
}

static bool is_free(const Graft *graft, const char *prefix, const char *ending)
{
  g_autofree char *name = g_strconcat(prefix, ending, NULL);
  return !strchr(name, '.') && graft_name_is_free(graft, name);
}

/* How many of its x and y the game has; or -1 if one of those names means something else. */
static int places_under(const Graft *graft, const char *prefix)
{
  int count = 0;
  for (const char *const *axis = (const char *[]){"x", "y", NULL}; *axis; axis++) {
    g_autofree char *name = g_strconcat(prefix, *axis, NULL);
    if (can_reuse(graft, name, REUSE_PLACE))
      count++;
    else if (!is_free(graft, prefix, *axis))
      return -1;
  }
  return count;
}

static char *find_player(const Graft *graft)
{
  static const char *const known[] = {"player_", "jugador_", "player.",  "jugador.",  "hero_",
                                      "hero.",   "",         "player2_", "jugador2_", "bird_",
                                      "bird.",   "ship_",    "ship.",    "nave_",     "nave."};
  for (int wanted = 2; wanted >= 1; wanted--)
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
      if (places_under(graft, known[i]) == wanted)
        return g_strdup(known[i]);
  for (int number = 0;; number++) {
    g_autofree char *prefix =
      number == 0
        ? g_strdup("")
        : numbered(language_of_names() == LANGUAGE_SPANISH ? "jugador" : "player", number, "_");
    if (is_free(graft, prefix, "x") && is_free(graft, prefix, "y") && is_free(graft, prefix, "vy"))
      return g_steal_pointer(&prefix);
  }
}

static bool is_of_player(const PartVariable *variable)
{
  return variable->reuse == REUSE_PLACE || g_str_equal(variable->names[0], "vy");
}

static char *candidate(const Adding *adding, const PartVariable *variable, Language language,
                       int number)
{
  g_autofree char *name =
    g_strconcat(is_of_player(variable) ? adding->player : "", variable->names[language], NULL);
  return numbered(name, number, "");
}

/* The game's own name for it, or NULL. */
static char *find_variable(const Adding *adding, const PartVariable *variable)
{
  int most = variable->reuse == REUSE_PLACE ? 1 : MOST_NAMESAKES;
  for (int number = 1; number <= most; number++) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
      g_autofree char *name = candidate(adding, variable, language, number);
      /* A struct that lacks a field has a variable beside it. */
      if (can_reuse(adding->graft, name, variable->reuse) ||
          can_reuse(adding->graft, g_strdelimit(name, ".", '_'), variable->reuse))
        return g_steal_pointer(&name);
    }
  }
  return NULL;
}

static void find_variables(Adding *adding)
{
  for (const PartVariable *variable = part_variables; variable->declaration; variable++) {
    char *name = find_variable(adding, variable);
    if (name)
      g_hash_table_insert(adding->names, (void *)variable, name);
  }
}

static char *fill_in(Adding *adding, const char *code, bool declares);

static void declare(Adding *adding, const PartVariable *variable)
{
  char *name = NULL;
  for (int number = 1; !name || !graft_name_is_free(adding->graft, name); number++) {
    g_free(name);
    name = g_strdelimit(candidate(adding, variable, language_of_names(), number), ".", '_');
  }
  g_hash_table_insert(adding->names, (void *)variable, name);
  if (!*variable->declaration)
    return;
  g_autofree char *lines = fill_in(adding, _(variable->declaration), true);
  graft_declaration(adding->graft, lines);
}

/* With the game's name for each $name. One that it lacks is declared, or else the result is NULL.
 */
static char *fill_in(Adding *adding, const char *code, bool declares)
{
  g_autoptr(GString) result = g_string_new(NULL);
  for (const char *dollar; (dollar = strchr(code, '$'));) {
    Lexeme word = lexeme_from(dollar, 1);
    const PartVariable *variable = part_variables;
    while (!lexeme_is(&word, variable->names[LANGUAGE_ENGLISH]))
      variable++;
    if (!g_hash_table_contains(adding->names, variable) && !declares)
      return NULL;
    if (!g_hash_table_contains(adding->names, variable))
      declare(adding, variable);
    g_string_append_len(result, code, dollar - code);
    g_string_append(result, g_hash_table_lookup(adding->names, variable));
    code = dollar + word.span.end;
  }
  return g_strconcat(result->str, code, NULL);
}

static bool game_has(Adding *adding, const Part *part)
{
  for (const char *const *sign = part->signs; *sign; sign++) {
    g_autofree char *pattern = fill_in(adding, *sign, false);
    if (pattern && outline_search(adding->graft->outline, pattern))
      return true;
  }
  return false;
}

/* What its lines in tick go above. */
static GStrv later_parts(Adding *adding, PartName name)
{
  g_autoptr(GStrvBuilder) patterns = g_strv_builder_new();
  if (name == PART_GAME_OVER)
    g_strv_builder_add(patterns, "");
  for (PartName later = name + 1; later < PART_COUNT; later++) {
    g_autofree char *pattern =
      parts[later].starts_with ? fill_in(adding, parts[later].starts_with, false) : NULL;
    if (pattern)
      g_strv_builder_add(patterns, pattern);
  }
  return g_strv_builder_end(patterns);
}

/* A camera that is given only numbers does not follow the player, who then lives on the screen. */
static void add_drawing(Adding *adding, PartName name)
{
  g_autoptr(GString) code = g_string_new(_(parts[name].code.draw));
  g_string_replace(code, "$row", number_exact(free_row_in(adding->graft->outline)).text, 0);
  g_autofree char *lines = fill_in(adding, code->str, true);
  const Outline *outline = adding->graft->outline;
  bool camera_moves = false;
  bool ends_on_screen = true;
  for (const Lexeme *at = outline->code; at->kind != LEXEME_END; at++) {
    if (!code_matches(at, "camera("))
      continue;
    ends_on_screen = code_matches(at, "camera(0, 0)");
    for (const Lexeme *argument = closing_bracket(at + 1); argument > at; argument--)
      camera_moves |= argument->kind == LEXEME_WORD;
  }
  bool is_on_screen = parts[name].is_on_screen || !camera_moves;
  g_autofree char *all = g_strconcat(
    is_on_screen && !ends_on_screen ? "camera(0, 0);\n" : "",
    name == PART_PICTURE && outline_search(outline, "sprite_turn(") ? "sprite_turn(0);\n" : "",
    lines, NULL);
  graft_statements(adding->graft, IN_DRAW, all,
                   (const char *[]){is_on_screen ? NULL : "camera(0, 0)", NULL});
}

static void add_part(Adding *adding, PartName name)
{
  const Part *part = &parts[name];
  if (part->code.start) {
    g_autofree char *lines = fill_in(adding, _(part->code.start), true);
    graft_statements(adding->graft, IN_START, lines, NULL);
  }
  if (part->code.tick) {
    g_autofree char *lines = fill_in(adding, _(part->code.tick), true);
    g_auto(GStrv) before = later_parts(adding, name);
    graft_statements(adding->graft, IN_TICK, lines, (const char *const *)before);
  }
  if (part->code.draw)
    add_drawing(adding, name);
}

static bool part_uses(const Part *part, const PartVariable *variable)
{
  g_autofree char *pattern = g_strdup_printf("\\$%s\\b", variable->names[LANGUAGE_ENGLISH]);
  return (part->code.tick && g_regex_match_simple(pattern, part->code.tick, 0, 0)) ||
         (part->code.draw && g_regex_match_simple(pattern, part->code.draw, 0, 0));
}

/* In the table's order, which reads better than that of their first use. */
static void declare_variables(Adding *adding, guint wanted)
{
  for (const PartVariable *variable = part_variables; variable->declaration; variable++)
    for (PartName name = 0; name < PART_COUNT; name++)
      if (wanted & 1U << name && part_uses(&parts[name], variable) &&
          !g_hash_table_contains(adding->names, variable))
        declare(adding, variable);
}

static bool needs_a_body(const Adding *adding, guint wanted)
{
  for (const PartVariable *variable = part_variables; variable->reuse == REUSE_PLACE; variable++)
    for (PartName name = 0; name < PART_COUNT; name++)
      if (wanted & 1U << name && name != PART_PICTURE && part_uses(&parts[name], variable) &&
          !g_hash_table_contains(adding->names, variable))
        return true;
  return false;
}

Edits *mechanic_add(Mechanic mechanic, const char *text, GError **error)
{
  g_autoptr(Graft) graft = graft_new(text);
  g_autoptr(GHashTable) names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autofree char *player = find_player(graft);
  Adding adding = {.graft = graft, .names = names, .player = player};
  find_variables(&adding);

  const MechanicRow *row = &mechanic_rows[mechanic];
  guint missing = 0;
  for (PartName name = 0; name < PART_COUNT; name++)
    if ((name == row->part || row->other_parts & 1U << name) && !game_has(&adding, &parts[name]))
      missing |= 1U << name;
  if (!(missing & 1U << row->part)) {
    error_set(error, ERROR_USAGE, _("Your game has that already."));
    return NULL;
  }
  if (needs_a_body(&adding, missing))
    missing |= 1U << PART_BODY;
  declare_variables(&adding, missing);
  for (PartName name = 0; name < PART_COUNT; name++)
    if (missing & 1U << name)
      add_part(&adding, name);
  return graft_finish(graft, error);
}
