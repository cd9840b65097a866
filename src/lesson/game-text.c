#include "lesson/game-text.h"

#include "game/scene.h"

char *game_text_of(const Machine *machine)
{
  GString *text = g_string_new(machine->rules[GAME_FILE]->code->source);
  for (int index = GAME_FILE + 1; index < machine->scene->features->count; index++) {
    const Feature *feature = scene_feature(machine->scene, index);
    g_autofree char *function = g_strdelimit(g_strdup(feature->name), "-", '_');
    g_autofree char *written = g_strstrip(g_strdup(feature->rules[0].code->source));
    g_autofree char *running = machine->rules[index]
                                 ? g_strstrip(g_strdup(machine->rules[index]->code->source))
                                 : g_strdup_printf("void %s(void)\n{\n}", function);
    g_string_replace(text, written, running, 1);
  }
  return g_string_free(text, FALSE);
}
