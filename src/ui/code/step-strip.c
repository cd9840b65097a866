#include "ui/code/step-strip.h"

#include "play/asking.h"
#include "play/words/step-words.h"
#include "ui/code/why-menu.h"

/* Long stages are easier to compare one under another, as on paper. */
enum {
  LONGEST_STAGE_IN_A_ROW = 20,
  MOST_STAGES_IN_A_COLUMN = 6,
};

struct _StepStrip {
  GtkBox parent;
  Play *play;
  /* These are made when it is first opened. */
  GtkWidget *place, *why, *text, *stages, *answer_row, *answer, *go, *turn_row, *turn, *turns;
  GtkWidget *back, *next, *into, *across, *worked;
  bool stays_open;
  bool updating;
};

G_DEFINE_FINAL_TYPE(StepStrip, step_strip, GTK_TYPE_BOX)

void step_strip_step(StepStrip *strip, bool forward, Stride stride)
{
  if (!strip->play->following.track)
    g_signal_emit_by_name(strip, "start");
  else if (forward)
    play_step_on(strip->play, stride);
  else
    play_step_back(strip->play, stride);
}

static void on_back(StepStrip *strip)
{
  step_strip_step(strip, false, STRIDE_OVER);
}

static void on_next(StepStrip *strip)
{
  step_strip_step(strip, true, STRIDE_OVER);
}

static void on_into(StepStrip *strip)
{
  step_strip_step(strip, true, STRIDE_INTO);
}

static void on_turn(StepStrip *strip)
{
  if (!strip->updating)
    play_pick_turn(strip->play, gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(strip->turn)) - 1);
}

/* The button is about to go, and the keyboard must not go with it. */
static void on_go(StepStrip *strip)
{
  if (gtk_widget_is_focus(strip->go))
    gtk_widget_grab_focus(strip->next);
  play_go_to_answer(strip->play);
}

static GtkWidget *small_button(const char *english, GCallback clicked, void *data)
{
  GtkWidget *button = centred(styled(button_calling(english, clicked, data), "small"));
  /* With large text, a row of them must not widen the window. */
  if (english)
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
  return button;
}

static GtkWidget *worked_label(const char *classes)
{
  GtkWidget *label = paragraph(classes);
  g_object_set(label, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  return label;
}

static void fill(StepStrip *strip)
{
  Play *play = strip->play;
  strip->place = centred(widened(paragraph("quiet caption")));
  strip->why = why_menu_new(play);
  strip->text = worked_label("code monospace");
  strip->stages = worked_label("code monospace fixed-text");
  strip->answer = centred(widened(paragraph("caption fixed-text")));
  strip->go = small_button(N_("Go there"), G_CALLBACK(on_go), strip);
  strip->answer_row = styled(ROW(6, strip->answer, strip->go), "step-row");
  strip->turn = named(gtk_spin_button_new_with_range(1, 1, 1), N_("Loop turn"));
  strip->turns = gtk_label_new(NULL);
  strip->turn_row =
    styled(ROW(6, saying(gtk_label_new(NULL), "label", N_("Loop turn")), strip->turn, strip->turns),
           "step-row");
  strip->back = small_button(N_("↑ Line back"), G_CALLBACK(on_back), strip);
  strip->next = small_button(N_("↓ Next line"), G_CALLBACK(on_next), strip);
  strip->into = small_button(N_("Into"), G_CALLBACK(on_into), strip);
  saying(strip->back, "tooltip-text", N_("One line back"));
  saying(strip->next, "tooltip-text", N_("Next line of the code"));
  saying(strip->into, "tooltip-text", N_("Next line, into a function"));
  strip->across = styled(small_button(NULL, G_CALLBACK(play_step_across), play), "flat");
  GtkWidget *close = explained(small_button(NULL, G_CALLBACK(play_close_following), play),
                               N_("Stop going line by line"));
  gtk_button_set_icon_name(GTK_BUTTON(styled(close, "flat")), "window-close-symbolic");
  g_signal_connect_swapped(strip->turn, "value-changed", G_CALLBACK(on_turn), strip);

  /* The buttons are last, so that they stay under the pointer as the rest grows and shrinks. */
  GtkBox *box = GTK_BOX(strip);
  GtkWidget *buttons = ROW(4, strip->back, strip->next, strip->into);
  if (strip->stays_open) {
    g_object_set(strip->place, "width-chars", 5, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(buttons), beside_others(strip->place));
    strip->worked = ROW(4, centred(widened(COLUMN(2, strip->text, strip->stages))), strip->across,
                        strip->why, close);
  } else {
    strip->worked = COLUMN(2, ROW(4, beside_others(strip->place), strip->across, strip->why, close),
                           strip->text, strip->stages);
  }
  gtk_box_append(box, styled(strip->worked, "worked"));
  gtk_box_append(box, strip->answer_row);
  gtk_box_append(box, strip->turn_row);
  gtk_box_append(box, styled(buttons, "step-row"));
}

static void show_stages(StepStrip *strip)
{
  g_auto(GStrv) stages = step_worked_out(strip->play);
  guint count = stages ? g_strv_length(stages) : 0;
  bool in_a_column = count > 1 && count <= MOST_STAGES_IN_A_COLUMN &&
                     g_utf8_strlen(stages[1], -1) > LONGEST_STAGE_IN_A_ROW;
  g_autoptr(GString) markup = g_string_new(NULL);
  for (guint i = 1; i < count; i++) {
    g_autofree char *stage = g_markup_printf_escaped(i + 1 < count ? "%s" : "<b>%s</b>", stages[i]);
    if (i > 1)
      g_string_append(markup, in_a_column ? "\n" : "\u00a0 →\u00a0\u00a0");
    g_string_append(markup, stage);
  }
  label_set(strip->text, "%s", count > 0 ? stages[0] : "");
  gtk_label_set_markup(GTK_LABEL(strip->stages), markup->str);
  gtk_widget_set_visible(strip->text, count > 0);
  gtk_widget_set_visible(strip->stages, count > 1);
}

static void show_turn(StepStrip *strip)
{
  Looping loop = play_present_loop(strip->play);
  if (loop.act < 0 && gtk_widget_get_focus_child(strip->turn_row))
    gtk_widget_grab_focus(strip->next);
  gtk_widget_set_visible(strip->turn_row, loop.act >= 0);
  if (loop.act < 0)
    return;
  strip->updating = true;
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(strip->turn), 1, (double)loop.turns);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(strip->turn), (double)loop.turn + 1);
  strip->updating = false;
  gtk_editable_set_width_chars(GTK_EDITABLE(strip->turn),
                               (int)log10(MAX((double)loop.turns, 10)) + 1);
  label_set(strip->turns, _("of %d"), (int)loop.turns);
}

static void show_run(StepStrip *strip)
{
  const Track *track = strip->play->following.track;
  Track *followed[VERSION_COUNT];
  bool has_other = track && play_followed(strip->play, followed) > 1;
  gtk_widget_set_visible(strip->across, has_other);
  if (!has_other)
    return;
  g_autofree char *label = g_strdup_printf("%s ⇄", look_name(track->look));
  gtk_button_set_label(GTK_BUTTON(strip->across), label);
  set_tooltip(strip->across, _("Follow the other run"));
  set_spoken_description(strip->across, _("Follow the other run"));
}

static void update(void *data, Changes changes)
{
  StepStrip *strip = data;
  const Play *play = strip->play;
  bool open = play->scene && (play->following.open || strip->stays_open);
  gtk_widget_set_visible(GTK_WIDGET(strip), open);
  if (!open || (play->clock.playing && changes == CHANGED_TICK))
    return;
  if (!strip->place)
    fill(strip);

  g_autofree char *place = step_place_in_words(play);
  g_autofree char *answer = play->answer.is_shown_apart ? NULL : play_answer_in_words(play);
  g_autofree char *aloud = step_aloud(play);
  label_set(strip->place, "%s", place);
  label_set(strip->answer, "%s", answer ? answer : "");
  gtk_widget_set_visible(strip->answer_row, answer != NULL);
  gtk_widget_set_visible(strip->go, play_answer_has_a_line(play));
  gtk_widget_set_visible(strip->worked, !strip->stays_open || play->following.track);
  show_stages(strip);
  show_turn(strip);
  show_run(strip);
  /* A screen reader says what changes in the control that has the focus. */
  GtkWidget *controls[] = {strip->back, strip->next, strip->into,
                           strip->go,   strip->turn, gtk_widget_get_first_child(strip->why)};
  for (size_t i = 0; i < G_N_ELEMENTS(controls); i++)
    set_spoken_description(controls[i], aloud);
  gtk_widget_set_sensitive(GTK_WIDGET(strip), play->suspense == SUSPENSE_NONE);
}

void step_strip_keep_open(StepStrip *strip)
{
  strip->stays_open = true;
  gtk_widget_add_css_class(GTK_WIDGET(strip), "roomy");
  update(strip, CHANGED_WORDS);
}

static void step_strip_class_init(StepStripClass *class)
{
  g_signal_new("start", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void step_strip_init(G_GNUC_UNUSED StepStrip *self)
{
}

GtkWidget *step_strip_new(Play *play)
{
  GtkWidget *column = styled(column_of_type(step_strip_get_type(), 4), "under-code step-strip");
  REBOTE_STEP_STRIP(column)->play = play;
  play_observe(play, CHANGED_WORDS | CHANGED_LINE | CHANGED_TICK | CHANGED_CLOCK | CHANGED_SUSPENSE,
               update, column);
  update(column, CHANGED_WORDS);
  return column;
}
