/* Each of our readers, as a function that takes any text. A reader must accept it or say why not,
 * and whatever it accepts must be safe to use. See docs/contributors/fuzzing.md. */
#pragma once

#include "engine/event-text.h"
#include "language/invented.h"
#include "language/trying.h"
#include "lesson/library.h"
#include "lesson/proof-cost.h"
#include "lesson/proof.h"
#include "store/ledger.h"
#include "store/replay.h"
#include "support/markup.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  /* Longer runs find nothing new, and would slow the search. */
  MOST_FUZZED_TICKS = 5000,
};

typedef struct {
  Library *library;
  const char *scratch; /* a folder to write in */
} Workshop;

static const Step *sample_step(const Workshop *workshop)
{
  return library_find_step(workshop->library, "angles/serve", NULL, NULL);
}

static void assert_explained(bool accepted, const GError *error)
{
  g_assert_true(accepted == (error == NULL));
  g_assert_true(accepted || g_utf8_validate(error->message, -1, NULL));
}

static void write_scratch(const Workshop *workshop, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename(workshop->scratch, name, NULL);
  /* Replacing a file waits for the disk, and writing a new one does not. */
  g_unlink(path);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static bool fuzz_descriptor(const Workshop *workshop, const char *text)
{
  write_scratch(workshop, "lesson.yaml", text);
  write_scratch(workshop, "en.md",
                "# T\n## A {#go}\n### Q {#question}\n#### U {#up}\n#### D {#down}\n"
                "### G {#goal}\n## B {#sink}\n");
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Lesson) lesson = lesson_load(workshop->scratch, problems);
  g_assert_true((lesson != NULL) == (problems->len == 0));

  gint64 ticks = 0;
  for (int i = 0; lesson && i < lesson_step_count(lesson); i++)
    ticks += step_proof_ticks(lesson_step(lesson, i));
  if (lesson && ticks <= MOST_FUZZED_TICKS)
    lesson_prove(lesson, problems);
  return lesson != NULL;
}

static bool fuzz_condition(const Workshop *workshop, const char *text)
{
  const Step *step = sample_step(workshop);
  g_autoptr(GArray) condition = condition_new();
  g_autoptr(GError) error = NULL;
  const Clause *clause =
    condition_add(condition, step->machine.scene, step_study(step), text, &error);
  assert_explained(clause != NULL, error);
  if (clause)
    clause_holds_now(clause, &(Readings){.findings = &(Findings){0}}, &(Past){0});
  return clause != NULL;
}

static bool fuzz_prose(G_GNUC_UNUSED const Workshop *workshop, const char *text)
{
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(Prose) prose = prose_parse(text, "en.md", "en", problems);
  assert_prose_parses(prose);
  return problems->len == 0;
}

static bool fuzz_events(const Workshop *workshop, const char *text)
{
  const Step *step = sample_step(workshop);
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) events = events_parse(&step->machine, text, "input", 1, &error);
  assert_explained(events != NULL, error);
  if (!events)
    return false;

  g_autoptr(GString) written = g_string_new(NULL);
  for (guint i = 0; i < events->len; i++)
    event_write(step->machine.scene, &g_array_index(events, Event, i), written);
  g_autoptr(GArray) again = events_parse(&step->machine, written->str, "written", 1, NULL);
  g_assert_true(again && again->len == events->len);

  g_autoptr(Run) run = step_run(step, VERSION_FIXED, &(Variation){.events = events});
  g_assert_true(run_seek(run, 100, &(State){0}, NULL));
  return true;
}

static bool fuzz_replay(const Workshop *workshop, const char *text)
{
  g_auto(Replay) replay = {0};
  g_autoptr(GError) error = NULL;
  bool accepted = replay_parse(&replay, text, "replay", workshop->library, NULL, &error);
  assert_explained(accepted, error);
  if (!accepted || replay.ticks > MOST_FUZZED_TICKS)
    return accepted;
  g_autoptr(Run) run = step_run(replay.step, VERSION_FIXED, &replay.variation);
  replay_verify(&replay, VERSION_FIXED, run, NULL);
  return true;
}

static bool fuzz_progress(const Workshop *workshop, const char *text)
{
  /* GLib 2.74 itself logs a warning for a value with a bad escape that also ends in a backslash. */
  if (g_regex_match_simple("\\\\(\r|\n|$)", text, 0, 0))
    return false;
  g_autoptr(GError) error = NULL;
  write_scratch(workshop, "imported.ini", text);
  g_autofree char *imported = g_build_filename(workshop->scratch, "imported.ini", NULL);
  g_autoptr(GKeyFile) entries = entries_read(imported, &error);
  assert_explained(entries != NULL, error);
  if (!entries)
    return false;

  /* Importing it must leave a file that can be read again. */
  write_scratch(workshop, "progress.ini",
                "[rebote]\nformat=1\n[bounce/edge]\ncode:court/a.c=mine\n");
  Ledger *ledger = ledger_open(workshop->scratch, NULL, NULL);
  ledger_merge(ledger, entries, NULL);
  ledger_close(ledger);
  g_autofree char *path = g_build_filename(workshop->scratch, "progress.ini", NULL);
  g_autoptr(GKeyFile) merged = entries_read(path, &error);
  g_assert_no_error(error);
  return true;
}

static void assert_is_in(const Remark *remark, const char *source)
{
  g_assert_true(remark->line > 0 && remark->text[0] && g_utf8_validate(remark->text, -1, NULL));
  g_assert_true(remark->span.start <= remark->span.end && remark->span.end <= (int)strlen(source));
  g_assert_true(!remark->cure.exists || remark->cure.replaced.end <= (int)strlen(source));
}

/* What a program does may not depend on what the interpreter ran before it. */
static bool fuzz_compiler(G_GNUC_UNUSED const Workshop *workshop, const char *text)
{
  enum {
    BUDGET = 200000
  };
  g_auto(Attempt) first = attempt_with(text, BUDGET, false);
  for (int i = 0; i < first.remarks.warning_count; i++)
    assert_is_in(&first.remarks.warnings[i], text);
  if (attempt_stop(&first))
    assert_is_in(attempt_stop(&first), text);
  if (first.remarks.mistake.line > 0)
    return false;

  g_auto(Attempt) litter =
    attempt("long g[99] = {-1, -1, -1}; void start(void) { long a = -1, b = a, c[99]; "
            "memset(c, 77, sizeof c); memset(g, a * b, sizeof g); }");
  g_auto(Attempt) again = attempt_with(text, BUDGET, false);
  g_assert_cmpstr(first.fault.text, ==, again.fault.text);
  g_assert_true(g_string_equal(first.printed, again.printed));
  /* Nor on whether it is followed, though that takes more instructions and more room. */
  g_auto(Attempt) followed = attempt_with(text, BUDGET, true);
  if (!attempt_stop(&followed)) {
    g_assert_cmpstr(first.fault.text, ==, "");
    g_assert_true(g_string_equal(first.printed, followed.printed));
  }
  return first.fault.line == 0;
}

/* Text that is changed at random seldom compiles, so here it steers a maker of programs that do. */
static bool fuzz_interpreter(const Workshop *workshop, const char *text)
{
  g_autofree char *program = invent_program(0, text);
  g_autofree char *source = g_strconcat(program, "void start(void) { run_0(); run_0(); }", NULL);
  return fuzz_compiler(workshop, source);
}

/* Each has a file of the same name under seeds/. */
static const struct {
  const char *name;
  bool (*read)(const Workshop *workshop, const char *text); /* whether it was accepted */
} fuzz_targets[] = {
  {"descriptor", fuzz_descriptor}, {"condition", fuzz_condition},     {"prose", fuzz_prose},
  {"events", fuzz_events},         {"replay", fuzz_replay},           {"progress", fuzz_progress},
  {"compiler", fuzz_compiler},     {"interpreter", fuzz_interpreter},
};
