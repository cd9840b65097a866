#include "ui/tools/slider-row.h"

#include "play/sliders.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
  USUAL_LETTERS = 5,
  USUAL_DECIMALS = 4,
  DECIMALS_KEPT_PAST_STEP = 6,
};

G_DECLARE_FINAL_TYPE(SliderRow, slider_row, REBOTE, SLIDER_ROW, GtkBox)

struct _SliderRow {
  GtkBox parent;
  Play *play;
  GtkWidget *label, *entry, *scale, *unit, *toggle;
  const Slider *slider; /* NULL while the row is spare */
  double shown;
  bool updating;
};

G_DEFINE_FINAL_TYPE(SliderRow, slider_row, GTK_TYPE_BOX)

static const Quantity *quantity_of(const SliderRow *row)
{
  return scene_quantity(row->play->scene, row->slider->quantity);
}

static const char *label_of(const SliderRow *row)
{
  return piece_translate(&row->play->piece, quantity_of(row)->label);
}

static double scale_of(const SliderRow *row)
{
  return unit_scale(quantity_of(row)->unit);
}

/* In the unit that is shown. */
static double step_of(const SliderRow *row)
{
  return row->slider->range.step * scale_of(row);
}

/* The place of the step's first digit: 2 for 0.05, and -1 for 10. */
static int decimals_of_step(const SliderRow *row)
{
  return (int)clamp(-floor(log10(step_of(row))), -DBL_MAX_10_EXP, DBL_MAX_10_EXP);
}

static Words value_in_words(const SliderRow *row, double value)
{
  return number_rounded(value * scale_of(row), MAX(decimals_of_step(row), USUAL_DECIMALS));
}

static void show_value(SliderRow *row)
{
  row->shown = play_slider_value(row->play, row->slider);
  row->updating = true;
  gtk_range_set_value(GTK_RANGE(row->scale), row->shown * scale_of(row));
  gtk_switch_set_active(GTK_SWITCH(row->toggle), row->shown != 0);
  gtk_editable_set_text(GTK_EDITABLE(row->entry), value_in_words(row, row->shown).text);
  row->updating = false;
}

/* Adding steps leaves crumbs, as in 0.30000000000000004, which would be written in a game's code.
 */
static double without_crumbs(const SliderRow *row, double shown)
{
  int decimals = decimals_of_step(row) + DECIMALS_KEPT_PAST_STEP;
  g_autofree char *text = g_strdup_printf("%.0fe%d", shown * pow(10, decimals), -decimals);
  return g_ascii_strtod(text, NULL);
}

/* From what the learner sees to the rules' units. */
static double from_shown(const SliderRow *row, double shown)
{
  Unit unit = quantity_of(row)->unit;
  return unit == UNIT_RADIANS || unit == UNIT_RADIANS_PER_TICK ? DEGREES(shown)
                                                               : shown / scale_of(row);
}

static void on_slid(SliderRow *row)
{
  if (row->updating || !row->slider)
    return;
  double low = row->slider->range.low * scale_of(row);
  double step = step_of(row);
  double notch = round((gtk_range_get_value(GTK_RANGE(row->scale)) - low) / step);
  double value = from_shown(row, without_crumbs(row, low + notch * step));
  if (isfinite(value) && value != row->shown)
    play_slide(row->play, row->slider, value);
}

static void on_toggled(SliderRow *row)
{
  if (!row->updating && row->slider)
    play_slide(row->play, row->slider, gtk_switch_get_active(GTK_SWITCH(row->toggle)));
}

static bool read_typed(const SliderRow *row, double *value, GError **error)
{
  const Quantity *quantity = quantity_of(row);
  Range range = row->slider->range;
  /* The box is already in the shown unit, so a typed ° or % adds nothing. */
  g_autoptr(GString) text = g_string_new(gtk_editable_get_text(GTK_EDITABLE(row->entry)));
  for (const char *const *sign = (const char *const[]){"°", "º", "%", NULL}; *sign; sign++)
    g_string_replace(text, *sign, "", 1);
  if (!number_parse(text->str, value, error))
    return false;

  *value = from_shown(row, *value);
  double slack = range.step / pow(10, DECIMALS_KEPT_PAST_STEP);
  if (*value < range.low - slack || *value > range.high + slack)
    return fail(error, ERROR_USAGE, _("%s goes from %s to %s here"), label_of(row),
                quantity_brief(quantity, range.low).text,
                quantity_brief(quantity, range.high).text);
  return quantity_accepts(quantity, *value, error);
}

static void on_typed(SliderRow *row)
{
  if (!row->slider || !gtk_widget_get_mapped(row->entry) ||
      g_str_equal(gtk_editable_get_text(GTK_EDITABLE(row->entry)),
                  value_in_words(row, row->shown).text))
    return;
  double value = 0;
  g_autoptr(GError) error = NULL;
  if (read_typed(row, &value, &error))
    play_slide(row->play, row->slider, value);
  else
    toast(GTK_WIDGET(row), "%s", error->message);
  show_value(row);
}

static gboolean on_scale_event(SliderRow *row, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    play_hold_slider(row->play, true);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    play_hold_slider(row->play, false);
  return FALSE;
}

static void slider_row_class_init(G_GNUC_UNUSED SliderRowClass *class)
{
}

static void slider_row_init(G_GNUC_UNUSED SliderRow *self)
{
}

static void lay_out_in_a_line(SliderRow *row)
{
  g_object_set(styled(row->label, "monospace"), "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END,
               "max-width-chars", 15, NULL);
  g_object_set(styled(row->entry, "flat monospace"), "xalign", 1.0, NULL);
  gtk_box_append(GTK_BOX(row),
                 ROW(2, row->label, row->unit, widened(row->scale), row->entry, row->toggle));
}

GtkWidget *slider_row_new(Play *play, GtkSizeGroup *names)
{
  GtkWidget *column = styled(column_of_type(slider_row_get_type(), 0), "slider-row");
  SliderRow *row = REBOTE_SLIDER_ROW(column);
  row->play = play;
  row->label = paragraph("");
  row->unit = paragraph("quiet caption");
  row->entry = centred(g_object_new(GTK_TYPE_ENTRY, "max-width-chars", USUAL_LETTERS, "xalign", 0.5,
                                    "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL));
  row->scale = gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, NULL);
  row->toggle = centred(g_object_new(GTK_TYPE_SWITCH, "focus-on-click", FALSE, NULL));
  if (names) {
    gtk_size_group_add_widget(names, row->label);
    lay_out_in_a_line(row);
  } else {
    GtkWidget *words = beside_others(COLUMN(0, row->label, row->unit));
    gtk_box_append(GTK_BOX(column), ROW(6, centred(widened(words)), row->entry, row->toggle));
    gtk_box_append(GTK_BOX(column), row->scale);
  }

  g_signal_connect_swapped(row->scale, "value-changed", G_CALLBACK(on_slid), row);
  g_signal_connect_swapped(row->toggle, "notify::active", G_CALLBACK(on_toggled), row);
  g_signal_connect_swapped(row->entry, "activate", G_CALLBACK(on_typed), row);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_object(focus, "leave", G_CALLBACK(on_typed), row, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(row->entry, focus);

  /* The scale's own gesture claims a drag, so only the raw events tell when it ends. */
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_scale_event), row);
  gtk_widget_add_controller(row->scale, events);
  return column;
}

/* So that 250000 is not cut short to 25000. It holds for the whole range, or it would move the
 * handle under the hand. */
static int letters_needed(const SliderRow *row)
{
  Range range = row->slider->range;
  const double long_ones[] = {range.low, range.low + range.step, range.high - range.step,
                              range.high};
  glong most = USUAL_LETTERS;
  for (size_t i = 0; i < G_N_ELEMENTS(long_ones) && scene_is_game(row->play->scene); i++)
    most = MAX(most, g_utf8_strlen(value_in_words(row, long_ones[i]).text, -1));
  return (int)most;
}

static void show_slider(SliderRow *row)
{
  const Quantity *quantity = quantity_of(row);
  bool is_switch = quantity->field.storage == STORED_AS_BOOL ||
                   (quantity->limits_are_exact && quantity->limits.high == 1);
  label_set(row->label, "%s", label_of(row));
  const char *meaning = piece_translate(&row->play->piece, quantity->meaning);
  set_tooltip(row->label, meaning[0] ? meaning : label_of(row));
  label_set(row->unit, "%s", unit_name(quantity->unit));
  gtk_widget_set_visible(row->unit, quantity->unit != UNIT_NONE);
  gtk_widget_set_visible(row->toggle, is_switch);
  gtk_widget_set_visible(row->entry, !is_switch);
  gtk_editable_set_width_chars(GTK_EDITABLE(row->entry), letters_needed(row));
  gtk_widget_set_visible(row->scale, !is_switch);
  GtkWidget *controls[] = {row->scale, row->entry, row->toggle};
  for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
    set_spoken_name(controls[i], label_of(row));
    set_spoken_description(controls[i], meaning);
  }

  Range range = row->slider->range;
  double scale = scale_of(row);
  row->updating = true;
  gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(row->scale)), range.low * scale,
                           range.low * scale, range.high * scale, range.step * scale,
                           5 * range.step * scale, 0);
  show_value(row);
}

void slider_row_show(GtkWidget *widget, const Slider *slider)
{
  SliderRow *row = REBOTE_SLIDER_ROW(widget);
  row->slider = slider;
  if (slider)
    show_slider(row);
  gtk_widget_set_visible(widget, slider != NULL);
}

void slider_row_follow(GtkWidget *widget)
{
  SliderRow *row = REBOTE_SLIDER_ROW(widget);
  if (row->slider && !numbers_match(row->shown, play_slider_value(row->play, row->slider)))
    show_value(row);
}
