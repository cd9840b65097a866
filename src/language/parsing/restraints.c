/* An entry may be one that only reads. A change that nothing else leads to is refused here, and the
 * rest are checked as the program runs. */
#include "language/parsing/entries.h"

static int writes_from(const Program *program, int entry_from_1)
{
  return program->restraints[entry_from_1 - 1].writes_from;
}

static void reach(const Program *program, Symbol *symbol, int entry, GPtrArray *reached)
{
  Function *function = symbol->function;
  if (function->last_entry == entry)
    return;
  function->last_entry = entry;
  if (!function->freest_entry ||
      writes_from(program, entry) < writes_from(program, function->freest_entry))
    function->freest_entry = entry;
  g_ptr_array_add(reached, function);
}

static void follow_calls(const Program *program, int entry)
{
  bool is_restrained = writes_from(program, entry) > 0;
  bool calls_pointers = false;
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  reach(program, program->entries[entry - 1], entry, reached);
  for (guint i = 0; i < reached->len; i++) {
    Function *function = reached->pdata[i];
    function->is_watched |= is_restrained && function->changes;
    calls_pointers |= function->calls_pointers;
    for (const Callee *callee = function->callees; callee; callee = callee->next)
      reach(program, callee->symbol, entry, reached);
  }

  /* A pointer may lead to any function that is named anywhere. */
  for (Symbol *each = program->statics; each && calls_pointers; each = each->next) {
    if (each->function && is_restrained)
      each->function->is_watched |= each->function->changes != NULL;
    else if (each->function && each->is_needed)
      each->function->freest_entry = entry;
  }
}

static void check_changes(Compiler *c, const Function *function)
{
  const Restraint *restraint = &c->program->restraints[function->freest_entry - 1];
  const Expression *first = NULL;
  for (const Assignment *each = function->changes; each; each = each->next)
    if (expression_variable(each->expression->left)->span.start < restraint->writes_from)
      first = each->expression;
  if (!first)
    return;

  const char *entry = c->program->entries[function->freest_entry - 1]->name;
  const Expression *place = first->left;
  if (first->starts_loop && place->kind == EXPRESSION_VARIABLE && type_is_number(place->type)) {
    g_string_printf(c->buffer, "%s ", type_name(place->type).text);
    offer(c, (Span){place->span.start, place->span.start}, c->buffer->str);
    refuse(c, place->span,
           N_("“%s” may not change the game's variables, so this loop needs a counter of its own: "
              "“for (%s%s = …”."),
           entry, c->buffer->str, QUOTE(place));
  }
  refuse(c, place->span,
         N_("“%s” may read the game's variables, but not change them. Change “%s” in “%s”."), entry,
         QUOTE(place), restraint->instead);
}

void entries_restrain(Compiler *c)
{
  Program *program = c->program;
  const char *free_entry = "";
  for (int i = 0; i < MAX_ENTRIES && c->dialect->entries[i].name; i++) {
    const EntryPoint *entry = &c->dialect->entries[i];
    Restraint *restraint = &program->restraints[i];
    restraint->instead = free_entry;
    if (entry->only_reads)
      restraint->writes_from = G_MAXINT;
    else if (entry->writes_from > 0)
      restraint->writes_from = c->source->own_start + entry->writes_from;
    else
      free_entry = word_for(c, entry->name, strlen(entry->name))->text;
    if (program->entries[i])
      follow_calls(program, i + 1);
  }

  for (const Symbol *each = program->statics; each; each = each->next)
    if (each->function && each->function->is_watched && each->function->freest_entry)
      check_changes(c, each->function);
}
