#include "lesson/reader.h"

#include "engine/event-text.h"
#include "i18n/i18n.h"

#include <math.h>
#include <string.h>

void report(Reader *reader, const Node *node, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  problems_add(reader->problems, reader->file, node->line, "%s", cause);
}

bool report_error(Reader *reader, const Node *node, GError **error)
{
  if (!*error)
    return true;
  report(reader, node, "%s", (*error)->message);
  g_clear_error(error);
  return false;
}

/* YAML reads {a: 1, 5} as a: 1 and then a key 5 with no value. */
static bool is_split_decimal(const Node *entry)
{
  return g_ascii_isdigit(entry->key->text[0]) && entry->text && entry->text[0] == '\0';
}

bool read_map(Reader *reader, const Node *node)
{
  if (!node)
    return false;
  if (node->kind != NODE_MAP) {
    report(reader, node, _("expected “name: value” pairs here"));
    return false;
  }

  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < node_count(node); i++) {
    const Node *key = node_child(node, i)->key;
    if (is_split_decimal(node_child(node, i))) {
      report(reader, key,
             _("inside { } or [ ] a comma parts two values: write decimals with a point"));
      return false;
    }
    if (!g_hash_table_add(seen, g_ascii_strdown(key->text, -1)))
      report(reader, key, _("“%s” is given twice"), key->text);
  }
  return true;
}

bool read_record(Reader *reader, const Node *node, Names keys, int required)
{
  if (!read_map(reader, node))
    return false;
  for (int i = 0; i < node_count(node); i++)
    read_one_of(reader, node_child(node, i)->key, keys, _("unknown key"));

  bool complete = true;
  for (int i = 0; i < required; i++) {
    const char *key = ((const char *const *)keys.rows)[i];
    if (!node_get(node, key)) {
      report(reader, node, _("“%s” is missing"), key);
      complete = false;
    }
  }
  return complete;
}

const char *read_text(Reader *reader, const Node *node)
{
  /* Looking for the nearest name is slow, and nobody would hear of it. */
  if (problems_are_full(reader->problems))
    return NULL;
  if (node && node->kind != NODE_TEXT)
    report(reader, node, _("expected a single value here"));
  return node ? node->text : NULL;
}

char *read_id(Reader *reader, const Node *node)
{
  const char *text = read_text(reader, node);
  if (!text)
    return NULL;
  g_autofree char *id = g_ascii_strdown(text, -1);
  if (strlen(id) > LONGEST_ID) {
    report(reader, node, _("an id can have at most %d letters"), LONGEST_ID);
    return NULL;
  }
  if (id[0] != '\0' && id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_")] == '\0')
    return g_steal_pointer(&id);
  report(reader, node, _("“%s” cannot be an id: use letters from a to z, digits and hyphens"),
         text);
  return NULL;
}

double read_number(Reader *reader, const Node *node, double otherwise)
{
  const char *text = read_text(reader, node);
  GError *error = NULL;
  double value = otherwise;
  if (text && number_parse(text, &value, &error) && fabs(value) > 1e6)
    fail(&error, ERROR_FILE, _("“%s” is too large: the limit here is a million"), text);
  return report_error(reader, node, &error) ? value : otherwise;
}

double read_range_end(Reader *reader, const Node *node, const Quantity *quantity, double otherwise)
{
  double value = read_number(reader, node, NAN);
  GError *error = NULL;
  if (isnan(value))
    return otherwise;
  if (quantity)
    quantity_reaches(quantity, value, &error);
  report_error(reader, node, &error);
  return value;
}

bool read_range(Reader *reader, const Node *node, const Quantity *quantity, Limits *range)
{
  if (node_item_count(node) != 2) {
    report(reader, node, _("expected the lowest and the highest value, as in [0.5, 10]"));
    return false;
  }
  double one_end = read_range_end(reader, node_item(node, 0), quantity, 0);
  double other_end = read_range_end(reader, node_item(node, 1), quantity, 0);
  *range = (Limits){MIN(one_end, other_end), MAX(one_end, other_end)};
  return true;
}

int read_whole(Reader *reader, const Node *node, int low, int high, int otherwise)
{
  const char *text = read_text(reader, node);
  GError *error = NULL;
  gint64 value = otherwise;
  if (text)
    number_parse_whole(text, low, high, &value, &error);
  return report_error(reader, node, &error) ? (int)value : otherwise;
}

bool read_truth(Reader *reader, const Node *node, bool otherwise)
{
  static const char *const truths[] = {"no", "yes", "false", "true"};
  int index = read_one_of(reader, node, KEYS(truths), _("expected yes or no, not"));
  return index < 0 ? otherwise : index % 2 == 1;
}

int read_one_of(Reader *reader, const Node *node, Names names, const char *unknown)
{
  const char *text = read_text(reader, node);
  GError *error = NULL;
  int index = text ? names_find(names, text, unknown, &error) : -1;
  report_error(reader, node, &error);
  return index;
}

int read_quantity(Reader *reader, const Node *node, const Scene *scene)
{
  const char *name = read_text(reader, node);
  GError *error = NULL;
  int quantity = name ? scene_find_quantity(scene, name, &error) : -1;
  report_error(reader, node, &error);
  return quantity;
}

int read_settable(Reader *reader, const Node *node, const Machine *machine)
{
  int quantity = read_quantity(reader, node, machine->scene);
  GError *error = NULL;
  if (quantity >= 0)
    machine_can_set(machine, quantity, &error);
  return report_error(reader, node, &error) ? quantity : -1;
}

int read_feature(Reader *reader, const Node *node, const Scene *scene)
{
  const FeatureTable *table = scene->features;
  return read_one_of(reader, node, NAMES(table->rows, table->count), _("unknown feature"));
}

const Rule *read_rule(Reader *reader, const Node *node, const Scene *scene, int feature)
{
  const char *name = feature >= 0 ? read_text(reader, node) : NULL;
  GError *error = NULL;
  const Rule *rule = name ? feature_find_rule(scene_feature(scene, feature), name, &error) : NULL;
  report_error(reader, node, &error);
  return rule;
}

void read_settings(Reader *reader, const Node *node, const Machine *machine, GArray *settings)
{
  if (!read_map(reader, node))
    return;
  for (int i = 0; i < node_count(node); i++) {
    const Node *entry = node_child(node, i);
    const char *value = read_text(reader, entry);
    GError *error = NULL;
    Setting setting;
    if (value && machine_parse_setting(machine, entry->key->text, value, &setting, &error))
      g_array_append_val(settings, setting);
    report_error(reader, entry->key, &error);
  }
}

static void report_bad_events(Reader *reader, const Node *node, const Machine *machine)
{
  g_auto(Lines) lines = {.rest = node->text, .number = node->text_line - 1};
  while (!problems_are_full(reader->problems) && lines_next(&lines)) {
    g_autoptr(GError) error = NULL;
    Event event;
    if (!event_parse(machine, lines.words, &event, &error))
      problems_add(reader->problems, reader->file, lines.number, "%s", error->message);
  }
}

GArray *read_events(Reader *reader, const Node *node, const Machine *machine)
{
  const char *text = read_text(reader, node);
  GArray *events = text ? events_parse(machine, text, reader->file, node->text_line, NULL) : NULL;
  if (text && !events)
    report_bad_events(reader, node, machine);
  return events;
}
