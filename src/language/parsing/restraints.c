/* An entry may be one that only reads. A change that no other entry leads to is refused here, and
 * the rest are checked as the program runs. */
#include "language/parsing/entries.h"

/* `reader` is the entry's name if it only reads, and otherwise NULL. */
static void reach(Function *function, const char *reader, GPtrArray *reached)
{
  if (reader ? function->reader != NULL : function->is_free)
    return;
  function->is_free |= !reader;
  function->reader = reader ? reader : function->reader;
  function->is_watched |= reader && function->changes;
  g_ptr_array_add(reached, function);
}

static void follow_calls(const Program *program, const Symbol *entry, bool only_reads)
{
  const char *reader = only_reads ? entry->name : NULL;
  bool calls_pointers = false;
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  reach(entry->function, reader, reached);
  for (guint i = 0; i < reached->len; i++) {
    const Function *function = reached->pdata[i];
    calls_pointers |= function->calls_pointers;
    for (const Callee *callee = function->callees; callee; callee = callee->next)
      reach(callee->symbol->function, reader, reached);
  }

  /* A pointer may lead to any function that is named anywhere. */
  for (const Symbol *each = program->statics; each && calls_pointers; each = each->next) {
    if (!each->function || !each->is_needed)
      continue;
    each->function->is_in_doubt = true;
    each->function->is_watched |= only_reads && each->function->changes;
  }
}

static G_NORETURN void refuse_changes(Compiler *c, const Function *function)
{
  const Assignment *first = function->changes;
  while (first->next)
    first = first->next;
  const Expression *place = first->expression->left;
  if (first->expression->starts_loop && place->kind == EXPRESSION_VARIABLE &&
      type_is_number(place->type)) {
    g_string_printf(c->buffer, "%s ", type_name(place->type).text);
    offer(c, (Span){place->span.start, place->span.start}, c->buffer->str);
    refuse(c, place->span,
           N_("“%s” may not change the game's variables, so this loop needs a counter of its own: "
              "“for (%s%s = …”."),
           function->reader, c->buffer->str, QUOTE(place));
  }
  refuse(c, place->span,
         N_("“%s” may read the game's variables, but not change them. Change “%s” in “%s”."),
         function->reader, QUOTE(place), c->program->free_entry);
}

void entries_restrain(Compiler *c)
{
  Program *program = c->program;
  program->free_entry = "";
  for (int i = 0; i < MAX_ENTRIES && c->dialect->entries[i].name; i++) {
    const EntryPoint *entry = &c->dialect->entries[i];
    program->only_reads[i] = entry->only_reads;
    if (!entry->only_reads)
      program->free_entry = word_for(c, entry->name, strlen(entry->name))->text;
    if (program->entries[i])
      follow_calls(program, program->entries[i], entry->only_reads);
  }

  program->tripwire = c->dialect->tripwire;
  for (const Symbol *each = program->statics; each; each = each->next) {
    Function *function = each->function;
    if (function && function->changes && program->tripwire.size > 0)
      function->is_watched = true;
    if (function && function->changes && function->reader && !function->is_free &&
        !function->is_in_doubt)
      refuse_changes(c, function);
  }
}
