#include "play/words/game-words.h"

#include "i18n/i18n.h"

#include <string.h>

/* Whether the line adds to that name or takes from it, and does nothing else to it. */
static bool line_counts(const char *source, int number, const char *name)
{
  g_auto(GStrv) lines = g_strsplit(source, "\n", number + 1);
  g_autofree char *path = g_strdelimit(g_strdup(name), "[", '\0');
  const char *word = strrchr(name, '.') ? strrchr(name, '.') + 1 : path;
  g_autofree char *escaped = g_regex_escape_string(word, -1);
  g_autofree char *counts = g_strdup_printf("\\b%s(\\[.*\\])?\\s*(\\+\\+|--|\\+=|-=)", escaped);
  g_autofree char *sets = g_strdup_printf("\\b%s(\\[.*\\])?\\s*[*/%%]?=[^=]", escaped);
  const char *line = number <= (int)g_strv_length(lines) ? lines[number - 1] : "";
  return g_regex_match_simple(counts, line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT) &&
         !g_regex_match_simple(sets, line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

char *change_by_line_in_words(const Machine *machine, const Subject *subject,
                              const LastChange *change)
{
  Spot spot = change->spot;
  Spelt now = value_spelt(subject->kind, change->after);
  if (!line_counts(machine->rules[spot.feature]->code->source, spot.line, subject->name))
    return g_strdup_printf(_("Why %s? Line %d changed it from %s, at tick %d."), now.text,
                           spot.line, value_spelt(subject->kind, change->before).text, spot.tick);
  double gain =
    value_as_double(change->after, subject->kind) - value_as_double(change->before, subject->kind);
  return g_strdup_printf(gain > 0 ? _("Why %s? Line %d added %s, at tick %d.")
                                  : _("Why %s? Line %d took away %s, at tick %d."),
                         now.text, spot.line,
                         value_spelt(TYPE_DOUBLE, (Value){.real = fabs(gain)}).text, spot.tick);
}

char *change_difference_in_words(const Difference *difference)
{
  const GameDivergence *number = &difference->number;
  return g_strdup_printf(_("They first differ at tick %d: %s was %s, and is now %s."),
                         difference->tick, number->name, number->values[VERSION_BUGGY].text,
                         number->values[VERSION_FIXED].text);
}

char *change_parting_in_words(const Parting *parting)
{
  const Spot *after = &parting->spots[VERSION_FIXED];
  const Spot *before = &parting->spots[VERSION_BUGGY];
  if (!parting->found || (after->act == NO_ACT && before->act == NO_ACT))
    return g_strdup(_("They start with different values."));
  if (after->act == NO_ACT || parting->has_ended[VERSION_FIXED])
    return g_strdup_printf(_("They part at tick %d: before, the game went on to its line %d."),
                           parting->tick, before->line);
  return g_strdup_printf(_("They part at tick %d, at line %d."), parting->tick, after->line);
}
