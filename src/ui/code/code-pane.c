#include "ui/code/code-pane.h"

#include "game/scene.h"
#include "play/asking.h"
#include "play/runs.h"
#include "tutor/editing.h"
#include "tutor/exercise.h"
#include "tutor/free-play.h"
#include "tutor/notices.h"
#include "tutor/trying.h"
#include "ui/code/code-buffer.h"
#include "ui/code/feature-list.h"
#include "ui/code/helper-pane.h"
#include "ui/code/listing.h"
#include "ui/code/printed-pane.h"
#include "ui/code/rule-editor.h"
#include "ui/code/step-strip.h"

struct _CodePane {
  GtkBox parent;
  Tutor *tutor;
  int feature; /* or -1 */
  GtkWidget *title, *explanation, *copy, *edit, *own_rules, *workshop;
  GtkWidget *follow_in_heading, *follow_in_list; /* it goes wherever there is room */
  GtkWidget *body;
  FeatureList *list;
  Listing *listing;
  StepStrip *strip;
  RuleEditor *editor; /* these two are made when first needed */
  HelperPane *helper;
  bool editing, shows_helper, following, upright;
  bool updating; /* the page arranges itself afterwards, and only once */
};

G_DEFINE_FINAL_TYPE(CodePane, code_pane, GTK_TYPE_BOX)

static bool shows_editor(const CodePane *pane)
{
  const Exercise *exercise = pane->tutor->step->exercise;
  /* Lines that are being put in order have no margin in which to follow them. */
  bool follows_lines = exercise && exercise->kind == EXERCISE_ORDER &&
                       exercise->feature == pane->feature && pane->tutor->play->following.open;
  return pane->tutor->editing->drafts[pane->feature].open && !follows_lines &&
         !(step_has_bug_in(pane->tutor->step, pane->feature) &&
           pane->tutor->play->mode == MODE_FIXED);
}

static const Rule *shipped_rule(const CodePane *pane)
{
  const Tutor *tutor = pane->tutor;
  return tutor->play->mode == MODE_BUGGY || tutor_keeps_open(tutor, pane->feature)
           ? editing_starts_from(tutor, pane->feature)
           : editing_filed_under(tutor, pane->feature);
}

static bool is_game_file(const CodePane *pane)
{
  return scene_is_game(pane->tutor->step->machine.scene) && pane->feature == GAME_FILE;
}

/* A tick is followed in the lesson's file as it is written, which may have the fix in it. */
static char *shown_text(const CodePane *pane)
{
  const Tutor *tutor = pane->tutor;
  const Draft *draft = &tutor->editing->drafts[pane->feature];
  if (draft->open && (shows_editor(pane) || tutor_keeps_open(tutor, pane->feature)))
    return g_strdup(draft->text);
  if (is_game_file(pane) && !step_is_whole_file(tutor->step) && !tutor->play->following.track &&
      tutor->play->secret_feature < 0)
    return tutor_whole_game(tutor);
  return g_strdup(shipped_rule(pane)->code->source);
}

static void show_heading(CodePane *pane, bool secret, bool editing)
{
  const Step *step = pane->tutor->step;
  const Rule *rule = shipped_rule(pane);
  bool stays_open = tutor_keeps_open(pane->tutor, pane->feature);
  label_set(pane->title, "%s",
            secret                                          ? _("A secret rule")
            : editing && (stays_open || is_game_file(pane)) ? _("Your code")
            : editing                                       ? _("Your rule")
            : is_game_file(pane)                            ? _("The whole game")
                                 : lesson_translate(pane->tutor->lesson, rule->title));
  label_set(pane->explanation, "%s",
            secret ? _("Make your guess to see it.")
                   : lesson_translate(pane->tutor->lesson, rule->explanation));
  set_tooltip(pane->explanation, gtk_label_get_text(GTK_LABEL(pane->explanation)));
  gtk_widget_set_visible(pane->explanation, !editing && !is_game_file(pane));
  gtk_widget_set_sensitive(pane->copy, !secret);
  gtk_widget_set_sensitive(pane->edit, tutor_can_edit(pane->tutor, pane->feature));
  gtk_widget_set_visible(pane->edit, !stays_open);
  gtk_widget_set_visible(pane->workshop, step->free_play && scene_is_game(step->machine.scene));
  gtk_button_set_label(GTK_BUTTON(pane->edit), editing ? _("Close") : _("Edit"));
  gtk_widget_set_visible(pane->own_rules, !editing && tutor_has_rules_to_use(pane->tutor));
}

static void set_need(CodePane *pane, bool *need, bool on)
{
  if (*need == on)
    return;
  *need = on;
  if (!pane->updating)
    g_signal_emit_by_name(pane, "needs-changed");
}

bool code_pane_is_at_work(CodePane *pane)
{
  return pane->editing || pane->shows_helper || pane->following;
}

static void show_helper(CodePane *pane, const char *name)
{
  if (name && !pane->helper) {
    pane->helper = REBOTE_HELPER_PANE(helper_pane_new(pane->tutor->play));
    gtk_box_append(GTK_BOX(pane->body), GTK_WIDGET(pane->helper));
  }
  if (pane->helper)
    helper_pane_show(pane->helper, name);
  set_need(pane, &pane->shows_helper, name != NULL);
}

static void size_listing(CodePane *pane)
{
  set_style(GTK_WIDGET(pane->listing), "short-code",
            pane->upright && pane->feature >= 0 && is_game_file(pane) &&
              is_short_code(shipped_rule(pane)->code->source));
}

static void show_listing(CodePane *pane)
{
  const Step *step = pane->tutor->step;
  size_listing(pane);
  if (pane->feature == pane->tutor->play->secret_feature) {
    listing_show(pane->listing, NULL, "");
  } else if (!step_has_bug_in(step, pane->feature)) {
    g_autofree char *text = shown_text(pane);
    listing_show(pane->listing, NULL, text);
  } else {
    const char *buggy = editing_starts_from(pane->tutor, pane->feature)->code->source;
    const char *fixed = editing_filed_under(pane->tutor, pane->feature)->code->source;
    if (pane->tutor->play->mode == MODE_BUGGY)
      listing_show_at_difference(pane->listing, buggy, fixed);
    else
      listing_show(pane->listing, buggy, fixed);
  }
}

bool code_pane_make_editor(CodePane *pane)
{
  if (pane->editor)
    return false;
  pane->editor = REBOTE_RULE_EDITOR(rule_editor_new(pane->tutor));
  gtk_widget_set_visible(GTK_WIDGET(pane->editor), FALSE);
  gtk_box_insert_child_after(GTK_BOX(pane->body), GTK_WIDGET(pane->editor),
                             GTK_WIDGET(pane->listing));
  return true;
}

static void show_rule(CodePane *pane)
{
  Tutor *tutor = pane->tutor;
  gtk_widget_set_visible(GTK_WIDGET(pane), pane->feature >= 0);
  if (pane->feature < 0)
    return;
  bool secret = pane->feature == tutor->play->secret_feature;
  bool editing = !secret && shows_editor(pane);
  show_heading(pane, secret, editing);

  if (editing)
    code_pane_make_editor(pane);
  if (pane->editor)
    rule_editor_show(pane->editor, editing ? pane->feature : -1);
  gtk_widget_set_visible(GTK_WIDGET(pane->listing), !editing);
  if (!editing)
    show_listing(pane);
  if (editing || step_open_feature(tutor->step) >= 0)
    set_need(pane, &pane->editing, true);
}

static void choose_feature(CodePane *pane, int feature)
{
  pane->feature = feature;
  feature_list_select(pane->list, feature);
  show_rule(pane);
}

static void on_feature_chosen(CodePane *pane, int feature)
{
  choose_feature(pane, feature);
  if (pane->tutor->play->following.track)
    play_step_in(pane->tutor->play, feature);
}

static void focus_code(CodePane *pane)
{
  if (gtk_widget_get_visible(GTK_WIDGET(pane->listing)))
    gtk_widget_grab_focus(GTK_WIDGET(pane->listing));
  else
    gtk_widget_grab_focus(GTK_WIDGET(pane->editor));
}

static void start_stepping(CodePane *pane)
{
  if (pane->feature < 0)
    return;
  play_ask_to_step_in(pane->tutor->play, pane->feature);
  if (!gtk_widget_get_focus_child(GTK_WIDGET(pane->strip)))
    focus_code(pane);
}

void code_pane_step(CodePane *pane, bool forward, Stride stride)
{
  step_strip_step(pane->strip, forward, stride);
  if (pane->following && !gtk_widget_get_focus_child(GTK_WIDGET(pane->strip)))
    focus_code(pane);
}

static GtkWidget *follow_button_new(CodePane *pane)
{
  return centred(
    styled(button_calling(N_("Step by line"), G_CALLBACK(start_stepping), pane), "small follow"));
}

static void offer_to_follow(CodePane *pane)
{
  const Play *play = pane->tutor->play;
  gboolean may = play->suspense == SUSPENSE_NONE;
  gboolean closed = !play->following.open;
  bool in_heading = pane->upright || !gtk_widget_get_visible(GTK_WIDGET(pane->list));
  g_object_set(pane->follow_in_heading, "sensitive", may, "visible", closed && in_heading, NULL);
  g_object_set(pane->follow_in_list, "sensitive", may, "visible", closed && !in_heading, NULL);
}

static void follow_line(void *data, G_GNUC_UNUSED Changes changes)
{
  CodePane *pane = data;
  const Play *play = pane->tutor->play;
  const Noted *present = play_present_act(play);
  bool had_focus = gtk_widget_get_focus_child(pane->body) ||
                   (!play->following.open && gtk_widget_get_focus_child(GTK_WIDGET(pane->strip)));
  if (present && present->feature != pane->feature)
    choose_feature(pane, present->feature);
  else if (pane->tutor->step && pane->feature >= 0 &&
           (is_game_file(pane) || tutor_keeps_open(pane->tutor, pane->feature)))
    show_rule(pane);
  offer_to_follow(pane);
  set_need(pane, &pane->following, play->following.open);
  if (had_focus && pane->feature >= 0 && (present || !gtk_widget_get_focus_child(pane->body)) &&
      !(pane->shows_helper && gtk_widget_get_focus_child(GTK_WIDGET(pane->helper))))
    focus_code(pane);
}

static int first_feature_to_show(const Step *step)
{
  for (int feature = 0; step->taught < 0 && feature < MAX_FEATURES; feature++)
    if (step->machine.rules[feature])
      return feature;
  return step->taught;
}

int code_pane_lines_taught(CodePane *pane, int letters)
{
  int feature = first_feature_to_show(pane->tutor->step);
  if (feature < 0 || feature == pane->tutor->play->secret_feature)
    return 0;
  const Rule *rule = step_machine(pane->tutor->step, VERSION_BUGGY, NULL).rules[feature];
  g_auto(GStrv) lines = g_strsplit(without_include(rule->code->source), "\n", -1);
  int count = 0;
  for (char **line = lines; *line; line++)
    if (**line || line[1])
      count += 1 + ((int)g_utf8_strlen(*line, -1) - 1) / letters;
  return count;
}

void code_pane_set_upright(CodePane *pane, bool upright)
{
  box_turn(GTK_WIDGET(pane), !upright);
  feature_list_set_wide(pane->list, upright);
  pane->upright = upright;
  size_listing(pane);
  offer_to_follow(pane);
}

static void focus_exercise(GtkWidget *widget)
{
  CodePane *pane = REBOTE_CODE_PANE(widget);
  if (tutor_keeps_open(pane->tutor, pane->feature) && shows_editor(pane))
    focus_code(pane);
}

static void update(void *data, Changes changes)
{
  CodePane *pane = data;
  const Step *step = pane->tutor->step;
  bool any_open = false;
  pane->updating = true;
  for (int feature = 0; step && feature < MAX_FEATURES; feature++) {
    feature_list_mark_open(pane->list, feature, pane->tutor->editing->drafts[feature].open);
    any_open |= pane->tutor->editing->drafts[feature].open;
  }
  if (changes & CHANGED_STEP)
    show_helper(pane, NULL);
  if (step && changes & CHANGED_STEP)
    gtk_widget_set_visible(GTK_WIDGET(pane->list), step->machine.scene->features->count > 1);
  if ((!any_open || changes & CHANGED_STEP) && !(step && step_open_feature(step) >= 0))
    set_need(pane, &pane->editing, false);
  /* Asking for the fix should show it, whichever feature was being read. */
  if (step && (changes & CHANGED_STEP || (step->bug && changes & CHANGED_MODE)))
    choose_feature(pane, first_feature_to_show(step));
  else if (step)
    show_rule(pane);
  offer_to_follow(pane);
  pane->updating = false;
  if (step && changes & CHANGED_STEP && step->exercise)
    after_next_frame(GTK_WIDGET(pane), focus_exercise);
}

void code_pane_edit(CodePane *pane, int feature)
{
  if (feature >= 0)
    choose_feature(pane, feature);
  if (!tutor_can_edit(pane->tutor, pane->feature))
    return;
  tutor_edit(pane->tutor, pane->feature);
  if (!shows_editor(pane))
    play_set_mode(pane->tutor->play, MODE_BUGGY);
  focus_code(pane);
}

static void on_edit(CodePane *pane)
{
  if (pane->feature < 0 || !shows_editor(pane)) {
    code_pane_edit(pane, -1);
    return;
  }
  tutor_stop_editing(pane->tutor, pane->feature);
  set_need(pane, &pane->editing, false);
}

static void on_own_rules(CodePane *pane)
{
  tutor_use_own_rules(pane->tutor);
  gtk_widget_activate_action(GTK_WIDGET(pane), "win.focus-stage", NULL);
}

static void on_copy(CodePane *pane)
{
  if (pane->feature < 0)
    return;
  g_autofree char *text = shown_text(pane);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(pane)), text);
  toast(GTK_WIDGET(pane), "%s", _("Code copied"));
}

static void on_workshop(CodePane *pane)
{
  const Tutor *tutor = pane->tutor;
  const Draft *draft = &tutor->editing->drafts[GAME_FILE];
  g_autofree char *text = draft->open ? g_strdup(draft->text) : tutor_whole_game(tutor);
  gtk_widget_activate_action(GTK_WIDGET(pane), "win.open-in-workshop", "(ss)",
                             lesson_passage(tutor->lesson)->title, text);
}

static void open_helper(GtkWidget *pane, G_GNUC_UNUSED const char *action, GVariant *name)
{
  show_helper(REBOTE_CODE_PANE(pane), g_variant_get_string(name, NULL));
}

static void focus_helper(GtkWidget *pane, G_GNUC_UNUSED const char *action,
                         G_GNUC_UNUSED GVariant *nothing)
{
  gtk_widget_grab_focus(GTK_WIDGET(REBOTE_CODE_PANE(pane)->helper));
}

static void close_helper(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                         G_GNUC_UNUSED GVariant *nothing)
{
  CodePane *pane = REBOTE_CODE_PANE(widget);
  bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(pane->helper));
  if (had_focus)
    focus_code(pane);
  show_helper(pane, NULL);
}

static void code_pane_class_init(CodePaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "code.open-helper", "s", open_helper);
  gtk_widget_class_install_action(widget_class, "code.focus-helper", NULL, focus_helper);
  gtk_widget_class_install_action(widget_class, "code.close-helper", NULL, close_helper);
  g_signal_new("needs-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void code_pane_init(G_GNUC_UNUSED CodePane *self)
{
}

GtkWidget *code_pane_new(Tutor *tutor)
{
  GtkWidget *row = styled(row_of_type(code_pane_get_type(), 0), "code-pane");
  CodePane *pane = REBOTE_CODE_PANE(row);
  pane->tutor = tutor;
  pane->list = REBOTE_FEATURE_LIST(feature_list_new(tutor->play));
  pane->title = paragraph("heading");
  pane->explanation = paragraph("quiet caption");
  pane->copy =
    centred(explained(button_calling(NULL, G_CALLBACK(on_copy), pane), N_("Copy the code")));
  pane->edit = centred(button_calling(NULL, G_CALLBACK(on_edit), pane));
  pane->own_rules = centred(button_calling(N_("Use my rules"), G_CALLBACK(on_own_rules), pane));
  pane->workshop = styled(button_calling(N_("Open in the workshop"), G_CALLBACK(on_workshop), pane),
                          "suggested-action to-workshop");
  pane->follow_in_heading = follow_button_new(pane);
  pane->follow_in_list = follow_button_new(pane);
  gtk_box_append(GTK_BOX(pane->list), steady(pane->follow_in_list));
  offer_to_follow(pane);
  pane->listing = REBOTE_LISTING(listing_new(tutor->play));
  /* In a narrow window the words must not crowd out the code. */
  g_object_set(pane->title, "lines", 1, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set(pane->explanation, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_button_set_icon_name(GTK_BUTTON(styled(pane->copy, "flat")), "edit-copy-symbolic");
  GtkWidget *words = centred(widened(beside_others(COLUMN(0, pane->title, pane->explanation))));
  pane->body = widened(
    COLUMN(0,
           styled(ROW(6, words, pane->copy, pane->follow_in_heading, pane->own_rules, pane->edit),
                  "code-heading"),
           GTK_WIDGET(pane->listing)));
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_RULES, update, pane);
  play_observe(tutor->play, CHANGED_LINE | CHANGED_SUSPENSE, follow_line, pane);
  pane->strip = REBOTE_STEP_STRIP(step_strip_new(tutor->play));
  g_signal_connect_swapped(pane->strip, "start", G_CALLBACK(start_stepping), pane);
  GtkWidget *features = beside_others(GTK_WIDGET(pane->list));
  g_object_bind_property(pane->list, "visible", features, "visible", G_BINDING_DEFAULT);
  GtkWidget *line = gtk_separator_new(GTK_ORIENTATION_VERTICAL);
  g_object_bind_property(pane->list, "visible", line, "visible", G_BINDING_DEFAULT);
  gtk_box_append(GTK_BOX(row), features);
  gtk_box_append(GTK_BOX(row), line);
  gtk_box_append(GTK_BOX(row),
                 beside_others(COLUMN(0, steady(pane->body), printed_pane_new(tutor->play),
                                      GTK_WIDGET(pane->strip), pane->workshop)));
  g_signal_connect_swapped(pane->list, "chosen", G_CALLBACK(on_feature_chosen), pane);
  return row;
}
