/* A field that was named without its owner, or that its owner does not have. */
#include "language/advice/advice.h"

enum {
  DEEPEST_FIELD_SOUGHT = 3,
  /* Enough for any real program, and it keeps a search short in one that is not. */
  MAX_FIELDS_SEARCHED = 20000,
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

const char *name_as_field(Compiler *c, const char *name)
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
  return name_meant_among(names, name);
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
