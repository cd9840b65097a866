#include "sandbox/helper/compiler.h"

#include "maths/maths.h"

#include <libtcc.h>
#include <string.h>

/* A stretch of a rule's own variables, and a copy of how they began. */
typedef struct {
  const char *start;
  size_t size;
  char *at_first;
} Variables;

struct Compiled {
  TCCState *tcc;
  void (*run)(void *game);
  Variables with_values, zeroed;
};

/* The compiler lays variables out in the order that it meets them, so these fence the rule's in. */
static const char fence_before[] = "char rebote_values_start = 1, rebote_zeroed_start;";
static const char fence_after[] = "char rebote_values_end = 1, rebote_zeroed_end;";

static double double_from_unsigned(unsigned long long value)
{
  return (double)value;
}

static unsigned long long unsigned_from_double(double value)
{
  return value > -1 && value < 0x1p64 ? (unsigned long long)value : 0;
}

#define FUNCTION(function)                                                                         \
  {                                                                                                \
    .name = #function, .address = (function)                                                       \
  }

static const struct {
  const char *name;
  const void *address;
} functions[] = {
  {.name = "sin", .address = maths_sin},
  {.name = "cos", .address = maths_cos},
  {.name = "tan", .address = maths_tan},
  {.name = "atan2", .address = maths_atan2},
  {.name = "pow", .address = maths_pow},
  {.name = "hypot", .address = maths_hypot},
  FUNCTION(sqrt),
  FUNCTION(fabs),
  FUNCTION(fmin),
  FUNCTION(fmax),
  FUNCTION(fmod),
  FUNCTION(copysign),
  FUNCTION(floor),
  FUNCTION(ceil),
  FUNCTION(round),
  FUNCTION(trunc),
  FUNCTION(random_between),
  FUNCTION(random_below),
  FUNCTION(random_chance),
  /* The compiler writes calls to these by itself. */
  FUNCTION(memcpy),
  FUNCTION(memmove),
  FUNCTION(memset),
  {.name = "__floatundidf", .address = double_from_unsigned},
  {.name = "__fixunsdfdi", .address = unsigned_from_double},
};

static void keep_first_complaint(void *data, const char *complaint)
{
  Reply *reply = data;
  if (reply->complaint[0] == '\0')
    g_strlcpy(reply->complaint, complaint, sizeof reply->complaint);
}

static bool relocate(TCCState *tcc)
{
#ifdef TCC_RELOCATE_AUTO
  return tcc_relocate(tcc, TCC_RELOCATE_AUTO) >= 0;
#else
  return tcc_relocate(tcc) >= 0;
#endif
}

static Variables variables_between(TCCState *tcc, const char *start, const char *end)
{
  Variables variables = {.start = tcc_get_symbol(tcc, start)};
  variables.size = (size_t)((const char *)tcc_get_symbol(tcc, end) - variables.start);
  variables.at_first = g_memdup2(variables.start, variables.size);
  return variables;
}

Compiled *compile(const char *text, Reply *reply)
{
  TCCState *tcc = tcc_new();
  tcc_set_error_func(tcc, reply, keep_first_complaint);
  /* Only as an error does a call to an unknown function come with its line. */
  tcc_set_options(tcc, "-nostdlib -nostdinc -fno-common -Wall -Werror");
  tcc_set_output_type(tcc, TCC_OUTPUT_MEMORY);

  bool built = tcc_compile_string(tcc, fence_before) == 0 && tcc_compile_string(tcc, text) == 0 &&
               tcc_compile_string(tcc, fence_after) == 0 && reply->complaint[0] == '\0';
  for (size_t i = 0; built && i < G_N_ELEMENTS(functions); i++)
    tcc_add_symbol(tcc, functions[i].name, functions[i].address);
  void *run = built && relocate(tcc) ? tcc_get_symbol(tcc, ENTRY_NAME) : NULL;
  tcc_set_error_func(tcc, NULL, NULL);
  if (!run) {
    tcc_delete(tcc);
    return NULL;
  }

  Compiled compiled = {
    .tcc = tcc,
    .run = run,
    .with_values = variables_between(tcc, "rebote_values_start", "rebote_values_end"),
    .zeroed = variables_between(tcc, "rebote_zeroed_start", "rebote_zeroed_end"),
  };
  return g_memdup2(&compiled, sizeof compiled);
}

void compiled_free(Compiled *compiled)
{
  tcc_delete(compiled->tcc);
  g_free(compiled->with_values.at_first);
  g_free(compiled->zeroed.at_first);
  g_free(compiled);
}

void compiled_run(const Compiled *compiled, void *game)
{
  compiled->run(game);
}

static bool changed(const Variables *variables)
{
  return memcmp(variables->start, variables->at_first, variables->size) != 0;
}

bool compiled_kept_state(const Compiled *compiled)
{
  return changed(&compiled->with_values) || changed(&compiled->zeroed);
}
