#include "cli/options.h"

#include "i18n/i18n.h"

typedef struct {
  const char *name;
  char letter;
  GOptionArg type; /* text is read as a file name, which GLib does not convert by locale */
  size_t offset;
  OptionKinds kind; /* 0 goes with any command */
} Option;

#define FLAG(field) .type = G_OPTION_ARG_NONE, .offset = offsetof(Options, field)
#define TEXT(field) .type = G_OPTION_ARG_FILENAME, .offset = offsetof(Options, field)
#define TEXTS(field) .type = G_OPTION_ARG_FILENAME_ARRAY, .offset = offsetof(Options, field)

static const Option table[] = {
  {.name = "help", .letter = 'h', FLAG(help)},
  {.name = "version", FLAG(version)},
  {.name = "lang", TEXT(language)},
  {.name = "buggy", FLAG(buggy), .kind = OPTION_VERSION_OF_RULE},
  {.name = "fixed", FLAG(fixed), .kind = OPTION_VERSION_OF_RULE},
  {.name = "both", FLAG(both), .kind = OPTION_BOTH},
  {.name = "play", FLAG(play), .kind = OPTION_WINDOW},
  {.name = "profile", TEXT(profile), .kind = OPTION_WINDOW},
  {.name = "ticks", TEXT(ticks), .kind = OPTION_RUN},
  {.name = "seed", TEXT(seed), .kind = OPTION_RUN},
  {.name = "set", TEXTS(settings), .kind = OPTION_RUN},
  {.name = "input", TEXT(input), .kind = OPTION_INPUT},
  {.name = "only", TEXT(only), .kind = OPTION_ONLY},
  {.name = "why", TEXT(why), .kind = OPTION_WHY},
  {.name = "replay", TEXT(replay), .kind = OPTION_REPLAY},
  {.name = "code", TEXT(code), .kind = OPTION_CODE},
  {.name = "answers", FLAG(answers), .kind = OPTION_WORKSHEET},
  {.name = "compact", FLAG(compact), .kind = OPTION_WORKSHEET},
  {.name = "steps", TEXT(steps), .kind = OPTION_WORKSHEET},
  {.name = "game", FLAG(game), .kind = OPTION_GAME},
  {.name = "output", .letter = 'o', TEXT(output), .kind = OPTION_OUTPUT},
};

enum {
  OPTION_COUNT = G_N_ELEMENTS(table),
};

static void *field_of(const Options *options, const Option *option)
{
  return (char *)options + option->offset;
}

static bool is_given(const Options *options, const Option *option)
{
  void *field = field_of(options, option);
  return option->type == G_OPTION_ARG_NONE ? *(gboolean *)field : *(void **)field != NULL;
}

bool options_parse(Options *options, char **arguments, GError **error)
{
  GOptionEntry entries[OPTION_COUNT + 1] = {0};
  for (int i = 0; i < OPTION_COUNT; i++)
    entries[i] = (GOptionEntry){.long_name = table[i].name,
                                .short_name = table[i].letter,
                                .arg = table[i].type,
                                .arg_data = field_of(options, &table[i])};

  /* GLib's own help and complaints would follow the system's language, not ours. */
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_set_ignore_unknown_options(context, TRUE);
  g_option_context_add_main_entries(context, entries, NULL);

  language_follow_system();
  g_auto(GStrv) words = g_strdupv(arguments);
  /* Only a last word that lacks its value can fail. The rest still say which language to use. */
  g_autofree char *unfinished = NULL;
  if (!g_option_context_parse_strv(context, &words, NULL)) {
    unfinished = g_steal_pointer(&words[g_strv_length(words) - 1]);
    g_option_context_parse_strv(context, &words, NULL);
  }
  options->words = g_strdupv(words + 1);
  if (options->language)
    language_choose_code(options->language);
  if (unfinished)
    return fail(error, ERROR_USAGE, _("%s needs a value"), unfinished);

  for (char **word = options->words; *word; word++)
    if ((*word)[0] == '-' && !g_ascii_isdigit((*word)[1]))
      return fail(error, ERROR_USAGE, _("unknown option “%s”; see rebote --help"), *word);
  if (options->buggy + options->fixed + options->both > 1)
    return fail(error, ERROR_USAGE, _("choose only one of --buggy, --fixed and --both"));
  return true;
}

void options_clear(Options *options)
{
  for (int i = 0; i < OPTION_COUNT; i++) {
    if (table[i].type == G_OPTION_ARG_FILENAME)
      g_free(*(char **)field_of(options, &table[i]));
    else if (table[i].type == G_OPTION_ARG_FILENAME_ARRAY)
      g_strfreev(*(GStrv *)field_of(options, &table[i]));
  }
  g_strfreev(options->words);
}

static bool read_whole(const char *option, const char *text, gint64 most, gint64 *value,
                       GError **error)
{
  if (!text || number_parse_whole(text, 0, most, value, error))
    return true;
  g_prefix_error(error, "%s: ", option);
  return false;
}

bool options_read_run(const Options *options, int *ticks, guint32 *seed, GError **error)
{
  gint64 wide_ticks = *ticks;
  gint64 wide_seed = *seed;
  if (!read_whole("--ticks", options->ticks, MAX_TICKS, &wide_ticks, error) ||
      !read_whole("--seed", options->seed, G_MAXUINT32, &wide_seed, error))
    return false;
  *ticks = (int)wide_ticks;
  *seed = (guint32)wide_seed;
  return true;
}

GStrv setting_split(const char *pair, GError **error)
{
  g_auto(GStrv) sides = g_strsplit(pair, "=", 2);
  if (g_strv_length(sides) != 2) {
    fail(error, ERROR_USAGE, _("--set needs NAME=VALUE, not “%s”"), pair);
    return NULL;
  }
  g_strstrip(sides[0]);
  return g_steal_pointer(&sides);
}

GStrv names_split(const char *list)
{
  GStrv names = g_strsplit(list, ",", -1);
  for (char **name = names; *name; name++)
    g_strstrip(*name);
  return names;
}

Mode options_mode(const Options *options, Mode otherwise)
{
  if (options->both)
    return MODE_BOTH;
  if (options->buggy)
    return MODE_BUGGY;
  return options->fixed ? MODE_FIXED : otherwise;
}

bool options_allow(const Options *options, const char *command, OptionKinds allowed, GError **error)
{
  for (int i = 0; i < OPTION_COUNT; i++)
    if ((table[i].kind & ~allowed) && is_given(options, &table[i]))
      return fail(error, ERROR_USAGE, _("--%s does not go with “%s”"), table[i].name, command);
  return true;
}
