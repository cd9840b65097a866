#include "edited/dialect.h"

#include "edited/edited.h"
#include "edited/headers.h"

#include <string.h>

enum {
  MAX_RULE_KEPT_BYTES = 8 << 10,
};

typedef struct {
  Dialect dialect;
  GStringChunk *texts;
  Lock locks[MAX_QUANTITIES + 2];
} RuleDialect;

static Random take_random(NativeCall *call)
{
  Random random;
  memcpy(&random, call_read(call, 0, sizeof random), sizeof random);
  return random;
}

static Value give_back(NativeCall *call, const Random *random, Value result)
{
  call_write(call, 0, random, sizeof *random);
  return result;
}

static Value between(NativeCall *call)
{
  Random random = take_random(call);
  double number = random_between(&random, call_argument(call, 1).real, call_argument(call, 2).real);
  return give_back(call, &random, (Value){.real = number});
}

static Value below(NativeCall *call)
{
  Random random = take_random(call);
  int number = random_below(&random, (int)call_argument(call, 1).whole);
  return give_back(call, &random, (Value){.whole = number});
}

static Value chance(NativeCall *call)
{
  Random random = take_random(call);
  bool happens = random_chance(&random, call_argument(call, 1).real);
  return give_back(call, &random, (Value){.whole = happens});
}

/* rand() throws the game's own dice. */
static Value any(NativeCall *call)
{
  const Tick *tick = call_host(call);
  Random *random = (Random *)((char *)call_shared(call) + tick->machine->scene->layout.random);
  return (Value){.whole = random_below(random, G_MAXINT)};
}

static const Native natives[] = {
  {.name = "random_between", .call = between},
  {.name = "random_below", .call = below},
  {.name = "random_chance", .call = chance},
  {.name = "rand", .call = any},
  {0},
};

/* A lesson's own sliders become fields of LessonValues. */
static char *header_for(const Scene *scene)
{
  GString *header = g_string_new("");
  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(scene, i);
    if (quantity->field.offset - scene->layout.lesson < sizeof(LessonValues))
      g_string_append_printf(header, "%s%s", header->len ? ", " : "#define LESSON_VALUE_NAMES ",
                             quantity->name);
  }
  const SceneHeader *own = scene_headers;
  while (!g_str_equal(own->scene, scene->name))
    own++;
  g_string_append_printf(header, "\n%s\n%s\nint rand(void);", prelude_text, own->text);
  return g_string_free(header, FALSE);
}

static void add_lock(RuleDialect *self, size_t offset, size_t size, const char *name, bool is_input)
{
  self->locks[self->dialect.lock_count++] =
    (Lock){offset, size, g_string_chunk_insert(self->texts, name), is_input};
}

/* `pressed` is left open, since an autopilot presses keys. */
static void add_locks(RuleDialect *self, const Scene *scene)
{
  static const size_t sizes[] = {[STORED_AS_DOUBLE] = sizeof(double),
                                 [STORED_AS_INT] = sizeof(int),
                                 [STORED_AS_BOOL] = sizeof(bool)};
  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(scene, i);
    if (quantity->kind != VARIABLE && quantity->field.offset < scene->layout.game_size)
      add_lock(self, quantity->field.offset, sizes[quantity->field.storage], quantity->name, false);
  }
  size_t input = scene->layout.input;
  size_t pointer = offsetof(Input, pointer);
  add_lock(self, input + offsetof(Input, held), sizeof(Keys), "game->input", true);
  add_lock(self, input + pointer, sizeof(Point) + sizeof(bool), "game->input", true);
}

Dialect *rule_dialect_new(const Scene *scene, int feature)
{
  RuleDialect *self = g_new(RuleDialect, 1);
  self->texts = g_string_chunk_new(1024);
  g_autofree char *header = header_for(scene);
  g_autofree char *header_name = g_strconcat(scene->name, ".h", NULL);
  char *function = g_string_chunk_insert(self->texts, scene_feature(scene, feature)->name);
  self->dialect = (Dialect){
    .header = g_string_chunk_insert(self->texts, header),
    .header_name = g_string_chunk_insert(self->texts, header_name),
    .natives = natives,
    .shared_type = scene->type_name,
    .locks = self->locks,
    .entries = {{.name = g_strdelimit(function, "-", '_'), .is_required = true}},
    .source_limit = MAX_RULE_BYTES,
    .kept_limit = MAX_RULE_KEPT_BYTES,
  };
  add_locks(self, scene);
  return &self->dialect;
}

void rule_dialect_free(Dialect *dialect)
{
  g_string_chunk_free(((RuleDialect *)dialect)->texts);
  g_free(dialect);
}
