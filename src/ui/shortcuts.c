#include "ui/shortcuts.h"

#include "ui/panes.h"

enum {
  /* About a screenful. Laying them all out would take longer than a frame. */
  ROWS_IN_A_FRAME = 20,
};

typedef struct {
  const char *action; /* NULL for a key that a widget handles */
  const char *keys;
  const char *meaning;
} Shortcut;

static const Shortcut shortcuts[] = {
  {"win.next", "<Alt>Right", N_("Next step")},
  {"win.back", "<Alt>Left", N_("Previous step")},
  {NULL, "Page_Down", N_("Scroll the step's text down")},
  {NULL, "Page_Up", N_("Scroll the step's text up")},
  {"win.page::lessons", "<Ctrl>l", N_("All the lessons")},
  {NULL, "<Ctrl>f", N_("Search by symptom")},
  {"win.play", "<Ctrl>p", N_("Play or pause")},
  {"win.restart", "<Ctrl>r", N_("Restart")},
  {"win.tick(1)", "<Ctrl>period", N_("One tick on")},
  {"win.tick(-1)", "<Ctrl>comma", N_("One tick back")},
  {"win.line(1)", "F6", N_("Next line of the code")},
  {"win.line(-1)", "<Shift>F6", N_("One line back")},
  {"win.into(1)", "F7", N_("Next line, into a function")},
  {"win.into(-1)", "<Shift>F7", N_("One line back, into a function")},
  {"win.mode::buggy", "<Ctrl>1", N_("Run the buggy rule")},
  {"win.mode::fixed", "<Ctrl>2", N_("Run the fixed rule")},
  {"win.mode::both", "<Ctrl>3",
   N_("Run both, side by side; in the workshop, before and after a change")},
  {"win.focus-stage", "<Ctrl>g", N_("Give the keys to the game")},
  {"win.fill", "F9", N_("Fill the window with the stage")},
  {NULL, "Tab", N_("Leave the stage or the editor")},
  {NULL, "<Shift>Right", N_("On the paused stage, with any arrow: move the ball")},
  {NULL, "<Ctrl><Shift>Right", N_("On the paused stage, with any arrow: change its velocity")},
  {NULL, "period", N_("On a paused game's stage: pick the next shape")},
  {NULL, "comma", N_("On a paused game's stage: pick the previous shape")},
  {NULL, "Return", N_("On a paused game's stage: go to the line that drew the shape")},
  {NULL, "F2", N_("In the code: the value and meaning of what is at the cursor")},
  {NULL, "F3", N_("In the code: why the variable at the cursor is so")},
  {NULL, "F4", N_("In the code: the next tick at which this line runs")},
  {NULL, "<Shift>F4", N_("In the code: the previous tick at which this line runs")},
  {NULL, "F12", N_("In the code: open the helper at the cursor")},
  {NULL, "Escape", N_("Close the helper, leave the large stage, or stop going line by line")},
  {"win.edit", "<Ctrl>e", N_("Edit the rule, or the game")},
  {NULL, "<Ctrl>space", N_("In the editor: complete a name")},
  {NULL, "<Ctrl>z", N_("In the editor: undo; with Shift, redo")},
  {NULL, "<Ctrl>f", N_("In the editor: find and replace")},
  {NULL, "<Ctrl>slash", N_("In the editor: comment or uncomment the lines")},
  {NULL, "<Ctrl>i", N_("In the editor: tidy the indentation")},
  {NULL, "<Alt>Up", N_("In the editor, with ↑ or ↓: change the number at the cursor")},
  {NULL, "<Ctrl>k", N_("In a game's code: pick the colour, or paint the picture or map")},
  {NULL, "F1", N_("In a game's code: help with the name at the cursor")},
  {NULL, "<Alt>Return", N_("In the editor: apply the cure on offer")},
  {"win.check", "<Ctrl>Return", N_("Check my fix")},
  {"win.play-alone", "F5", N_("In the workshop: play the game alone, or go back to its code")},
  {NULL, "F8", N_("Pick a divider between panes, to move it with the arrows")},
  {"win.projector", "F11", N_("Projector Mode")},
  {NULL, "F10", N_("Main menu")},
  {NULL, "F1", N_("This page; in the workshop, the reference")},
  {"win.quit", "<Ctrl>q", N_("Quit")},
};

void shortcuts_bind(GtkApplication *application)
{
  for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    if (shortcuts[i].action)
      gtk_application_set_accels_for_action(application, shortcuts[i].action,
                                            (const char *[]){shortcuts[i].keys, NULL});
}

GtkEventController *shortcut_add(GtkWidget *widget, GtkShortcutScope scope, const char *keys,
                                 GtkShortcutFunc call, void *data)
{
  GtkEventController *controller = g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", scope, NULL);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller),
                                       gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys),
                                                        gtk_callback_action_new(call, data, NULL)));
  gtk_widget_add_controller(widget, controller);
  return controller;
}

static GtkWidget *keycap(const char *english)
{
  return centred(saying(styled(gtk_label_new(NULL), "keycap"), "label", english));
}

static GtkWidget *keycaps_for(const char *keys)
{
  static const struct {
    guint keyval;
    const char *name;
  } names[] = {{GDK_KEY_Left, "←"},
               {GDK_KEY_Right, "→"},
               {GDK_KEY_space, N_("space")},
               {GDK_KEY_Return, N_("Enter")},
               {GDK_KEY_Escape, "Esc"},
               {GDK_KEY_Up, "↑"},
               {GDK_KEY_slash, "/"},
               {GDK_KEY_period, "."},
               {GDK_KEY_comma, ","},
               {GDK_KEY_Page_Down, N_("Page Down")},
               {GDK_KEY_Page_Up, N_("Page Up")}};
  guint keyval = 0;
  GdkModifierType held = 0;
  gtk_accelerator_parse(keys, &keyval, &held);

  GtkWidget *row = ROW(4, NULL);
  if (held & GDK_CONTROL_MASK)
    gtk_box_append(GTK_BOX(row), keycap("Ctrl"));
  if (held & GDK_ALT_MASK)
    gtk_box_append(GTK_BOX(row), keycap("Alt"));
  if (held & GDK_SHIFT_MASK)
    gtk_box_append(GTK_BOX(row), keycap(N_("Shift")));
  const char *name = g_intern_string(gdk_keyval_name(gdk_keyval_to_upper(keyval)));
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    name = names[i].keyval == keyval ? names[i].name : name;
  gtk_box_append(GTK_BOX(row), keycap(name));
  return row;
}

static gboolean add_rows(GtkWidget *list, G_GNUC_UNUSED GdkFrameClock *clock,
                         G_GNUC_UNUSED void *data)
{
  int first = index_of(list);
  int end = MIN(first + ROWS_IN_A_FRAME, (int)G_N_ELEMENTS(shortcuts));
  for (int i = first; i < end; i++) {
    GtkWidget *meaning = saying(paragraph(""), "label", shortcuts[i].meaning);
    gtk_box_append(GTK_BOX(list), ROW(12, widened(meaning), keycaps_for(shortcuts[i].keys)));
  }
  set_index(list, end);
  return end < (int)G_N_ELEMENTS(shortcuts);
}

GtkWidget *shortcuts_list_new(void)
{
  GtkWidget *list = styled(COLUMN(6, NULL), "panel");
  gtk_widget_add_tick_callback(list, add_rows, NULL, NULL);
  return list;
}
