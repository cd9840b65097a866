#include "cli/cli.h"

#include "cli/commands.h"
#include "cli/terminal.h"
#include "config.h"
#include "engine/names.h"
#include "engine/text.h"
#include "i18n/i18n.h"
#include "lesson/archive.h"
#include "lesson/text-file.h"
#include "store/progress.h"
#include "workshop/keeping.h"

#include <stdio.h>

typedef struct {
  const char *name;
  bool (*carry_out)(const Call *call, GError **error);
  OptionKinds options;
  guint most_names;
} Command;

static const Command commands[] = {
  {.name = "list", .carry_out = command_list},
  {.name = "search", .carry_out = command_search, .most_names = G_MAXUINT},
  {.name = "check", .carry_out = command_check, .options = OPTION_CODE, .most_names = G_MAXUINT},
  {.name = "source",
   .carry_out = command_source,
   .options = OPTION_VERSION_OF_RULE,
   .most_names = 1},
  {.name = "trace",
   .carry_out = command_trace,
   .options =
     OPTION_VERSION_OF_RULE | OPTION_RUN | OPTION_INPUT | OPTION_CODE | OPTION_REPLAY | OPTION_ONLY,
   .most_names = 1},
  {.name = "explain",
   .carry_out = command_explain,
   .options =
     OPTION_VERSION_OF_RULE | OPTION_RUN | OPTION_INPUT | OPTION_CODE | OPTION_REPLAY | OPTION_WHY,
   .most_names = 1},
  {.name = "render",
   .carry_out = command_render,
   .options = OPTION_VERSION_OF_RULE | OPTION_RUN | OPTION_INPUT | OPTION_CODE | OPTION_REPLAY |
              OPTION_BOTH | OPTION_OUTPUT,
   .most_names = 1},
  {.name = "export",
   .carry_out = command_export,
   .options = OPTION_OUTPUT,
   .most_names = G_MAXUINT},
  {.name = "worksheet",
   .carry_out = command_worksheet,
   .options = OPTION_WORKSHEET | OPTION_OUTPUT,
   .most_names = 1},
  {.name = "guide", .carry_out = command_guide, .options = OPTION_OUTPUT, .most_names = 1},
  {.name = "class", .carry_out = command_class, .options = OPTION_OUTPUT, .most_names = 1},
  {.name = "new", .carry_out = command_new, .options = OPTION_GAME, .most_names = 1},
  {.name = "reference", .carry_out = command_reference},
  {.name = "library", .carry_out = command_library, .options = OPTION_OUTPUT},
  {.name = "bugs", .carry_out = command_bugs},
};

/* Each is translated apart, so a new command adds one line here and one to the catalogue. */
static const char *const help[] = {
  N_("Rebote teaches how 2D games work by running the classic bugs beside their fixes."),
  "",
  N_("rebote [LESSON | STEP] [--buggy|--fixed|--both] [--play]   open the window"),
  N_("rebote GAME.c [--play]                  edit a game of your own, or only play it"),
  N_("rebote list                             list every step"),
  N_("rebote search WORDS...                  find the steps that fit a symptom"),
  N_("rebote trace STEP [OPTIONS]             print a run as CSV"),
  N_("rebote trace GAME.c [OPTIONS]           the same, for a C program of your own"),
  N_("rebote explain STEP|GAME.c [OPTIONS]    each line of the last tick, with its values"),
  N_("rebote render STEP|GAME.c ... -o FILE   draw its last tick: .png, .svg or .pdf"),
  N_("rebote export GAME.c... -o FILE.html    make a web page that plays it"),
  N_("rebote source STEP [--buggy|--fixed]    print the rule that the step teaches"),
  N_("rebote bugs                             list every bug: symptom, cause and fix"),
  N_("rebote worksheet LESSON -o FILE.pdf     make a worksheet; --answers makes its key"),
  N_("rebote guide [LESSON] [-o FILE.pdf]     the teacher's guide, to the course or a lesson"),
  N_("rebote class [FOLDER] [-o FILE]         pupils by steps: .csv or .pdf; their games: .html"),
  N_("rebote new FOLDER [--game]              start a lesson of your own"),
  N_("rebote check [LESSON...]                validate lessons and prove them"),
  N_("rebote check STEP --code FILE.c         say whether your C fixes the step's bug"),
  N_("rebote check GAME.c                     compile it, and run it for ten seconds"),
  N_("rebote library [-o FILE.pdf]            list all that a game can use, or print it"),
  N_("rebote reference                        list the names that a lesson can use"),
  "",
  N_("STEP is LESSON/ID. LESSON is an id, or a folder's path that starts with . or /."),
  "",
  N_("  --buggy, --fixed     which rule a bug step runs (fixed)"),
  N_("  --both               both, side by side (render only)"),
  N_("  --ticks N            how many ticks to run (300)"),
  N_("  --seed N             the seed for chance (1)"),
  N_("  --set NAME=VALUE     start a quantity at this value; may be repeated"),
  N_("  --only NAME,...      the quantities that a trace prints (all)"),
  N_("  --why NAME           the line that last changed this quantity (explain only)"),
  N_("  --input FILE         events to use in place of the step's demo"),
  N_("  --replay FILE        a saved run (.rebote); the window opens one too"),
  N_("  --code FILE.c        your own C, in place of the rule that the step teaches"),
  N_("  --steps 2,4-6,ID     the steps on a worksheet (all)"),
  N_("  --compact            a worksheet of at most two sheets"),
  N_("  --profile NAME       whose progress the window keeps"),
  N_("  --lang CODE          the language, for any command"),
};

static bool at_most(GStrv names, guint most, GError **error)
{
  return g_strv_length(names) <= most ||
         fail(error, ERROR_USAGE, _("did not expect “%s”; see rebote --help"), names[most]);
}

/* A word that is no lesson may be a misspelt command. */
static const Step *find_step_or_slip(Library *library, const char *name, GError **error)
{
  GError *cause = NULL;
  const Step *step = library_find_step(library, name, NULL, &cause);
  if (step)
    return step;
  const char *command = names_nearest(NAMES(commands, G_N_ELEMENTS(commands)), name);
  if (command && cause->code == ERROR_USAGE && !g_file_test(name, G_FILE_TEST_EXISTS)) {
    g_clear_error(&cause);
    fail(&cause, ERROR_USAGE, _("%s “%s”; did you mean “%s”?"), _("unknown command"), name,
         command);
  }
  g_propagate_error(error, cause);
  return NULL;
}

/* A lesson is a folder, so a path to any other file can only be meant as a replay. */
static bool is_a_replay(const char *name)
{
  return g_str_has_suffix(name, ".rebote") ||
         (name_is_path(name) && g_file_test(name, G_FILE_TEST_IS_REGULAR) &&
          !path_is_lesson_file(name));
}

static bool open_window(const Options *options, Library *library, WindowFunction show_window,
                        GError **error)
{
  OptionKinds allowed = OPTION_VERSION_OF_RULE | OPTION_BOTH | OPTION_WINDOW | OPTION_REPLAY;
  if (!options_allow(options, "rebote", allowed, error) ||
      !at_most(options->words, options->replay ? 0 : 1, error) ||
      (options->profile && !profile_name_is_valid(options->profile, error)))
    return false;

  Opening opening = {.replay = options->replay,
                     .profile = options->profile,
                     .mode = options_mode(options, MODE_BUGGY),
                     .play = options->play,
                     .language_given = options->language != NULL};
  const char *name = options->words[0];
  if (name && name_is_game_file(name)) {
    g_autofree char *text = text_file_read(name, MAX_EVENT_FILE, error);
    if (!text || !options_allow(options, name, OPTION_WINDOW, error))
      return false;
    opening.game = name;
  } else if (name && name_is_zip(name) && path_is_lesson_file(name)) {
    if (!library_find_lesson(library, name, error))
      return false;
    opening.zip = name;
  } else if (name && is_a_replay(name)) {
    opening.replay = name;
  } else if (name) {
    opening.step = find_step_or_slip(library, name, error);
    if (!opening.step)
      return false;
  }
  return show_window(&opening, error);
}

/* The language must be the interface's, or that of a lesson which is installed or named. */
static bool language_exists(const Options *options, Library *library, GError **error)
{
  if (!options->language || language_from_code(options->language, &(Language){0}))
    return true;
  for (char **word = options->words; *word; word++)
    if (name_is_path(*word))
      library_find_step(library, *word, NULL, NULL);
  g_auto(GStrv) codes = library_languages(library);
  g_autofree char *list = g_strjoinv(", ", codes);
  g_autofree char *given = printable(options->language);
  return g_strv_contains((const char *const *)codes, reading_language()) ||
         fail(error, ERROR_USAGE, _("unknown language “%s”: use one of %s"), given, list);
}

static bool carry_out(const Options *options, WindowFunction show_window, GError **error)
{
  g_autoptr(Library) library = library_new();
  if (!language_exists(options, library, error))
    return false;
  if (options->help) {
    for (size_t i = 0; i < G_N_ELEMENTS(help); i++)
      puts(_(help[i]));
    return true;
  }
  if (options->version) {
    puts("rebote " VERSION);
    return true;
  }

  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    const Command *command = &commands[i];
    if (g_strcmp0(options->words[0], command->name) == 0) {
      Call call = {.options = options, .names = options->words + 1, .library = library};
      return options_allow(options, command->name, command->options, error) &&
             at_most(call.names, command->most_names, error) && command->carry_out(&call, error);
    }
  }
  return open_window(options, library, show_window, error);
}

static bool output_arrived(GError **error)
{
  return (fflush(stdout) == 0 && !ferror(stdout)) ||
         fail(error, ERROR_FILE, _("the output could not be written in full"));
}

int cli_main(char **arguments, WindowFunction show_window)
{
  g_auto(Options) options = {0};
  g_autoptr(GError) error = NULL;
  if (options_parse(&options, arguments, &error) && carry_out(&options, show_window, &error) &&
      output_arrived(&error))
    return 0;

  /* A problem in a file starts with the file's name, so that editors can jump to it. */
  bool usage = g_error_matches(error, REBOTE_ERROR, ERROR_USAGE);
  fflush(stdout);
  terminal_end_line();
  fprintf(stderr, "%s%s\n", usage ? "rebote: " : "", error->message);
  return usage ? 2 : 1;
}
