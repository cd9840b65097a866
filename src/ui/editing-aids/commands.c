#include "ui/editing-aids/commands.h"

#include "ui/code/source-view.h"
#include "ui/editing-aids/colour-picker.h"
#include "ui/editing-aids/find-bar.h"
#include "ui/editing-aids/grid-painter.h"
#include "ui/editing-aids/reference-page.h"
#include "ui/shortcuts.h"
#include "workshop/writing/literals.h"
#include "workshop/writing/reference.h"
#include "workshop/writing/tidy.h"

static bool find(CodeEditor *editor)
{
  find_bar_open(g_object_get_data(G_OBJECT(editor), "find-bar"));
  return true;
}

static bool comment(CodeEditor *editor)
{
  CodeBuffer *buffer = code_editor_buffer(editor);
  g_autoptr(Edits) edits =
    toggle_comment(code_buffer_outline(buffer)->text, code_buffer_selection(buffer));
  code_editor_apply(editor, edits);
  return true;
}

static bool tidy(CodeEditor *editor)
{
  g_autoptr(Edits) edits =
    tidy_lines(code_buffer_outline(code_editor_buffer(editor)), (Span){0, G_MAXINT});
  if (edits->len == 0)
    toast(GTK_WIDGET(editor), "%s", _("The code is tidy already"));
  code_editor_apply(editor, edits);
  return true;
}

static bool step_number(CodeEditor *editor, int steps)
{
  CodeBuffer *buffer = code_editor_buffer(editor);
  WrittenNumber number;
  if (!number_at(code_buffer_outline(buffer), code_buffer_cursor_byte(buffer), &number))
    return false;
  g_autofree char *stepped = number_stepped(&number, steps);
  code_editor_replace(editor, number.span, stepped);
  return true;
}

static bool raise_number(CodeEditor *editor)
{
  return step_number(editor, 1);
}

static bool lower_number(CodeEditor *editor)
{
  return step_number(editor, -1);
}

static bool pick_or_paint(CodeEditor *editor)
{
  int cursor = code_buffer_cursor_byte(code_editor_buffer(editor));
  if (!colour_picker_open(editor, cursor) && !grid_painter_open(editor, cursor))
    toast(GTK_WIDGET(editor), "%s", _("Put the cursor on a colour, a Picture or a Map first"));
  return true;
}

static bool help(CodeEditor *editor)
{
  CodeBuffer *buffer = code_editor_buffer(editor);
  const Outline *outline = code_buffer_outline(buffer);
  const Lexeme *word = outline_word_at(outline, code_buffer_cursor_byte(buffer));
  g_autofree char *name = word ? span_text(outline->text, word->span) : NULL;
  const char *known = name && reference_find(name) ? name : NULL;
  gboolean is_shown = FALSE;
  g_signal_emit_by_name(editor, "help", known, &is_shown);
  if (!is_shown)
    reference_window_show(editor, known);
  return true;
}

typedef struct {
  const char *keys;
  const char *label;                     /* NULL to leave it out of menus */
  bool (*carry_out)(CodeEditor *editor); /* false if its key should go on to the view */
  bool is_for_games;
} Command;

static const Command commands[] = {
  {.keys = "<Ctrl>f|<Ctrl>h", .label = N_("Find and replace"), .carry_out = find},
  {.keys = "<Ctrl>slash|<Ctrl>KP_Divide",
   .label = N_("Comment or uncomment"),
   .carry_out = comment},
  {.keys = "<Ctrl>i", .label = N_("Tidy the indentation"), .carry_out = tidy},
  {.keys = "<Alt>Up", .carry_out = raise_number},
  {.keys = "<Alt>Down", .carry_out = lower_number},
  {.keys = "<Ctrl>k",
   .label = N_("Pick a colour, or paint"),
   .carry_out = pick_or_paint,
   .is_for_games = true},
  {.keys = "F1", .label = N_("Help with games"), .carry_out = help, .is_for_games = true},
};

static bool applies(const Command *command, CodeEditor *editor)
{
  return gtk_text_view_get_editable(code_editor_view(editor)) &&
         (!command->is_for_games || plays_a_game(code_editor_play(editor)));
}

static gboolean on_key(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, void *data)
{
  CodeEditor *editor = REBOTE_CODE_EDITOR(widget);
  const Command *command = data;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  bool is_in_popover = focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
  return !is_in_popover && applies(command, editor) && command->carry_out(editor);
}

static void on_chosen(CodeEditor *editor, GVariant *which)
{
  gtk_widget_grab_focus(GTK_WIDGET(editor));
  commands[g_variant_get_int32(which)].carry_out(editor);
}

static void add_action(GtkWidget *widget, CodeEditor *editor)
{
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) action = g_simple_action_new("do", G_VARIANT_TYPE_INT32);
  g_signal_connect_object(action, "activate", G_CALLBACK(on_chosen), editor, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
  gtk_widget_insert_action_group(widget, "editing", G_ACTION_GROUP(actions));
}

static GMenuModel *menu_of(CodeEditor *editor)
{
  GMenu *menu = g_menu_new();
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (!commands[i].label || !applies(&commands[i], editor))
      continue;
    g_autofree char *action = g_strdup_printf("editing.do(%zu)", i);
    g_autofree char *keys = g_strdelimit(g_strdup(commands[i].keys), "|", '\0');
    g_autoptr(GMenuItem) item = g_menu_item_new(_(commands[i].label), action);
    g_menu_item_set_attribute(item, "accel", "s", keys);
    g_menu_append_item(menu, item);
  }
  return G_MENU_MODEL(menu);
}

/* The view has just made its own menu, in the new language perhaps. */
static void extend_view_menu(void *editor, G_GNUC_UNUSED Changes changes)
{
  GtkTextView *view = code_editor_view(editor);
  GMenu *menu = G_MENU(gtk_text_view_get_extra_menu(view));
  g_autoptr(GMenuModel) old =
    g_menu_model_get_item_link(G_MENU_MODEL(menu), 0, G_MENU_LINK_SECTION);
  g_autoptr(GMenuModel) section = menu_of(editor);
  if (old)
    g_menu_remove(menu, 0);
  g_menu_prepend_section(menu, NULL, section);
}

void editing_commands_add(CodeEditor *editor, GtkWidget *find_bar)
{
  GtkWidget *widget = GTK_WIDGET(editor);
  g_object_set_data(G_OBJECT(editor), "find-bar", find_bar);
  /* Ahead of the view, which has uses of its own for some of these keys. */
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    gtk_event_controller_set_propagation_phase(shortcut_add(widget, GTK_SHORTCUT_SCOPE_LOCAL,
                                                            commands[i].keys, on_key,
                                                            (void *)&commands[i]),
                                               GTK_PHASE_CAPTURE);
  add_action(widget, editor);
  play_observe(code_editor_play(editor), CHANGED_WORDS, extend_view_menu, editor);
  extend_view_menu(editor, 0);
}

static void fill_menu(GtkMenuButton *button, void *editor)
{
  g_autoptr(GMenuModel) menu = menu_of(editor);
  gtk_menu_button_set_menu_model(button, menu);
}

static void on_history_clicked(CodeEditor *editor, GtkWidget *button)
{
  gtk_widget_grab_focus(GTK_WIDGET(editor));
  gtk_widget_activate_action(GTK_WIDGET(code_editor_view(editor)),
                             index_of(button) ? "text.redo" : "text.undo", NULL);
}

static GtkWidget *history_button(CodeEditor *editor, bool forward)
{
  GtkWidget *button = explained(button_calling(NULL, G_CALLBACK(on_history_clicked), editor),
                                forward ? N_("Redo") : N_("Undo"));
  gtk_button_set_icon_name(GTK_BUTTON(button),
                           forward ? "edit-redo-symbolic" : "edit-undo-symbolic");
  set_index(button, forward);
  GtkExpression *buffer = gtk_property_expression_new(GTK_TYPE_TEXT_VIEW, NULL, "buffer");
  gtk_expression_bind(
    gtk_property_expression_new(GTK_TYPE_TEXT_BUFFER, buffer, forward ? "can-redo" : "can-undo"),
    button, "sensitive", code_editor_view(editor));
  return styled(button, "flat");
}

GtkWidget *editing_buttons_new(CodeEditor *editor)
{
  GtkWidget *more = styled(explained(gtk_menu_button_new(), N_("Find, comment, tidy")), "flat");
  gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(more), "view-more-symbolic");
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(more), fill_menu, editor, NULL);
  GtkWidget *row = ROW(0, history_button(editor, false), history_button(editor, true), more);
  add_action(row, editor);
  return row;
}
