/* The command line, parsed. */
#pragma once

#include "store/mode.h"

typedef enum {
  OPTION_VERSION_OF_RULE = 1 << 0, /* --buggy, --fixed */
  OPTION_BOTH = 1 << 1,
  OPTION_WINDOW = 1 << 2, /* --play, --profile */
  OPTION_RUN = 1 << 3,    /* --ticks, --seed, --set */
  OPTION_OUTPUT = 1 << 4,
  OPTION_WORKSHEET = 1 << 5, /* --answers, --compact, --steps */
  OPTION_REPLAY = 1 << 6,
  OPTION_CODE = 1 << 7,
  OPTION_INPUT = 1 << 8,
  OPTION_ONLY = 1 << 9,
  OPTION_WHY = 1 << 10,
  OPTION_GAME = 1 << 11,
} OptionKinds;

typedef struct {
  gboolean help, version;
  gboolean buggy, fixed, both, play, answers, compact, game;
  char *language, *profile;
  char *ticks, *seed, *input, *replay, *code, *only, *why, *steps, *output;
  GStrv settings;
  GStrv words; /* what is left: a command, lessons, steps */
} Options;

/* Also chooses the language, first of all, so that errors come in it. */
bool options_parse(Options *options, char **arguments, GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* --ticks and --seed. Each is left as it is if it was not given. */
bool options_read_run(const Options *options, int *ticks, guint32 *seed, GError **error);

/* The two sides of a --set, and the names of an --only. */
GStrv setting_split(const char *pair, GError **error);
GStrv names_split(const char *list);

/* The mode that --buggy, --fixed or --both asks for. */
Mode options_mode(const Options *options, Mode otherwise);

/* Refuses any option that the command does not take. */
bool options_allow(const Options *options, const char *command, OptionKinds allowed,
                   GError **error);
