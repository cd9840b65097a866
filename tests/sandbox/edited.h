/* What the tests of edited rules share. */
#pragma once

#include "sandbox/sandbox.h"
#include "support/play.h"
#include "support/program.h"

#include <string.h>

typedef const Rule EditedRule;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EditedRule, sandbox_rule_unref)

/* Like TEST(), but skipped in a build without the sandbox. */
#define SANDBOX_TEST(fact) tests_add("/" #fact, sandbox_available(NULL) ? (fact) : skip)

static inline void skip(void)
{
  g_test_skip("built without the sandbox");
}

/* In the place of the rule that the step teaches. */
static inline const Rule *compile_for(const Step *step, const char *source)
{
  GError *error = NULL;
  const Rule *rule = sandbox_compile(step->lesson->scene, step->taught, source, NULL, &error);
  g_assert_no_error(error);
  return rule;
}

static inline Run *run_with(const Step *step, const Rule *rule)
{
  Variation variation = {.seed = 1};
  variation.rules[step->taught] = rule;
  return step_run(step, VERSION_FIXED, &variation);
}

/* The text of a rule for the court's walls. The body starts on line 5. */
#define WALLS(body) "#include \"../../court.h\"\n\nvoid walls(Court *game)\n{\n" body "\n}\n"

/* A file of /proc/PID, or NULL once the process is gone. */
static inline char *process_file(int pid, const char *name)
{
  g_autofree char *path = g_strdup_printf("/proc/%d/%s", pid, name);
  char *text = NULL;
  g_file_get_contents(path, &text, NULL, NULL);
  return text;
}

/* The ids of the helpers that this process has started, as an array of int. */
static inline GArray *helpers_of(int parent)
{
  GArray *helpers = g_array_new(FALSE, FALSE, sizeof(int));
  g_autofree char *parent_line = g_strdup_printf("\nPPid:\t%d\n", parent);
  g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
  for (const char *name; (name = g_dir_read_name(processes));) {
    int pid = (int)g_ascii_strtoll(name, NULL, 10);
    g_autofree char *status = process_file(pid, "status");
    if (status && strstr(status, "\trebote-sandbox\n") && strstr(status, parent_line))
      g_array_append_val(helpers, pid);
  }
  return helpers;
}
