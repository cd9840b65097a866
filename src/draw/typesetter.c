#include "draw/typesetter.h"

enum {
  MOST_REMEMBERED = 256,
};

struct Typesetter {
  PangoContext *context;
  GHashTable *in_use; /* font and text → SetText, for those asked for since the last tidy */
  GHashTable *spare;  /* those from before it */
  guint next_serial;
};

static void set_text_free(void *data)
{
  SetText *set = data;
  g_object_unref(set->layout);
  g_free(set);
}

Typesetter *typesetter_new(void)
{
  Typesetter *typesetter = g_new0(Typesetter, 1);
  typesetter->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  typesetter->in_use = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, set_text_free);
  typesetter->spare = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, set_text_free);
  return typesetter;
}

Typesetter *typesetter_new_scalable(void)
{
  Typesetter *typesetter = typesetter_new();
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(typesetter->context, options);
  pango_context_set_round_glyph_positions(typesetter->context, FALSE);
  cairo_font_options_destroy(options);
  return typesetter;
}

void typesetter_free(Typesetter *typesetter)
{
  g_hash_table_unref(typesetter->in_use);
  g_hash_table_unref(typesetter->spare);
  g_object_unref(typesetter->context);
  g_free(typesetter);
}

static SetText *lay_out(Typesetter *typesetter, const char *text, Font font)
{
  g_autoptr(PangoFontDescription) description = pango_font_description_new();
  pango_font_description_set_family(description, font.monospace ? "Monospace" : "Cantarell, Sans");
  pango_font_description_set_weight(description,
                                    font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);

  SetText *set = g_new(SetText, 1);
  set->layout = pango_layout_new(typesetter->context);
  set->serial = typesetter->next_serial++;
  pango_layout_set_font_description(set->layout, description);
  pango_layout_set_width(set->layout, font.widest * PANGO_SCALE);
  pango_layout_set_text(set->layout, text, -1);
  pango_layout_get_pixel_size(set->layout, &set->width, &set->height);
  return set;
}

const SetText *typesetter_set(Typesetter *typesetter, const char *text, Font font)
{
  g_autofree char *key = g_strdup_printf("%d %d %d %d %s", (int)(font.size * 4), font.bold,
                                         font.monospace, font.widest, text);
  void *set = g_hash_table_lookup(typesetter->in_use, key);
  if (set)
    return set;

  void *spare_key = NULL;
  if (!g_hash_table_steal_extended(typesetter->spare, key, &spare_key, &set))
    set = lay_out(typesetter, text, font);
  g_free(spare_key);
  g_hash_table_insert(typesetter->in_use, g_steal_pointer(&key), set);
  return set;
}

void typesetter_tidy(Typesetter *typesetter)
{
  if (g_hash_table_size(typesetter->in_use) < MOST_REMEMBERED)
    return;
  GHashTable *emptied = typesetter->spare;
  g_hash_table_remove_all(emptied);
  typesetter->spare = typesetter->in_use;
  typesetter->in_use = emptied;
}
