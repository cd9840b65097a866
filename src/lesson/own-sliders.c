/* Reads the sliders that a lesson declares for its own rules. */
#include "i18n/i18n.h"
#include "lesson/own-scene.h"

#include <string.h>

/* A slider's name is a field in C and a word in conditions, so it cannot be one of theirs. */
static bool is_reserved(const char *name)
{
  static const char *const words[] = {
    "always",   "and",      "asm",      "auto",    "bool",     "break",  "case",
    "char",     "const",    "continue", "default", "do",       "double", "else",
    "enum",     "extern",   "false",    "finally", "float",    "for",    "goto",
    "if",       "inline",   "int",      "linux",   "long",     "never",  "register",
    "restrict", "return",   "short",    "signed",  "sizeof",   "static", "struct",
    "switch",   "tick",     "ticks",    "true",    "typedef",  "typeof", "union",
    "unix",     "unsigned", "values",   "void",    "volatile", "while",  NULL,
  };
  return g_strv_contains(words, name);
}

static const char *read_name(Reader *reader, const Node *node, OwnScene *own)
{
  const char *text = read_text(reader, node);
  if (!text)
    return NULL;
  g_autofree char *name = g_ascii_strdown(text, -1);
  if (!g_ascii_isalpha(name[0]) || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")])
    report(reader, node,
           _("“%s” cannot name a slider: start with a letter, and use only letters from a to z, "
             "digits and _"),
           text);
  else if (is_reserved(name) || scene_find_quantity(&own->scene, name, NULL) >= 0)
    report(reader, node, _("the name “%s” is taken: choose another"), text);
  else
    return own_scene_keep(own, name);
  return NULL;
}

static bool read_own_slider(Reader *reader, const Node *node, OwnScene *own, int place)
{
  static const char *const keys[] = {"name", "value", "from", "to", "by", "label", "meaning"};
  const char *name = read_record(reader, node, KEYS(keys), 5)
                       ? read_name(reader, node_get(node, "name"), own)
                       : NULL;
  if (!name)
    return false;

  g_autofree char *path = g_strconcat("game.lesson.", name, NULL);
  Quantity quantity = {
    .name = name,
    .kind = PARAMETER,
    .field = {.path = own_scene_keep(own, path),
              .offset = own->scene.layout.lesson + (size_t)place * sizeof(double)},
    .initial = read_number(reader, node_get(node, "value"), 0),
    .range = {.low = read_number(reader, node_get(node, "from"), 0),
              .high = read_number(reader, node_get(node, "to"), 10),
              .step = read_number(reader, node_get(node, "by"), 1)},
    .label = read_wording(reader, node_get(node, "label"), own, name),
  };
  const Node *meaning = node_get(node, "meaning");
  quantity.meaning = meaning ? read_wording(reader, meaning, own, name) : quantity.label;

  Range range = quantity.range;
  if (!(range.low < range.high && range.step > 0))
    report(reader, node, _("“from” must be less than “to”, and “by” more than 0"));
  else if (quantity.initial < range.low || quantity.initial > range.high)
    report(reader, node_get(node, "value"), _("“value” must be between “from” and “to”"));
  own_scene_add_quantity(own, quantity);
  return true;
}

void read_own_sliders(Reader *reader, const Node *node, OwnScene *own)
{
  int room = MIN(LESSON_VALUE_COUNT, MAX_QUANTITIES - own->quantity_table.count);
  if (node_item_count(node) > room)
    report(reader, node, _("a lesson can declare at most %d sliders of its own"), room);
  int place = 0;
  for (int i = 0; i < MIN(node_item_count(node), room); i++)
    place += read_own_slider(reader, node_item(node, i), own, place);
}
