#include "workshop/writing/reference.h"

#include "i18n/i18n.h"

#include <string.h>

const char *reference_topic_title(ReferenceTopic topic)
{
  static const char *const titles[] = {
    [TOPIC_GAME] = N_("The shape of a game"),
    [TOPIC_C] = N_("A little C"),
    [TOPIC_DRAWING] = N_("Shapes and words"),
    [TOPIC_COLOURS] = N_("Colours"),
    [TOPIC_INPUT] = N_("Keys and the pointer"),
    [TOPIC_PICTURES] = N_("Pictures made of letters"),
    [TOPIC_MAPS] = N_("Maps of tiles"),
    [TOPIC_SOUND] = N_("Sounds"),
    [TOPIC_TOUCHING] = N_("Do they touch?"),
    [TOPIC_CHANCE] = N_("Chance"),
    [TOPIC_MATHS] = N_("Maths"),
    [TOPIC_HOW] = N_("How to do it"),
  };
  return _(titles[topic]);
}

const ReferenceRow *reference_find(const char *name)
{
  Lexeme word = {.kind = LEXEME_WORD, .span = {0, (int)strlen(name)}, .start = name};
  for (const ReferenceRow *row = reference_rows; *name && row->form; row++)
    if (row->names && lexeme_is_one_of(&word, row->names))
      return row;
  return NULL;
}

static char *plain(const char *text)
{
  g_autofree char *ascii = g_str_to_ascii(text, "C");
  return g_ascii_strdown(ascii, -1);
}

bool reference_row_matches(const ReferenceRow *row, const char *words)
{
  g_autoptr(GString) all = g_string_new(row->names);
  g_string_append_printf(all, " %s %s %s %s", _(row->form), _(row->meaning),
                         row->also ? _(row->also) : "", reference_topic_title(row->topic));
  g_auto(GStrv) names = g_strsplit(reference_row_lists_colours(row) ? row->names : "", " ", 0);
  for (char **name = names; *name; name++)
    g_string_append_printf(all, " %s", colour_in_words(*name));

  g_autofree char *haystack = plain(all->str);
  g_autofree char *needles = plain(words);
  g_auto(GStrv) each = g_strsplit_set(needles, " ?", 0);
  for (char **word = each; *word; word++)
    if (!strstr(haystack, *word))
      return false;
  return true;
}

bool reference_row_lists_colours(const ReferenceRow *row)
{
  return row->names && g_str_has_prefix(row->names, "BLACK");
}

const char *colour_in_words(const char *name)
{
  static const struct {
    const char *name, *words;
  } colours[] = {
    {"BLACK", N_("black")},      {"WHITE", N_("white")},    {"SLATE", N_("dark grey")},
    {"RED", N_("red")},          {"ORANGE", N_("orange")},  {"YELLOW", N_("yellow")},
    {"LIME", N_("light green")}, {"GREEN", N_("green")},    {"SKY", N_("sky blue")},
    {"BLUE", N_("blue")},        {"NAVY", N_("dark blue")}, {"PURPLE", N_("purple")},
    {"PINK", N_("pink")},        {"PEACH", N_("peach")},    {"BROWN", N_("brown")},
    {"GREY GRAY", N_("grey")},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(colours); i++)
    if (strstr(colours[i].name, name))
      return _(colours[i].words);
  return name;
}
