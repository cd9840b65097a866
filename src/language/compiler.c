#include "language/compiler.h"

enum {
  MAX_ARENA_BYTES = 48 << 20,
};

static void write_remark(Compiler *c, Remark *remark, Span span, const char *wording,
                         va_list arguments) G_GNUC_PRINTF(4, 0);

static void write_remark(Compiler *c, Remark *remark, Span span, const char *wording,
                         va_list arguments)
{
  remark_write(remark, c->source, span, wording, arguments);
  remark->cure = c->cure;
}

void refuse(Compiler *c, Span span, const char *wording, ...)
{
  va_list arguments;
  va_start(arguments, wording);
  write_remark(c, &c->remarks->mistake, span, wording, arguments);
  va_end(arguments);
  longjmp(c->escape, 1);
}

static bool is_cautioned(const Compiler *c, Span span)
{
  for (int i = 0; i < c->remarks->warning_count; i++)
    if (c->remarks->warnings[i].span.start == span.start - c->source->own_start)
      return true;
  return false;
}

void caution(Compiler *c, Span span, const char *wording, ...)
{
  Remarks *remarks = c->remarks;
  if (source_is_own(c->source, span) && !c->in_directive && remarks->warning_count < MAX_WARNINGS &&
      !is_cautioned(c, span)) {
    va_list arguments;
    va_start(arguments, wording);
    write_remark(c, &remarks->warnings[remarks->warning_count++], span, wording, arguments);
    va_end(arguments);
  }
  c->cure = (Cure){0};
}

void refuse_feature(Compiler *c, Span span, const char *what)
{
  refuse(c, span, N_("Rebote runs plain C, without %s."), what);
}

void refuse_size(Compiler *c, Span span)
{
  refuse(c, span, N_("This program is too big for Rebote to compile. Make it shorter."));
}

void offer(Compiler *c, Span replaced, const char *text)
{
  int start = c->source->own_start;
  c->cure.replaced = (Span){replaced.start - start, replaced.end - start};
  c->cure.exists = g_strlcpy(c->cure.text, text, sizeof c->cure.text) < sizeof c->cure.text &&
                   source_is_own(c->source, replaced) && replaced.start <= replaced.end;
}

void offer_instead(Compiler *c, const Token *token, const char *text)
{
  if (!token->from_macro)
    offer(c, token->span, text);
}

void offer_after(Compiler *c, const Token *token, const char *text)
{
  /* In the middle of a macro, there is no telling where it should go. */
  if (token->next->span.start >= token->span.end)
    offer(c, (Span){token->span.end, token->span.end}, text);
}

static void *take(Compiler *c, Arena *arena, size_t size)
{
  if (arena->total + size > MAX_ARENA_BYTES)
    refuse_size(c, c->token ? c->token->span : (Span){0});
  return arena_take(arena, size);
}

void *take_lasting(Compiler *c, size_t size)
{
  return take(c, &c->program->arena, size);
}

void *take_scratch(Compiler *c, size_t size)
{
  return take(c, &c->scratch, size);
}

Word *word_for(Compiler *c, const char *text, size_t length)
{
  char on_stack[64];
  char *key = length < sizeof on_stack ? on_stack : take_scratch(c, length + 1);
  memcpy(key, text, length);
  key[length] = '\0';

  Word *word = g_hash_table_lookup(c->words, key);
  if (!word) {
    word = take_lasting(c, sizeof(Word) + length + 1);
    memcpy(word->text, text, length);
    g_hash_table_insert(c->words, word->text, word);
  }
  return word;
}

void nest(Compiler *c, Span span)
{
  if (++c->nesting > MAX_NESTING)
    refuse(c, span,
           N_("There are more than %d things inside one another here. Split them into steps."),
           MAX_NESTING);
}

void unnest(Compiler *c)
{
  c->nesting--;
}
