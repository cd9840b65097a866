/* A name that means nothing here: what was probably meant. */
#include "i18n/spelling.h"
#include "language/advice/advice.h"

enum {
  DEEPEST_FIELD_SOUGHT = 3,
  /* Enough for any real program, and it keeps a search short in one that is not. */
  MAX_FIELDS_SEARCHED = 20000,
  MAX_NAMES_COMPARED = 4000,
  MAX_ARRAYS_SOUGHT = 16,
};

typedef struct {
  const char *name;
  GString *path;
  int fields_left;
  const char *text; /* if there is one, the field's owner must be named in it */
} Search;

static bool is_wanted(const Search *search, gsize owner_length)
{
  g_autofree char *owner = g_strndup(search->path->str, owner_length);
  return !search->text || strstr(search->text, owner);
}

/* Appends the way to a field of this name that is exactly `depth` fields in. */
static bool find_path(Search *search, const Record *record, int depth)
{
  gsize length = search->path->len;
  for (const Member *field = record->fields; field && search->fields_left-- > 0;
       field = field->next) {
    if (field->name)
      g_string_append(search->path, field->name);
    if (depth == 1 && field->name && g_str_equal(field->name, search->name) &&
        is_wanted(search, length))
      return true;
    if (field->type->record && (depth > 1 || !field->name)) {
      g_string_append(search->path, field->name ? "." : "");
      if (find_path(search, field->type->record, depth - (field->name != NULL)))
        return true;
    }
    g_string_truncate(search->path, length);
  }
  return false;
}

/* "game->ball.vx" for "vx", through the nearest variable that has it soonest. */
static const char *as_field_of_variable(Compiler *c, const char *name, const char *text)
{
  Search search = {
    .name = name, .path = c->buffer, .fields_left = MAX_FIELDS_SEARCHED, .text = text};
  for (int depth = 1; depth <= DEEPEST_FIELD_SOUGHT; depth++) {
    for (const Binding *each = c->bindings; each; each = each->previous) {
      const Type *type = each->symbol->type;
      bool is_pointer = type->kind == TYPE_POINTER;
      const Record *record = is_pointer ? type->inner->record : type->record;
      if (each->symbol->kind != SYMBOL_VARIABLE || !record)
        continue;
      g_string_printf(search.path, "%s%s", each->word->text, is_pointer ? "->" : ".");
      if (find_path(&search, record, depth))
        return search.path->str;
    }
  }
  return NULL;
}

static const char *loop_counter(const Compiler *c)
{
  for (const Binding *each = c->bindings; each && c->within.loop_depth > 0; each = each->previous) {
    const Symbol *symbol = each->symbol;
    if (symbol->kind == SYMBOL_VARIABLE && !symbol->is_global && symbol->is_changed &&
        type_is_integer(symbol->type))
      return symbol->name;
  }
  return NULL;
}

/* "rocks[i].x" for "x" in a loop, through the first such element that the code goes on to name. */
static const char *as_field_of_element(Compiler *c, const char *name)
{
  const char *counter = loop_counter(c);
  const char *array = NULL, *first_use = NULL;
  int arrays_left = MAX_ARRAYS_SOUGHT;
  for (const Binding *each = c->bindings; counter && each && arrays_left; each = each->previous) {
    const Type *type = each->symbol->type;
    if (each->symbol->kind != SYMBOL_VARIABLE || type->kind != TYPE_ARRAY || !type->inner->record ||
        !record_find(type->inner->record, name))
      continue;
    arrays_left--;
    g_string_printf(c->buffer, "%s[%s]", each->word->text, counter);
    const char *use = strstr(c->source->text + c->within.symbol->span.start, c->buffer->str);
    if (use && (!first_use || use < first_use)) {
      first_use = use;
      array = each->word->text;
    }
  }
  if (!array)
    return NULL;
  g_string_printf(c->buffer, "%s[%s].%s", array, counter, name);
  return c->buffer->str;
}

static const char *as_field(Compiler *c, const char *name)
{
  const char *of_element = as_field_of_element(c, name);
  if (of_element)
    return of_element;
  /* Of two paddles, the one that this function already speaks of. */
  const Symbol *function = c->within.symbol;
  const char *spoken_of =
    function ? as_field_of_variable(c, name, c->source->text + function->span.start) : NULL;
  return spoken_of ? spoken_of : as_field_of_variable(c, name, NULL);
}

/* One slip turns a short name into almost any other, so that is no evidence. */
static const char *nearest_among(const GPtrArray *names, const char *name)
{
  for (guint i = 0; i < names->len; i++)
    if (g_ascii_strcasecmp(names->pdata[i], name) == 0)
      return names->pdata[i];
  const char *nearest = names_nearest(NAMES(names->pdata, names->len), name);
  if (!nearest || strlen(name) <= 2)
    return NULL;
  return strlen(name) > 4 || slips_between(name, nearest) == 1 ? nearest : NULL;
}

static const char *nearest_visible(Compiler *c, const Token *name)
{
  static const char *const types[] = {"double", "int",    "void",    "char", "float",   "const",
                                      "struct", "static", "typedef", "enum", "unsigned"};
  static const char *const statements[] = {"if",     "else",  "for",      "while",
                                           "return", "break", "continue", "switch"};
  bool wants_type = token_is_name(name->next) && !name->next->starts_line;
  bool wants_function = token_is(name->next, "(");
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (const Binding *each = c->bindings; each && names->len < MAX_NAMES_COMPARED;
       each = each->previous) {
    SymbolKind kind = each->symbol->kind;
    if (!each->is_tag && (kind == SYMBOL_TYPE) == wants_type &&
        (kind == SYMBOL_FUNCTION) == wants_function)
      g_ptr_array_add(names, each->word->text);
  }
  for (size_t i = 0; !wants_function && i < G_N_ELEMENTS(types); i++)
    g_ptr_array_add(names, (char *)types[i]);
  for (size_t i = 0; token_is_one_of(c->previous, "; { } ) else") && i < G_N_ELEMENTS(statements);
       i++)
    g_ptr_array_add(names, (char *)statements[i]);

  GHashTableIter words;
  g_hash_table_iter_init(&words, c->words);
  for (const Word *word; g_hash_table_iter_next(&words, NULL, (void **)&word);)
    if (word->macro && names->len < MAX_NAMES_COMPARED)
      g_ptr_array_add(names, (char *)word->text);
  return nearest_among(names, name->text);
}

static const Token *declaration_after(const Token *name, bool looks_inside)
{
  for (const Token *token = name; token->kind != TOKEN_END;) {
    const Token *next = token->next;
    if (next->word == name->word && (starts_type(token) || token_is(token, "}")) &&
        !next->starts_line)
      return next;
    token = token->partner && !(looks_inside && token_is(token, "{")) ? token->partner : next;
  }
  return NULL;
}

const Token *declared_later(const Token *name)
{
  return declaration_after(name, false);
}

/* It is declared inside some other braces, before here or after. */
static void check_out_of_reach(Compiler *c, const Token *name)
{
  const Symbol *gone = name->word->gone;
  const Token *later = declaration_after(name, true);
  bool is_counter = token_is(c->before_previous, "for");
  if (gone && c->within.symbol && gone->span.start > c->within.symbol->span.start)
    refuse(c, name->span,
           N_("“%s” is declared on line %d, and exists only inside the braces there."), SPELL(name),
           source_line_in_part(c->source, gone->span));
  if (((gone && !gone->is_parameter) || later) && !is_counter)
    refuse(
      c, name->span,
      N_("“%s” is declared on line %s, and exists only inside the braces there. To use it here "
         "too, declare it at the top instead, outside every function."),
      SPELL(name),
      source_citation(c->source, later && !gone ? later->span : gone->span, name->span).text);
}

/* After `for (int i…);` the i is gone, but the thing to mend is the semicolon. */
static void check_cause_was_cautioned(Compiler *c, const Symbol *gone)
{
  Remarks *remarks = c->remarks;
  const Remark *last =
    remarks->warning_count ? &remarks->warnings[remarks->warning_count - 1] : NULL;
  if (gone && last && last->line == source_line(c->source, gone->span) &&
      c->source->text[c->source->own_start + last->span.start] == ';') {
    remarks->mistake = remarks->warnings[--remarks->warning_count];
    longjmp(c->escape, 1);
  }
}

/* ball-vy */
static void check_half_arrow(Compiler *c, const Token *name)
{
  const Symbol *owner = token_symbol(c->before_previous);
  if (!token_is_one_of(c->previous, "- >") || !owner || !type_points_to(owner->type, TYPE_STRUCT) ||
      !record_find(owner->type->inner->record, name->text))
    return;
  offer_instead(c, c->previous, "->");
  refuse(c, span_over(c->before_previous->span, name->span),
         N_("“%s” is a pointer, so it takes an arrow: write “%s->%s”."), NAME(owner), NAME(owner),
         SPELL(name));
}

/* A name with a field after it, or one in capitals, is not meant to be a new number. */
static void list_like_names(Compiler *c, const Token *name)
{
  enum {
    MOST_LISTED = 8
  };
  bool has_field = token_is_one_of(name->next, ". ->");
  bool is_constant = strlen(name->text) > 2 && !strpbrk(name->text, "abcdefghijklmnopqrstuvwxyz") &&
                     !token_is(name->next, "=");
  int count = 0;
  g_string_truncate(c->buffer, 0);
  for (const Binding *each = c->bindings; each && count < MOST_LISTED; each = each->previous) {
    const Symbol *symbol = each->symbol;
    bool has_fields = symbol->type->record || type_points_to(symbol->type, TYPE_STRUCT);
    if (has_field
          ? symbol->kind == SYMBOL_VARIABLE && has_fields
          : is_constant && symbol->kind == SYMBOL_CONSTANT && g_ascii_isupper(symbol->name[0]))
      g_string_append_printf(c->buffer, "%s%s", count++ ? ", " : "", NAME(symbol));
  }
  if (count > 0)
    refuse(c, name->span, N_("Nothing is called “%s”. These exist here: %s."), SPELL(name),
           c->buffer->str);
}

void refuse_unknown_name(Compiler *c, const Token *name)
{
  const Token *later = declared_later(name);
  if (later)
    refuse(c, name->span,
           N_("“%s” is not declared until line %s. C reads from the top, so move that above this."),
           SPELL(name), source_citation(c->source, later->span, name->span).text);
  const Binding *tag = name->word->tag;
  if (tag) {
    TypeKind kind = tag->symbol->type->kind;
    const char *keyword = kind == TYPE_STRUCT ? "struct" : kind == TYPE_UNION ? "union" : "enum";
    g_string_printf(c->buffer, "%s %s", keyword, name->text);
    offer_instead(c, name, c->buffer->str);
    refuse(c, name->span, N_("With no “typedef”, this type's full name is “%s %s”."), keyword,
           SPELL(name));
  }
  check_cause_was_cautioned(c, name->word->gone);
  check_out_of_reach(c, name);

  check_half_arrow(c, name);
  const char *meant = nearest_visible(c, name);
  if (meant && g_ascii_strcasecmp(meant, name->text) == 0) {
    offer_instead(c, name, meant);
  } else {
    bool is_value = !token_is(name->next, "(") && !token_is_name(name->next);
    bool is_call_on_it = token_is(name->next, ".") && token_is(name->next->next->next, "(");
    const char *field = is_value && !is_call_on_it ? as_field(c, name->text) : NULL;
    if (!field) {
      check_header_synonym(c, name);
      check_foreign_word(c, name);
    }
    /* In a game, `lives = 3` is far more often a new variable than two slips in `level`. */
    if (meant && c->dialect->vocabulary && token_is_one_of(name->next, "= += -= ++ --") &&
        slips_between(meant, name->text) > 1)
      meant = NULL;
    meant = field ? field : meant;
  }
  if (meant)
    refuse(c, name->span, N_("Nothing is called “%s”. Did you mean “%s”?"), SPELL(name),
           excerpt_of(meant, strlen(meant)).text);
  if (token_is(name->next, "("))
    refuse(c, name->span, N_("There is no function called “%s”."), SPELL(name));
  if (token_is_name(name->next) && !name->next->starts_line)
    refuse(c, name->span,
           N_("There is no type called “%s”. For a number, write “double” or “int”."), SPELL(name));
  list_like_names(c, name);
  if (token_is(c->before_previous, "for"))
    offer(c, (Span){name->span.start, name->span.start}, "int ");
  else if (c->within.symbol && c->dialect->vocabulary)
    refuse(c, name->span,
           N_("Nothing is called “%s”. To make a new variable, write “double %s = 0;” at the top, "
              "outside every function."),
           SPELL(name), SPELL(name));
  refuse(c, name->span,
         N_("Nothing is called “%s”. To make a new variable, start with its type: “%s %s = 0;”."),
         SPELL(name), token_is(c->before_previous, "for") ? "int" : "double", SPELL(name));
}

void check_unquoted(Compiler *c, const Type *wanted)
{
  const Token *name = c->token;
  if (type_is_text(wanted) && token_is_name(name) && !token_symbol(name) && !name->word->gone &&
      !token_is_one_of(name->next, "( [ . ->") && !declared_later(name))
    refuse(c, name->span,
           N_("Nothing is called “%s”. If it is a text, put it between double quotes: \"%s\"."),
           SPELL(name), SPELL(name));
}

void refuse_taken_name(Compiler *c, const Token *name, const Symbol *known)
{
  refuse(c, name->span,
         N_("“%s” already exists, on line %s. To change it, leave out the type; for something new, "
            "choose another name."),
         SPELL(name), source_citation(c->source, known->span, name->span).text);
}

static void list_fields(const Record *record, GPtrArray *names)
{
  for (const Member *field = record->fields; field; field = field->next) {
    if (field->name)
      g_ptr_array_add(names, (char *)field->name);
    else
      list_fields(field->type->record, names);
  }
}

/* The field that was meant, or else NULL and the names of some in the buffer. */
static const char *field_meant(Compiler *c, const Record *record, const char *name)
{
  Search search = {
    .name = name, .path = g_string_truncate(c->buffer, 0), .fields_left = MAX_FIELDS_SEARCHED};
  for (int depth = 2; depth <= DEEPEST_FIELD_SOUGHT; depth++)
    if (find_path(&search, record, depth))
      return c->buffer->str;

  enum {
    LONGEST_LIST = 160
  };
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  list_fields(record, names);
  for (guint i = 0; i < names->len && !g_str_has_suffix(c->buffer->str, "…"); i++)
    g_string_append_printf(c->buffer, "%s%s", i ? ", " : "",
                           c->buffer->len < LONGEST_LIST ? (char *)names->pdata[i] : "…");
  return nearest_among(names, name);
}

void refuse_unknown_field(Compiler *c, const char *owner, const Record *record, const Token *name)
{
  const char *meant = field_meant(c, record, name->text);
  if (meant && g_ascii_strcasecmp(meant, name->text) == 0)
    offer_instead(c, name, meant);
  if (meant && strchr(meant, '.') && token_is(c->before_previous, "->"))
    meant = g_string_prepend(g_string_prepend(c->buffer, "->"), owner)->str;
  if (meant)
    refuse(c, name->span, N_("“%s” has no field called “%s”. Did you mean “%s”?"), owner,
           SPELL(name), excerpt_of(meant, strlen(meant)).text);
  refuse(c, name->span, N_("“%s” has no field called “%s”. It has: %s."), owner, SPELL(name),
         c->buffer->str);
}
