#include "game/dialect.h"

#include "game/host.h"
#include "game/parts.h"
#include "game/vocabulary.h"

static const unsigned char prelude[] = {
#include "prelude.inc"
  0};

static const unsigned char notes_prelude[] = {
#include "notes-prelude.inc"
  0};

const char *const game_prelude = (const char *)prelude;

static const Native *joined(const Native *const *tables)
{
  GArray *natives = g_array_new(TRUE, TRUE, sizeof(Native));
  for (; *tables; tables++)
    for (const Native *native = *tables; native->name; native++)
      g_array_append_vals(natives, native, 1);
  return (const Native *)g_array_free(natives, FALSE);
}

const Native *game_natives(void)
{
  static const Native *natives;
  if (g_once_init_enter(&natives))
    g_once_init_leave(
      &natives, joined((const Native *[]){playing_natives, shape_natives, picture_natives, NULL}));
  return natives;
}

static const Native *notes_natives(void)
{
  static const Native *natives;
  if (g_once_init_enter(&natives))
    g_once_init_leave(&natives, joined((const Native *[]){game_natives(), seeing_natives, NULL}));
  return natives;
}

static Dialect game_dialect(void)
{
  return (Dialect){
    .header = game_prelude,
    .natives = game_natives(),
    .vocabulary = &game_vocabulary,
    .entries = {[ENTRY_START] = {.name = "start"},
                [ENTRY_TICK] = {.name = "tick"},
                [ENTRY_DRAW] = {.name = "draw", .only_reads = true}},
    .source_limit = MAX_SOURCE_BYTES,
    .kept_limit = MAX_KEPT_BYTES,
    .has_sliders = true,
  };
}

Program *game_compile(const char *source, Remarks *remarks)
{
  Dialect dialect = game_dialect();
  return program_compile(&dialect, source, remarks);
}

static Program *compile_whole(Dialect dialect, const Whole *whole, Remarks *remarks)
{
  dialect.seams = whole->seams;
  return program_compile(&dialect, whole->text->str, remarks);
}

Program *game_compile_whole(const Whole *whole, Remarks *remarks)
{
  return compile_whole(game_dialect(), whole, remarks);
}

Program *game_compile_followed(const Whole *whole)
{
  Dialect dialect = game_dialect();
  dialect.is_followed = true;
  Remarks remarks;
  return compile_whole(dialect, whole, &remarks);
}

Program *game_compile_tripped_by(const Whole *whole, Lock tripwire)
{
  Dialect dialect = game_dialect();
  dialect.tripwire = tripwire;
  Remarks remarks;
  return compile_whole(dialect, whole, &remarks);
}

Program *game_compile_notes(const char *source, const char *const *entries, Remarks *remarks)
{
  g_autofree char *header = g_strconcat(game_prelude, notes_prelude, NULL);
  Dialect dialect = game_dialect();
  dialect.header = header;
  dialect.natives = notes_natives();
  dialect.kept_limit = MAX_NOTES_BYTES;
  memset(dialect.entries, 0, sizeof dialect.entries);
  for (int i = 0; entries[i]; i++)
    dialect.entries[i] = (EntryPoint){.name = entries[i], .only_reads = i > 0};
  return program_compile(&dialect, source, remarks);
}
