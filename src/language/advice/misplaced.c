/* Code that never runs, or that runs in an entry where it cannot work. */
#include "i18n/spelling.h"
#include "language/advice/advice.h"

static const char *entry_meant(const Compiler *c, const Symbol *function)
{
  const Vocabulary *vocabulary = c->dialect->vocabulary;
  const char *synonym = vocabulary ? synonym_for(vocabulary->entries, function->name) : NULL;
  for (int i = 0; i < MAX_ENTRIES && c->dialect->entries[i].name; i++) {
    const EntryPoint *entry = &c->dialect->entries[i];
    if (!c->program->entries[i] &&
        (g_strcmp0(synonym, entry->name) == 0 || names_nearest(NAMES(entry, 1), function->name)))
      return entry->name;
  }
  return NULL;
}

static const char *reading_entry(const Compiler *c)
{
  for (int i = 0; i < MAX_ENTRIES; i++)
    if (c->dialect->entries[i].only_reads)
      return c->dialect->entries[i].name;
  return NULL;
}

/* The function's first call of one of these, which are the header's; or NULL. */
static const Callee *first_call_of(const Compiler *c, const Function *function, const char *list)
{
  const Callee *first = NULL;
  for (const Callee *each = function->callees; each; each = each->next)
    if (!source_is_own(c->source, each->symbol->span) && word_is_one_of(each->symbol->name, list))
      first = each;
  return first;
}

static void caution_uncalled(Compiler *c, const Symbol *symbol)
{
  const Vocabulary *vocabulary = c->dialect->vocabulary;
  const char *meant = entry_meant(c, symbol);
  if (vocabulary && g_str_equal(symbol->name, "main"))
    caution(c, symbol->span, N_("Nothing calls “%s”, so it never runs. %s"), symbol->name,
            _(vocabulary->entries_advice));
  if (meant) {
    offer(c, symbol->span, meant);
    caution(c, symbol->span, N_("Nothing calls “%s”. The game looks for “%s”."), NAME(symbol),
            meant);
  }
  const char *reader = reading_entry(c);
  if (vocabulary && reader)
    caution(
      c, symbol->span, N_("Nothing calls “%s”, so it never runs. Write “%s(%s);” inside “%s”."),
      NAME(symbol), NAME(symbol), arguments_in_short(symbol->type),
      first_call_of(c, symbol->function, vocabulary->showing) ? reader : c->program->free_entry);
  caution(c, symbol->span, N_("Nothing calls “%s”, so it never runs."), NAME(symbol));
}

static void check_calls(Compiler *c, const Function *function, const char *reader)
{
  const Vocabulary *vocabulary = c->dialect->vocabulary;
  const Callee *showing = first_call_of(c, function, vocabulary->showing);
  const Callee *acting = first_call_of(c, function, vocabulary->acting);
  if (showing && function->is_free && !function->reader)
    caution(c, showing->span,
            N_("“%s” works only inside “%s”. Move it there, with any “if” that it needs."),
            showing->symbol->name, reader);
  if (acting && function->reader && !function->is_free)
    caution(c, acting->span, N_("“%s” does not work inside “%s”. Move it to “%s”."),
            acting->symbol->name, function->reader, c->program->free_entry);
}

static bool is_an_entry(const Program *program, const Symbol *symbol)
{
  for (int i = 0; i < MAX_ENTRIES; i++)
    if (program->entries[i] == symbol)
      return true;
  return false;
}

void check_places(Compiler *c)
{
  const char *reader = reading_entry(c);
  for (const Symbol *each = c->program->statics; each; each = each->next) {
    if (!is_own_function(c, each))
      continue;
    if (!each->is_needed && !is_an_entry(c->program, each))
      caution_uncalled(c, each);
    else if (c->dialect->vocabulary && reader && !each->function->is_in_doubt)
      check_calls(c, each->function, reader);
  }
}
