#include "ui/code/versions-menu.h"

#include "tutor/exercise.h"
#include "tutor/trying.h"

/* The earlier versions count up from 0. */
enum {
  THE_ORIGINAL = -1,
  THE_CODE_THAT_PASSED = -2,
  THE_SOLUTION = -3,
};

typedef struct {
  GtkWidget *editor;
  Tutor *tutor;
  const int *feature;
} Versions;

static GStrv older_versions(const Versions *versions)
{
  return progress_older_code(versions->tutor->progress, versions->tutor->step,
                             editing_filed_under(versions->tutor, *versions->feature));
}

/* NULL if there is no such version. */
static char *text_of_version(const Versions *versions, int version)
{
  const Tutor *tutor = versions->tutor;
  if (version == THE_ORIGINAL)
    return g_strdup(editing_starts_from(tutor, *versions->feature)->code->source);
  if (version == THE_CODE_THAT_PASSED && tutor_can_check(tutor, *versions->feature))
    return progress_passed_code(tutor->progress, tutor->step);
  g_auto(GStrv) older = older_versions(versions);
  return version >= 0 && version < (int)g_strv_length(older) ? g_strdup(older[version]) : NULL;
}

static bool has_solution(const Versions *versions)
{
  return versions->tutor->step->exercise && tutor_can_check(versions->tutor, *versions->feature);
}

static void on_version(Versions *versions, GVariant *parameter)
{
  if (*versions->feature < 0)
    return;
  int version = g_variant_get_int32(parameter);
  g_autofree char *text = text_of_version(versions, version);
  if (text)
    tutor_replace_draft(versions->tutor, *versions->feature, text);
  else if (version == THE_SOLUTION && has_solution(versions))
    tutor_take_solution(versions->tutor);
  else
    return;
  toast(versions->editor, "%s",
        _("What you had is kept among the versions, and Ctrl+Z brings it back"));
  gtk_widget_grab_focus(versions->editor);
}

static void offer(GMenu *menu, const char *label, int version)
{
  g_autofree char *action = g_strdup_printf("editor.version(%d)", version);
  g_menu_append(menu, label, action);
}

static void fill_versions(GtkMenuButton *button, void *data)
{
  const Versions *versions = data;
  const Step *step = versions->tutor->step;
  g_autoptr(GMenu) menu = g_menu_new();
  g_auto(GStrv) older = older_versions(versions);
  g_autofree char *passed = text_of_version(versions, THE_CODE_THAT_PASSED);
  offer(menu, _("Start again from the original"), THE_ORIGINAL);
  if (has_solution(versions))
    offer(menu, _("Take the solution"), THE_SOLUTION);
  if (passed)
    offer(menu, step->bug ? _("My fix that passed") : _("My code that passed"),
          THE_CODE_THAT_PASSED);
  for (int i = (int)g_strv_length(older) - 1; i >= 0; i--) {
    g_autofree char *label = g_strdup_printf(_("Earlier version %d"), i + 1);
    offer(menu, label, i);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void fill_working_files(GtkMenuButton *button, void *data)
{
  const Versions *versions = data;
  g_autoptr(GMenu) menu = g_menu_new();
  g_auto(GStrv) older = older_versions(versions);
  offer(menu, _("With the steps before this one done"), THE_ORIGINAL);
  if (has_solution(versions))
    offer(menu, _("With this step done too"), THE_SOLUTION);
  if (older[0])
    offer(menu, _("Back to the file that I had"), (int)g_strv_length(older) - 1);
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void versions_install(GtkWidget *editor, Tutor *tutor, const int *feature)
{
  Versions *versions = g_new(Versions, 1);
  *versions = (Versions){.editor = editor, .tutor = tutor, .feature = feature};
  g_object_set_data_full(G_OBJECT(editor), "versions", versions, g_free);

  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) version = g_simple_action_new("version", G_VARIANT_TYPE_INT32);
  g_signal_connect_swapped(version, "activate", G_CALLBACK(on_version), versions);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(version));
  gtk_widget_insert_action_group(editor, "editor", G_ACTION_GROUP(actions));
}

static GtkWidget *menu_button_new(GtkWidget *editor, GtkMenuButtonCreatePopupFunc fill)
{
  GtkWidget *button = centred(gtk_menu_button_new());
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill,
                                        g_object_get_data(G_OBJECT(editor), "versions"), NULL);
  return button;
}

GtkWidget *versions_button_new(GtkWidget *editor)
{
  GtkWidget *button = menu_button_new(editor, fill_versions);
  gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(button), "edit-undo-symbolic");
  return explained(button, N_("Reset, or go back to a version"));
}

GtkWidget *working_file_button_new(GtkWidget *editor)
{
  return saying(styled(menu_button_new(editor, fill_working_files), "flat small"), "label",
                N_("Take a working file"));
}
