/* A quick, repeatable stand-in for fuzzing: every reader gets its seed, spoilt in many ways. */
#include "support/play.h"
#include "support/program.h"
#include "targets.h"

enum {
  ROUNDS = 300,
};

static const char *const awkward[] = {
  "",  " ", "\t", "\n", "\r", "-", ":",     ",",          "[",   "]", "{",  "}",  "\"", "#",
  "*", "`", "<",  "&",  "\\", "=", "1e308", "2147483648", "nan", "0", "-1", "%n", "ñ",  "off",
};

static void mutate(GString *text, GRand *random)
{
  gssize place = g_rand_int_range(random, 0, (int)text->len + 1);
  gssize length = g_rand_int_range(random, 0, 12);
  length = MIN(length, (gssize)text->len - place);
  g_autofree char *piece = g_strndup(text->str + place, (gsize)length);
  if (g_rand_boolean(random))
    g_string_erase(text, place, length);
  if (g_rand_boolean(random))
    g_string_insert(text, place, awkward[g_rand_int_range(random, 0, G_N_ELEMENTS(awkward))]);
  else
    g_string_insert(text, g_rand_int_range(random, 0, (int)text->len + 1), piece);
}

static void survives_mutations(const void *data)
{
  tests_keep_folder_names();
  int target = GPOINTER_TO_INT(data);
  g_autofree char *path =
    g_test_build_filename(G_TEST_DIST, "fuzz", "seeds", fuzz_targets[target].name, NULL);
  g_autofree char *seed = scratch_read(path);
  g_autofree char *scratch = scratch_path(".");
  Workshop workshop = {.library = course(), .scratch = scratch};
  g_assert_true(fuzz_targets[target].read(&workshop, seed));

  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int accepted = 0;
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(GString) text = g_string_new(seed);
    for (int i = 0; i <= round % 3; i++)
      mutate(text, random);
    g_autofree char *valid = g_utf8_make_valid(text->str, -1);
    accepted += fuzz_targets[target].read(&workshop, valid);
  }
  g_assert_cmpint(accepted, >, 0);
  g_assert_cmpint(accepted, <, ROUNDS);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  for (int i = 0; i < (int)G_N_ELEMENTS(fuzz_targets); i++) {
    g_autofree char *name = g_strdup_printf("/%s_survives_mutations", fuzz_targets[i].name);
    g_test_add_data_func(name, GINT_TO_POINTER(i), survives_mutations);
  }
  return g_test_run();
}
