/* The extra instructions of a program that is compiled to be followed. See witness.h. */
#include "language/generating/generator.h"
#include "language/reading/token.h"
#include "language/vocabulary.h"

static int add_deed(Generator *g, ActKind kind, Span span, Deed under)
{
  const Source *source = g->c->source;
  Deed deed = under;
  deed.kind = kind;
  deed.line = source_line(source, span);
  deed.last_line = source_line(source, (Span){span.end, span.end});
  deed.span = source_own_span(source, span);
  return (int)g_array_append_val(g->program->deeds, deed)->len - 1;
}

static void list_deeds(Generator *g, Statement *first, Deed under);

static void list_loop(Generator *g, Statement *loop, Deed under)
{
  if (loop->kind == STATEMENT_DO)
    list_deeds(g, loop->body, under);
  loop->deed = add_deed(g, ACT_LOOP, loop->expression->span, under);
  Deed inside = {.under = loop->deed, .needs = true};
  if (loop->step)
    add_deed(g, ACT_STATEMENT, loop->step->span, inside);
  if (loop->kind == STATEMENT_WHILE)
    list_deeds(g, loop->body, inside);
}

static void list_deeds(Generator *g, Statement *first, Deed under)
{
  for (Statement *each = first; each; each = each->next) {
    if (each->kind == STATEMENT_BLOCK || each->kind == STATEMENT_LABEL) {
      list_deeds(g, each->body, under);
    } else if (each->kind == STATEMENT_WHILE || each->kind == STATEMENT_DO) {
      list_loop(g, each, under);
    } else if (each->kind == STATEMENT_IF || each->kind == STATEMENT_SWITCH) {
      each->deed = add_deed(g, ACT_CONDITION, each->expression->span, under);
      g_array_index(g->program->deeds, Deed, each->deed).is_switch = each->kind == STATEMENT_SWITCH;
      list_deeds(g, each->body, (Deed){.under = each->deed, .needs = true});
      list_deeds(g, each->otherwise, (Deed){.under = each->deed, .needs = false});
    } else if (each->kind != STATEMENT_DECLARE || each->symbol->has_initials) {
      Span span = each->expression ? span_over(each->span, each->expression->span) : each->span;
      each->deed =
        add_deed(g, each->kind == STATEMENT_RETURN ? ACT_RETURN : ACT_STATEMENT, span, under);
    }
  }
}

static int compare_places(const void *a, const void *b)
{
  return (*(const Symbol *const *)a)->span.start - (*(const Symbol *const *)b)->span.start;
}

void notes_list_deeds(Generator *g)
{
  g_autoptr(GPtrArray) functions = g_ptr_array_new();
  for (Symbol *each = g->program->statics; each; each = each->next)
    if (each->function && each->is_defined && source_is_own(g->c->source, each->span))
      g_ptr_array_add(functions, each);
  g_ptr_array_sort(functions, compare_places);

  for (guint i = 0; i < functions->len; i++) {
    const Symbol *symbol = functions->pdata[i];
    Statement *body = symbol->function->body;
    body->deed = add_deed(g, ACT_ENTRY, symbol->span, (Deed){.under = -1});
    list_deeds(g, body->body, (Deed){.under = body->deed, .needs = true});
  }
}

void note_begin(Generator *g, int deed)
{
  if (g->tells_acts)
    emit(g, NULL, (Instruction){.op = OP_BEGIN_ACT, .k = deed});
}

void note_end(Generator *g, Slot held, Slot turns)
{
  if (g->tells_acts)
    emit(g, NULL, (Instruction){.op = OP_END_ACT, .b = held, .c = turns});
}

static bool says_its_own_value(const Generator *g, const Expression *constant)
{
  const char *text = g->c->source->text + constant->span.start;
  size_t length = (size_t)(constant->span.end - constant->span.start);
  return strspn(text, "+-~.0123456789") >= length || text[0] == '\'' ||
         (length == strlen("true") && g_str_has_prefix(text, "true")) ||
         (length == strlen("false") && g_str_has_prefix(text, "false"));
}

/* SPACE and RED say more than their numbers do. */
static bool is_a_choice(const Generator *g, const Expression *constant)
{
  const Vocabulary *vocabulary = g->c->dialect->vocabulary;
  for (const Choice *each = vocabulary ? vocabulary->choices : NULL; each && each->constants;
       each++)
    if (word_is_one_of(source_excerpt(g->c->source, constant->span).text, each->constants))
      return true;
  return false;
}

/* 0 for what is not replaced by its value when a line is worked out. */
static int stage_of(const Generator *g, const Expression *expression)
{
  if (!expression)
    return 0;
  expression = expression_as_written(expression);
  if (expression->is_constant)
    return type_is_number(expression->type) && !says_its_own_value(g, expression) &&
           !is_a_choice(g, expression);
  int stage = MAX(stage_of(g, expression->left), stage_of(g, expression->right));
  if (expression->kind == EXPRESSION_CHOICE)
    stage = MAX(stage, stage_of(g, expression->condition));
  for (int i = 0; i < expression->argument_count; i++)
    stage = MAX(stage, stage_of(g, expression->arguments[i]));
  return stage + type_is_number(expression->type);
}

static void see(Generator *g, const Expression *expression, Slot value, int stage, bool was_aimed)
{
  emit(
    g, expression,
    (Instruction){
      .op = OP_SEE, .b = value, .k = type_is_number(expression->type) ? stage : 0, .m = was_aimed});
}

void note_value(Generator *g, const Expression *expression, Slot value)
{
  const Expression *written = expression_as_written(expression);
  bool is_seen = expression->is_constant ? stage_of(g, expression) > 0 : written == expression;
  /* A place is seen as it is loaded, and the sum inside `x += 1` has no text of its own. */
  bool is_loaded = !expression->is_constant && expression->kind <= EXPRESSION_TARGET;
  bool is_inside_update =
    expression->kind == EXPRESSION_CALCULATE && expression_as_written(expression->left)->held;
  if (is_seen && type_is_number(expression->type) && !is_loaded && !is_inside_update)
    see(g, expression, value, stage_of(g, expression), false);
}

static void aim(Generator *g, const Place *place)
{
  bool is_in_slot = place->kind == PLACE_IN_SLOT;
  emit(g, place->expression,
       (Instruction){.op = OP_AIM,
                     .a = is_in_slot ? place->expression->symbol->flag : 0,
                     .b = place->item ? place->index : SLOT_ZERO,
                     .c = place->item ? (guint32)type_size(place->item->type) : 0,
                     .d = place->base,
                     .k = (gint32)place->offset,
                     .m = is_in_slot});
}

Slot noted_load(Generator *g, const Place *place, Slot wanted, bool is_updated)
{
  if (!g->tells_acts || !type_is_scalar(place->expression->type))
    return place_load(g, place, wanted);
  aim(g, place);
  Slot value = place_load(g, place, wanted == SLOT_DISCARDED ? ANYWHERE : wanted);
  see(g, place->expression, value, is_updated ? 0 : stage_of(g, place->expression), true);
  return value;
}

/* The library's own variables are nobody's business. */
static bool is_told(const Generator *g, const Place *place)
{
  return g->tells_acts ||
         (g->program->is_followed && g->function && !expression_variable(place->expression));
}

void note_will_write(Generator *g, const Place *place, bool is_new)
{
  if (!is_told(g, place))
    return;
  aim(g, place);
  emit(g, place->expression, (Instruction){.op = OP_WILL_WRITE, .m = is_new});
}

void note_wrote(Generator *g, const Place *place)
{
  if (is_told(g, place))
    emit(g, place->expression, (Instruction){.op = OP_WROTE});
}

void note_variable(Generator *g, const Symbol *local)
{
  if (!g->tells_acts)
    return;
  Place whole = place_of(g, site_for(g, local, local->type));
  note_will_write(g, &whole, true);
  note_wrote(g, &whole);
}
