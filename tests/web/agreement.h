/* Has the page's runtime do what the desktop did, and holds it to the same lines.
 * transcripts.js is the other half. */
#pragma once

#include "language/language.h"
#include "support/play.h"
#include "support/program.h"
#include "web/json.h"
#include "web/program-data.h"
#include "web/script.h"

#include <string.h>

typedef struct {
  GPtrArray *programs;
  GString *calls;    /* of the functions in transcripts.js */
  GString *expected; /* lines */
  GPtrArray *cases;  /* a description of each, for when one fails */
} Agreement;

static inline Agreement agreement_new(void)
{
  return (Agreement){.programs = g_ptr_array_new_with_free_func((GDestroyNotify)program_free),
                     .calls = g_string_new(""),
                     .expected = g_string_new(""),
                     .cases = g_ptr_array_new_with_free_func(g_free)};
}

static inline void agreement_clear(Agreement *agreement)
{
  g_ptr_array_unref(agreement->programs);
  g_string_free(agreement->calls, TRUE);
  g_string_free(agreement->expected, TRUE);
  g_ptr_array_unref(agreement->cases);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Agreement, agreement_clear)

static inline void agreement_begin_case(Agreement *agreement, const char *description)
{
  g_ptr_array_add(agreement->cases, g_strdup(description));
  g_string_append(agreement->calls, "transcript.push('next case');\n");
  g_string_append(agreement->expected, "next case\n");
}

/* FNV-1a */
static inline guint32 hash_of(const void *bytes, size_t size)
{
  guint32 hash = 2166136261;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ ((const guint8 *)bytes)[i]) * 16777619;
  return hash;
}

static inline char *test_file(const char *path)
{
  g_autofree char *whole_path = g_test_build_filename(G_TEST_DIST, path, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(whole_path, &text, NULL, NULL));
  return text;
}

static inline char *script_for(const Agreement *agreement)
{
  g_autofree char *module = test_file("web/transcripts.js");
  g_autoptr(GRegex) links =
    g_regex_new("^(import .*|export )", G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *bare =
    g_regex_replace_literal(links, module, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr(GString) runtime = script_new(agreement->programs);
  return g_strconcat(runtime->str, bare, agreement->calls->str,
                     "console.log(transcript.map((line) => line + '\\n').join('') + 'end');", NULL);
}

/* The engine is a command that runs a script, and prints what that logs. */
static inline void assert_page_agrees(const Agreement *agreement, const char *engine)
{
  g_autofree char *script = script_for(agreement);
  scratch_write("compared.js", script);
  g_autofree char *path = scratch_path("compared.js");
  g_autofree char *quoted = g_shell_quote(path);
  g_autofree char *command = g_strconcat(engine, " ", quoted, NULL);
  g_autofree char *printed = NULL;
  int status = 0;
  g_assert_true(g_spawn_command_line_sync(command, &printed, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);

  g_autofree char *expected = g_strconcat(agreement->expected->str, "end\n", NULL);
  int index = -1;
  for (const char *ours = expected, *theirs = printed; *ours || *theirs;) {
    size_t length = strcspn(ours, "\n");
    index += g_str_has_prefix(ours, "next case\n");
    if (strncmp(ours, theirs, length + 1) != 0)
      g_error("%s\ndesktop: %.*s\n   page: %.*s", (char *)agreement->cases->pdata[MAX(index, 0)],
              (int)length, ours, (int)strcspn(theirs, "\n"), theirs);
    ours += length + 1;
    theirs += length + 1;
  }
}
