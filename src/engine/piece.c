#include "engine/piece.h"

#include "i18n/i18n.h"

const Rule no_rule = {.name = "off"};

void piece_ref(const Piece *piece)
{
  if (piece->owner)
    piece->owner_calls->ref(piece->owner);
}

void piece_unref(const Piece *piece)
{
  if (piece->owner)
    piece->owner_calls->unref(piece->owner);
}

const char *piece_translate(const Piece *piece, const char *text)
{
  return piece->owner ? piece->owner_calls->translate(piece->owner, text) : translate(text);
}

bool piece_has_bug(const Piece *piece)
{
  return piece->bug_rules[VERSION_BUGGY] != NULL;
}

bool piece_has_bug_in(const Piece *piece, int feature)
{
  return piece_has_bug(piece) && piece->bug_feature == feature;
}

bool piece_shows(const Piece *piece, Mode mode, Version version)
{
  if (!piece_has_bug(piece))
    return version == VERSION_FIXED;
  return mode == MODE_BOTH || mode == mode_of(version);
}

Machine piece_machine(const Piece *piece, Version version, const Variation *variation)
{
  Machine machine = piece->machine;
  if (piece_has_bug(piece))
    machine.rules[piece->bug_feature] = piece->bug_rules[version];

  guint32 seed = variation ? variation->seed : 1;
  for (guint i = 0; i < piece->menus->len; i++) {
    const Menu *menu = &g_array_index(piece->menus, Menu, i);
    if (menu->secret)
      machine.rules[menu->feature] =
        menu->rules->pdata[random_below(&(Random){~seed}, (int)menu->rules->len)];
  }
  for (int feature = 0; variation && feature < MAX_FEATURES; feature++)
    if (variation->rules[feature])
      machine.rules[feature] =
        variation->rules[feature] == &no_rule ? NULL : variation->rules[feature];
  return machine;
}

void piece_start(const Piece *piece, const Variation *variation, State *start)
{
  const Scene *scene = piece->machine.scene;
  state_init(start, scene, (variation ? variation->seed : 1) + (guint32)piece->luck);
  state_put_all(start, scene, piece->settings);
  state_put_all(start, scene, variation ? variation->settings : NULL);
}

Run *piece_run(const Piece *piece, Version version, const Variation *variation)
{
  Machine machine = piece_machine(piece, version, variation);
  State start;
  piece_start(piece, variation, &start);
  return run_new(&machine, &start,
                 variation && variation->events ? variation->events : piece->demo);
}

Mode mode_of(Version version)
{
  return version == VERSION_BUGGY ? MODE_BUGGY : MODE_FIXED;
}

Variation variation_new(void)
{
  return (Variation){.seed = 1, .settings = g_array_new(FALSE, FALSE, sizeof(Setting))};
}

void variation_clear(Variation *variation)
{
  g_clear_pointer(&variation->settings, g_array_unref);
  g_clear_pointer(&variation->events, g_array_unref);
}
