/* Puts an act's values into its text. */
#include "language/witness.h"

#include <math.h>
#include <string.h>

/* Enough digits to see a small step, and few enough to do the sum by hand. */
static void spell_real(Spelt *spelt, double real)
{
  const char *format = fabs(real) >= 1e3 && fabs(real) < 1e9 ? "%.9g" : "%.6g";
  if (isnan(real))
    g_strlcpy(spelt->text, "NaN", sizeof spelt->text);
  else
    g_ascii_formatd(spelt->text, sizeof spelt->text, format, real == 0 ? 0 : real);
}

Spelt value_spelt(TypeKind kind, Value value)
{
  Spelt spelt;
  if (kind_is_real(kind))
    spell_real(&spelt, value.real);
  else if (kind == TYPE_BOOL)
    g_strlcpy(spelt.text, value.whole ? "true" : "false", sizeof spelt.text);
  else if (kind == TYPE_POINTER)
    g_strlcpy(spelt.text, value.bits ? "&…" : "NULL", sizeof spelt.text);
  else if (kind == TYPE_CHAR && g_ascii_isprint(value.whole))
    g_snprintf(spelt.text, sizeof spelt.text, "'%c'", (char)value.whole);
  else
    g_snprintf(spelt.text, sizeof spelt.text,
               kind_is_unsigned(kind) ? "%" G_GUINT64_FORMAT : "%" G_GINT64_FORMAT, value.bits);
  return spelt;
}

Spelt sighting_spelt(const Sighting *sighting)
{
  return value_spelt(sighting->is_truth ? TYPE_BOOL : sighting->kind, sighting->value);
}

/* The widest value that starts here and is known by this stage. */
static const Sighting *known_at(const Act *act, int start, int stage)
{
  const Sighting *widest = NULL;
  for (int i = 0; i < act->sighting_count; i++) {
    const Sighting *each = &act->sightings[i];
    if (each->span.start == start && each->span.end <= act->span.end && each->stage > 0 &&
        each->stage <= stage && (!widest || each->span.end >= widest->span.end))
      widest = each;
  }
  return widest;
}

/* Two minus signs in a row would read as C's --. */
static void append_value(GString *text, Spelt value)
{
  bool needs_brackets = value.text[0] == '-' && g_str_has_suffix(text->str, "-");
  g_string_append_printf(text, needs_brackets ? "(%s)" : "%s", value.text);
}

static char *at_stage(const Act *act, const char *source, int stage)
{
  GString *text = g_string_new("");
  for (int at = act->span.start; at < act->span.end;) {
    const Sighting *known = known_at(act, at, stage);
    if (known)
      append_value(text, sighting_spelt(known));
    else if (!g_ascii_isspace(source[at]))
      g_string_append_c(text, source[at]);
    else if (!g_str_has_suffix(text->str, " "))
      g_string_append_c(text, ' ');
    at = known ? MAX(known->span.end, at + 1) : at + 1;
  }
  return g_string_free(text, FALSE);
}

char *span_on_one_line(const char *source, Span span)
{
  return at_stage(&(Act){.span = span}, source, 0);
}

static void add_unless_repeated(GPtrArray *stages, char *text)
{
  if (stages->len > 0 && g_str_equal(stages->pdata[stages->len - 1], text))
    g_free(text);
  else
    g_ptr_array_add(stages, text);
}

GStrv act_worked_out(const Act *act, const char *source)
{
  int last = 0;
  for (int i = 0; i < act->sighting_count; i++)
    last = MAX(last, act->sightings[i].stage);
  GPtrArray *stages = g_ptr_array_new();
  for (int stage = 0; stage <= last; stage++)
    add_unless_repeated(stages, at_stage(act, source, stage));

  const Writing *only =
    act->writing_count == 1 && act->kind == ACT_STATEMENT ? act->writings : NULL;
  if (only && only->kind != TYPE_POINTER)
    add_unless_repeated(
      stages, g_strdup_printf("%s = %s", only->name, value_spelt(only->kind, only->after).text));
  if (act->kind == ACT_LOOP && !act->failed)
    add_unless_repeated(stages, g_strdup(act->held ? "true" : "false"));
  g_ptr_array_add(stages, NULL);
  return (GStrv)g_ptr_array_free(stages, FALSE);
}
