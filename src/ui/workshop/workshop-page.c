#include "ui/workshop/workshop-page.h"

#include "play/clock.h"
#include "ui/code/printed-pane.h"
#include "ui/editing-aids/reference-page.h"
#include "ui/stage/clock-bar.h"
#include "ui/stage/controls-hint.h"
#include "ui/stage/mute-button.h"
#include "ui/tools/sliders-pane.h"
#include "ui/workshop/run-column.h"
#include "ui/workshop/variables-pane.h"

enum {
  /* How long catching up may keep a keystroke waiting. */
  SLICE_MILLISECONDS = 6,
};

G_DEFINE_FINAL_TYPE(WorkshopPage, workshop_page, ADW_TYPE_BIN)

bool workshop_page_shows_reference(const WorkshopPage *page)
{
  return page->reference && gtk_widget_get_visible(page->reference);
}

/* With one side hidden, GTK's divider would still take the clicks where it last was. */
static void enable_divider(GtkPaned *split, bool enabled)
{
  GtkWidget *widget = GTK_WIDGET(split);
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE(controller))
      gtk_event_controller_set_propagation_phase(controller,
                                                 enabled ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_set_can_target(child, enabled || child == gtk_paned_get_end_child(split));
}

static void arrange(WorkshopPage *page, bool shows_reference)
{
  gtk_widget_set_visible(page->run, !shows_reference);
  if (page->reference)
    gtk_widget_set_visible(page->reference, shows_reference);
  GtkWidget *extras[] = {page->code, page->both, page->clock, page->tools};
  for (size_t i = 0; i < G_N_ELEMENTS(extras); i++)
    gtk_widget_set_visible(extras[i], !page->is_alone);
  enable_divider(page->split, !page->is_alone);
  stage_pane_set_pointing(page->stage_pane, !page->is_alone);
  g_signal_emit_by_name(page, "view-changed");
}

void workshop_page_set_alone(WorkshopPage *page, bool is_alone)
{
  page->is_alone = is_alone;
  code_editor_end_typing(page->editor);
  if (is_alone && page->workshop->compares)
    workshop_compare(page->workshop, false);
  arrange(page, false);
  gtk_widget_grab_focus(page->stage);
}

void workshop_page_edit(WorkshopPage *page)
{
  if (page->is_alone)
    workshop_page_set_alone(page, false);
  gtk_widget_grab_focus(GTK_WIDGET(page->editor));
}

void workshop_page_compare(WorkshopPage *page, bool compares)
{
  if (page->is_alone)
    workshop_page_set_alone(page, false);
  workshop_compare(page->workshop, compares);
  if (compares && !page->workshop->compares)
    toast(GTK_WIDGET(page), "%s", _("Change something first, to compare before and after"));
}

void workshop_page_take_keys(WorkshopPage *page)
{
  bool has_game = page->workshop->rule->code->source[0] && !workshop_page_shows_reference(page);
  gtk_widget_grab_focus(has_game || page->is_alone ? page->stage : GTK_WIDGET(page->editor));
}

bool workshop_page_is_sound(WorkshopPage *page, const char *otherwise)
{
  workshop_catch_up(page->workshop);
  if (workshop_runs_its_text(page->workshop))
    return true;
  workshop_page_edit(page);
  code_editor_end_typing(page->editor);
  /* A toast would cover the mistake, and the button that cures it. */
  label_set(page->status, "%s", otherwise);
  gtk_widget_set_visible(page->status, TRUE);
  return false;
}

bool workshop_page_escape(WorkshopPage *page)
{
  Play *play = page->workshop->play;
  if (page->is_alone) {
    play_pause(play);
    workshop_page_set_alone(page, false);
  } else if (workshop_page_shows_reference(page)) {
    workshop_page_hide_reference(page);
  } else if (play->following.track || play->answer.asked != ASKED_NOTHING) {
    play_close_following(play);
  } else {
    return false;
  }
  return true;
}

void workshop_page_hide_reference(WorkshopPage *page)
{
  gtk_widget_grab_focus(GTK_WIDGET(page->editor));
  arrange(page, false);
}

void workshop_page_show_reference(WorkshopPage *page, const char *name)
{
  if (!page->reference) {
    page->reference = reference_page_new(page->editor);
    gtk_widget_set_vexpand(page->reference, TRUE);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(page->run)), page->reference);
    g_signal_connect_swapped(page->reference, "closed", G_CALLBACK(workshop_page_hide_reference),
                             page);
  }
  page->is_alone = false;
  arrange(page, true);
  reference_page_show(page->reference, name);
}

static gboolean on_help(WorkshopPage *page, const char *name)
{
  workshop_page_show_reference(page, name);
  return TRUE;
}

void workshop_page_fit(WorkshopPage *page, int width)
{
  if (width != page->split_width)
    gtk_paned_set_position(page->split, width / 2);
  page->split_width = width;
}

static void show_status(WorkshopPage *page, const Remarks *remarks)
{
  const Workshop *workshop = page->workshop;
  const Halt *halt = &workshop->play->halt;
  bool is_broken = workshop->remarks.mistake.line > 0;
  if (halt->error && is_broken)
    label_set(page->status, _("The last version that worked has stopped. %s"),
              halt->error->message);
  else if (halt->error && remarks->mistake.line == 0)
    label_set(page->status, _("The game as it was before stops here. %s"), halt->error->message);
  else if (is_broken && workshop->rule->code->source[0])
    label_set(page->status, "%s", _("The last version that worked is still running."));
  else
    label_set(page->status, "%s",
              is_broken ? _("The game will run once its mistake is mended.") : "");
  gtk_widget_set_visible(page->status, gtk_label_get_text(GTK_LABEL(page->status))[0] != '\0');
}

static void show_new_game(WorkshopPage *page)
{
  /* Freeing a long text takes half a frame, so that waits. */
  g_timeout_add_once(UNSETTLED_MILLISECONDS, g_object_unref,
                     g_object_ref(code_editor_buffer(page->editor)));
  g_autoptr(CodeBuffer) buffer = code_buffer_new(workshop_text(page->workshop));
  code_editor_show(page->editor, buffer);
  page->is_alone = false;
  arrange(page, false);
}

static void update(void *data, Changes changes)
{
  WorkshopPage *page = data;
  Workshop *workshop = page->workshop;
  if (!workshop->game)
    return;
  if (changes & CHANGED_GAME)
    show_new_game(page);
  else if (changes & CHANGED_TEXT)
    code_editor_set_text(page->editor, workshop_text(workshop));

  Remarks remarks;
  if (workshop_remarks(workshop, &remarks)) {
    code_editor_set_remarks(page->editor, &remarks);
    show_status(page, &remarks);
  }
  if (page->is_alone && workshop->play->halt.error)
    workshop_page_set_alone(page, false);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(page->both), workshop->compares);
  run_column_show_two(page->run, workshop->compares);
}

/* Once its line is yellow, what is wrong there need not wait for the typing to end. */
static void explain_fault(void *data, G_GNUC_UNUSED Changes changes)
{
  WorkshopPage *page = data;
  const Play *play = page->workshop->play;
  if (play->halt.error && play->following.track)
    code_editor_end_typing(page->editor);
}

static void on_shape_chosen(WorkshopPage *page, const Culprit *call)
{
  if (workshop_runs_its_text(page->workshop) && !page->workshop->compares)
    code_editor_go_to(page->editor, (Span){call->start, call->end});
  else
    code_editor_go_to_line(page->editor, call->line);
}

static void on_start_stepping(WorkshopPage *page)
{
  if (workshop_page_is_sound(page, _("Mend the mistake first, to follow the code")))
    play_step_in(page->workshop->play, GAME_FILE);
}

static void on_both_clicked(WorkshopPage *page)
{
  workshop_page_compare(page, !page->workshop->compares);
}

static GtkWidget *code_side_new(WorkshopPage *page)
{
  Play *play = page->workshop->play;
  page->editor = REBOTE_CODE_EDITOR(code_editor_new(play));
  page->strip = REBOTE_STEP_STRIP(step_strip_new(play));
  step_strip_keep_open(page->strip);
  g_signal_connect_swapped(page->editor, "typed", G_CALLBACK(workshop_type), page->workshop);
  g_signal_connect_swapped(page->editor, "help", G_CALLBACK(on_help), page);
  g_signal_connect_swapped(page->strip, "start", G_CALLBACK(on_start_stepping), page);
  return beside_others(
    styled(COLUMN(0, GTK_WIDGET(page->editor), steady(GTK_WIDGET(page->strip))), "game-code"));
}

static GtkWidget *panel_of(GtkWidget *content)
{
  return framed(steady(styled(scrolling(styled(content, "game-tool")), "game-tools")));
}

static GtkWidget *tools_new(Workshop *workshop)
{
  GtkWidget *printed = printed_pane_new(workshop->play);
  gtk_widget_set_vexpand(printed, TRUE);
  GtkWidget *row = ROW(8, panel_of(COLUMN(10, game_sliders_pane_new(workshop->play), printed)),
                       panel_of(variables_pane_new(workshop)));
  gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
  return row;
}

static GtkWidget *run_side_new(WorkshopPage *page)
{
  Play *play = page->workshop->play;
  page->stage_pane = REBOTE_STAGE_PANE(stage_pane_new(play));
  page->stage = stage_pane_focus(page->stage_pane);
  play->pace.slice = SLICE_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
  g_signal_connect_swapped(page->stage_pane, "shape-chosen", G_CALLBACK(on_shape_chosen), page);

  page->status = styled(paragraph("caption"), "stage-note");
  g_object_set(page->status, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-target",
               FALSE, "max-width-chars", 70, NULL);
  GtkWidget *stage = g_object_new(GTK_TYPE_OVERLAY, "child", page->stage_pane, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(stage), page->status);

  page->both = saying(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL), "label",
                      N_("Before and after"));
  saying(centred(styled(page->both, "small")), "tooltip-text",
         N_("Compare the game before and after your latest change"));
  g_signal_connect_swapped(page->both, "clicked", G_CALLBACK(on_both_clicked), page);
  GtkWidget *hint = ROW(4, page->both, widened(controls_hint_new(play, page->stage_pane)),
                        mute_button_new(play, true));
  page->clock = clock_bar_new(play);
  page->tools = tools_new(page->workshop);
  page->run =
    run_column_new(stage, COLUMN(2, steady(styled(hint, "game-hint")), page->clock), page->tools);
  return beside_others(COLUMN(0, page->run));
}

static void workshop_page_class_init(WorkshopPageClass *class)
{
  g_signal_new("view-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void workshop_page_init(G_GNUC_UNUSED WorkshopPage *self)
{
}

WorkshopPage *workshop_page_new(Workshop *workshop)
{
  WorkshopPage *page = g_object_new(workshop_page_get_type(), NULL);
  page->workshop = workshop;
  page->code = code_side_new(page);
  page->split = g_object_new(GTK_TYPE_PANED, "start-child", page->code, "end-child",
                             run_side_new(page), "shrink-start-child", FALSE, "shrink-end-child",
                             FALSE, "resize-start-child", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(page), GTK_WIDGET(page->split));
  play_observe(workshop->play, CHANGED_LINE, explain_fault, page);
  play_observe(workshop->play,
               CHANGED_WORDS | CHANGED_TEXT | CHANGED_REMARKS | CHANGED_HALT | CHANGED_MODE, update,
               page);
  update(page, CHANGED_GAME);
  return page;
}
