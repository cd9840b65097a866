#include "web/program-data.h"

#include "engine/event-text.h"
#include "game/game.h"
#include "web/json.h"
#include "web/sites.h"

#define OPCODE_TEXT(name) #name,
static const char *const opcode_names[] = {"HALT", FOR_EACH_OPCODE(OPCODE_TEXT)};

static bool goes_elsewhere(Opcode op)
{
  return op == OP_CALL || (op >= OP_JUMP && op <= OP_JUMP_UNEQUAL_REAL);
}

static void write_code(GString *json, const Program *program)
{
  g_string_append(json, "\"code\":[");
  for (guint i = 0; i < program->code->len; i++) {
    const Instruction *at = &program_code(program)[i];
    int k = goes_elsewhere(at->op) ? at->k / (int)sizeof *at : at->k;
    g_string_append_printf(json, "[\"%s\",%u,%u,%u,%u,%d,%u,%d,", opcode_names[at->op], at->a,
                           at->b, at->c, at->d, k, at->m,
                           site_line(program, program->sites->pdata[i]));
    site_write(json, program, i);
    json_close(json, ']');
    g_string_append_c(json, ',');
  }
  json_close(json, ']');
}

static void write_functions(GString *json, const Program *program)
{
  g_string_append(json, ",\"functions\":[{},");
  for (guint i = 1; i < program->functions->len; i++) {
    const Symbol *symbol = program->functions->pdata[i];
    const Function *function = symbol->function;
    g_string_append_printf(json, "{\"start\":%u,\"length\":%u,\"slots\":%u,\"parameters\":%d",
                           function->start, function->length, function->slots,
                           symbol->type->length);
    if (function->native)
      g_string_append_printf(json, ",\"name\":\"%s\"", function->native->name);
    if (function->is_pointed_to)
      g_string_append_printf(json, ",\"signature\":%d", signature_number(program, symbol->type));
    g_string_append(json, "},");
  }
  json_close(json, ']');
}

static void write_entries(GString *json, const Program *program)
{
  g_string_append(json, ",\"freeEntry\":");
  json_add_text(json, program->free_entry);
  g_string_append(json, ",\"entries\":{");
  for (int i = 0; i < MAX_ENTRIES; i++) {
    const Symbol *entry = program->entries[i];
    if (entry)
      g_string_append_printf(json, "\"%s\":{\"name\":\"%s\",\"function\":%d,\"onlyReads\":%d},",
                             entry->name, entry->name, entry->function->number,
                             program->only_reads[i]);
  }
  json_close(json, '}');
}

static void write_variables(GString *json, const Program *program)
{
  g_string_append(json, ",\"variables\":[");
  for (const Symbol *each = program->statics; each; each = each->next) {
    if (!each->address || !symbol_is_kept(each))
      continue;
    g_string_append(json, "{\"name\":");
    json_add_text(json, each->name);
    g_string_append_printf(json, ",\"address\":%u,\"size\":%d,\"isConst\":%d},", each->address,
                           type_size(each->type), type_is_const(each->type));
  }
  json_close(json, ']');
}

static void write_bytes(GString *json, const char *name, const GByteArray *bytes)
{
  g_autofree char *base64 = g_base64_encode(bytes->data, bytes->len);
  g_string_append_printf(json, ",\"%s\":\"%s\"", name, base64);
}

void program_write_data(GString *json, const Program *program)
{
  g_string_append_c(json, '{');
  write_code(json, program);
  write_functions(json, program);
  write_entries(json, program);
  write_variables(json, program);
  write_bytes(json, "kept", program->kept);
  write_bytes(json, "constants", program->constants);
  write_bytes(json, "numbers", program->numbers);
  g_string_append(json, ",\"extents\":[");
  for (guint i = 0; i < program->extent_count; i++)
    g_string_append_printf(json, "%u,", program->extents[i]);
  json_close(json, ']');
  g_string_append_c(json, '}');
}

void game_write_data(GString *json, const Program *program)
{
  g_string_append(json, "{\"keys\":[");
  KeySet keys = controls_named(program).keys;
  for (Key key = 0; key < KEY_COUNT; key++)
    if (keys & KEY_BIT(key))
      g_string_append_printf(json, "\"%s\",", key_name(key));
  json_close(json, ']');
  program_write_data(g_string_append(json, ",\"program\":"), program);
  g_string_append_c(json, '}');
}
