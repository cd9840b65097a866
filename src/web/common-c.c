#include "web/common-c.h"

#include "language/program.h"
#include "web/translating/translate.h"

static const unsigned char maths[] = {
#include "pair.h.inc"
#include "tables.h.inc"

#include "maths.h.inc"
#include "powers.c.inc"
#include "sines.c.inc"
#include "triangles.c.inc"
  0};

static const unsigned char chance[] = {
#include "prelude.h.inc"
#include "random.c.inc"
  0};

static const unsigned char synthesiser[] = {
#include "synth.c.inc"
  0};

static void want(GPtrArray *wanted, const char *names)
{
  g_auto(GStrv) each = g_strsplit(names, " ", -1);
  for (char **name = each; *name; name++)
    g_ptr_array_add(wanted, g_strdup(*name));
}

static void want_for_native(GPtrArray *wanted, const Native *native)
{
  if (!native->call)
    g_ptr_array_add(wanted, g_strconcat("maths_", native->name, NULL));
  else if (g_str_has_prefix(native->name, "rand"))
    want(wanted, "random_below random_between random_chance");
  else if (g_str_equal(native->name, "sound") || g_str_equal(native->name, "tone"))
    want(wanted, "synth_rate synth_voices synth_length synth_sample synth_limit");
}

void common_c_write(GString *script, const GPtrArray *programs)
{
  g_autoptr(GPtrArray) wanted = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < programs->len; i++) {
    const Program *program = programs->pdata[i];
    for (guint number = 1; number < program->functions->len; number++)
      if (program_function(program, number)->native)
        want_for_native(wanted, program_function(program, number)->native);
  }

  const unsigned char *const texts[] = {maths, chance, synthesiser};
  g_string_append(script, "const translated={");
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    translate_c(g_string_append(script, "..."), (const char *)texts[i], wanted);
    g_string_append(script, ",\n");
  }
  g_string_append(script, "};\n");
}
