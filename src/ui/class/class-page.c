#include "class/reports.h"
#include "ui/class/views.h"
#include "ui/header.h"
#include "ui/shortcuts.h"

#include <string.h>

enum {
  BEAT_MILLISECONDS = 400,
  BEATS_BETWEEN_LOOKS = 5,
};

G_DEFINE_FINAL_TYPE(ClassPage, class_page, GTK_TYPE_BOX)

static const struct {
  const char *name;
  GtkWidget *(*make)(ClassPage *page);
} views[VIEW_COUNT] = {
  [VIEW_GRID] = {N_("Pupils"), grid_view_new},
  [VIEW_WORK] = {N_("One Pupil"), work_view_new},
  [VIEW_ANSWERS] = {N_("Answers"), answers_view_new},
  [VIEW_GAMES] = {N_("Games"), games_view_new},
  [VIEW_FILES] = {N_("Files"), files_view_new},
};

static const MenuItem save_items[] = {
  {N_("A Spreadsheet (CSV)…"), "win.save::class-table"},
  {N_("A Report (PDF)…"), "win.save::class-sheets"},
  {N_("A Web Page of Their Games…"), "win.save::class-games"},
  {0},
};

static void show_heading(ClassPage *page)
{
  const Class *class = page->class;
  g_autofree char *title = class_title(class);
  label_set(page->title, "%s", title);
  int left = class_marks_left(class);
  if (page->reading)
    label_set(page->status, "%s", _("Reading the files…"));
  else if (page->unsaved->len > 0)
    label_set(page->status, _("Saving once these are checked: %d"), left);
  else if (left > 0)
    label_set(page->status, _("Pupils: %u · still to check: %d"), class->pupils->len, left);
  else
    label_set(page->status, _("Pupils: %u"), class->pupils->len);

  g_autofree char *files = class->notes->len > 0
                             ? g_strdup_printf("⚠ %s (%u)", _("Files"), class->notes->len)
                             : g_strdup(_("Files"));
  gtk_button_set_label(GTK_BUTTON(page->tabs[VIEW_FILES]), files);
}

static void announce(ClassPage *page)
{
  show_heading(page);
  g_signal_emit_by_name(page, "changed");
}

static void list_begun_steps(ClassPage *page)
{
  g_array_set_size(page->begun, 0);
  bool is_begun = false;
  for (int i = 0; i < (int)page->class->steps->len; i++) {
    const Step *step = class_step(page->class, i);
    if (step->index == 0)
      is_begun = class_has_begun(page->class, step->lesson);
    if (is_begun)
      g_array_append_val(page->begun, i);
  }
}

static char *chosen_name(const ClassPage *page)
{
  return page->pupil >= 0 ? g_strdup(class_pupil(page->class, page->pupil)->name) : NULL;
}

/* The same pupil stays chosen as others come and go. */
static void take_in_pupils(ClassPage *page, const char *chosen)
{
  const Class *class = page->class;
  page->edition++;
  list_begun_steps(page);
  page->pupil = page->begun->len > 0 ? 0 : -1;
  for (int i = 0; page->begun->len > 0 && i < (int)class->pupils->len; i++)
    if (g_strcmp0(class_pupil(class, i)->name, chosen) == 0)
      page->pupil = i;
  if (page->pupil < 0) {
    page->step = -1;
  } else if (class_page_column(page) < 0) {
    int latest = pupil_totals(class, class_pupil(class, page->pupil)).latest;
    page->step = MAX(latest, step_of_column(page, 0));
  }
}

/* Takes over the class. */
static void show_class(ClassPage *page, Class *class)
{
  g_autofree char *chosen = chosen_name(page);
  g_clear_pointer(&page->class, class_free);
  page->class = class;
  if (page->step >= (int)class->steps->len)
    page->step = -1;
  take_in_pupils(page, chosen);
  announce(page);
}

static void read_class(void *class)
{
  class_read(class);
}

static void finish_reading(void *data)
{
  ClassPage *page = data;
  if (page->reading)
    show_class(page, errand_finish(g_steal_pointer(&page->reading)));
}

static void give_up_reading(ClassPage *page)
{
  if (page->reading)
    class_free(errand_finish(g_steal_pointer(&page->reading)));
}

static void start_reading(ClassPage *page)
{
  give_up_reading(page);
  Class *class = class_new(page->class->folder, NULL);
  page->reading = class ? errand_start(read_class, class, finish_reading, page) : NULL;
  page->read_in = languages_preferred();
  announce(page);
}

static void save_now(ClassPage *page, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) left_out = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  g_autofree char *name = g_filename_display_basename(path);
  if (class_save(page->class, path, left_out, &error))
    toast(GTK_WIDGET(page), _("Saved %s"), name);
  else
    g_ptr_array_add(left_out, g_strdup(error->message));
  g_autofree char *troubles = g_strjoinv("\n", (char **)left_out->pdata);
  if (troubles[0])
    g_signal_emit_by_name(page, "notice", troubles);
}

void class_page_finish_saving(ClassPage *page)
{
  for (guint i = 0; i < page->unsaved->len; i++)
    save_now(page, page->unsaved->pdata[i]);
  g_ptr_array_set_size(page->unsaved, 0);
}

static gboolean on_beat(void *data)
{
  ClassPage *page = data;
  bool is_on_show = gtk_widget_get_mapped(GTK_WIDGET(page));
  if (!is_on_show && page->unsaved->len == 0) {
    page->timer = 0;
    return G_SOURCE_REMOVE;
  }
  bool changed = class_collect_marks(page->class, false);
  if (class_marks_left(page->class) == 0)
    class_page_finish_saving(page);

  g_autofree char *chosen = chosen_name(page);
  bool may_look = is_on_show && page->class->marker && ++page->beats % BEATS_BETWEEN_LOOKS == 0;
  if (may_look && class_look_again(page->class)) {
    take_in_pupils(page, chosen);
    changed = true;
  }
  if (changed)
    announce(page);
  return G_SOURCE_CONTINUE;
}

static void keep_beating(ClassPage *page)
{
  if (!page->timer)
    page->timer = g_timeout_add(BEAT_MILLISECONDS, on_beat, page);
}

void class_page_save(ClassPage *page, const char *path)
{
  finish_reading(page);
  if (name_is_page(path) || class_marks_left(page->class) == 0) {
    save_now(page, path);
    return;
  }
  g_ptr_array_add(page->unsaved, g_strdup(path));
  show_heading(page);
  keep_beating(page);
}

bool class_page_open(ClassPage *page, const char *folder, GError **error)
{
  Class *class = class_new(folder, error);
  if (!class)
    return false;
  class_page_finish_saving(page);
  page->pupil = page->step = -1;
  show_class(page, class);
  start_reading(page);
  class_page_show(page, VIEW_GRID);
  return true;
}

/* Verdicts, notes and the lessons' own code are put into words as they are read. */
void class_page_follow_language(ClassPage *page)
{
  Preferred now = languages_preferred();
  if (gtk_widget_get_mapped(GTK_WIDGET(page)) && memcmp(&now, &page->read_in, sizeof now) != 0)
    start_reading(page);
}

static bool make_view(ClassPage *page, ClassView view)
{
  if (page->views[view])
    return false;
  page->views[view] = views[view].make(page);
  g_object_set(page->views[view], "vexpand", TRUE, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(page), page->views[view]);
  return true;
}

void class_page_show(ClassPage *page, ClassView view)
{
  page->view = view;
  steady_expect_changes();
  make_view(page, view);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(page->tabs[view]), TRUE);
  for (ClassView other = 0; other < VIEW_COUNT; other++)
    if (page->views[other])
      gtk_widget_set_visible(page->views[other], other == view);
}

void class_page_choose(ClassPage *page, int pupil, int step)
{
  page->pupil = pupil;
  page->step = step;
  announce(page);
}

static void refresh_view(GtkWidget *view)
{
  void (*refresh)(GtkWidget * view) = g_object_get_data(G_OBJECT(view), "refresh");
  g_object_set_data(G_OBJECT(view), "is-filled", view);
  refresh(view);
}

static void refresh_if_on_show(GtkWidget *view)
{
  if (gtk_widget_get_mapped(view))
    refresh_view(view);
}

bool class_page_get_ready(ClassPage *page, ClassView view)
{
  if (make_view(page, view))
    return true;
  if (g_object_get_data(G_OBJECT(page->views[view]), "is-filled"))
    return false;
  refresh_view(page->views[view]);
  return true;
}

void class_page_follow(ClassPage *page, GtkWidget *view, void (*refresh)(GtkWidget *view))
{
  g_object_set_data(G_OBJECT(view), "refresh", refresh);
  g_signal_connect_after(view, "map", G_CALLBACK(refresh_if_on_show), NULL);
  g_signal_connect_object(page, "changed", G_CALLBACK(refresh_if_on_show), view, G_CONNECT_SWAPPED);
}

static void on_tab(GtkToggleButton *tab, ClassPage *page)
{
  if (gtk_toggle_button_get_active(tab) && index_of(tab) != (int)page->view)
    class_page_show(page, index_of(tab));
}

static gboolean on_escape(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                          G_GNUC_UNUSED void *data)
{
  ClassPage *page = REBOTE_CLASS_PAGE(widget);
  /* A slip must not put the names on a projector. */
  if (page->view != VIEW_WORK)
    return FALSE;
  class_page_show(page, VIEW_GRID);
  return gtk_widget_grab_focus(page->views[VIEW_GRID]);
}

static void fill_save_menu(GtkMenuButton *button, G_GNUC_UNUSED void *data)
{
  g_autoptr(GMenuModel) menu = MENU_OF(save_items);
  gtk_menu_button_set_menu_model(button, menu);
}

static void class_page_dispose(GObject *object)
{
  g_clear_handle_id(&REBOTE_CLASS_PAGE(object)->timer, g_source_remove);
  give_up_reading(REBOTE_CLASS_PAGE(object));
  G_OBJECT_CLASS(class_page_parent_class)->dispose(object);
}

static void class_page_finalize(GObject *object)
{
  ClassPage *page = REBOTE_CLASS_PAGE(object);
  g_clear_pointer(&page->class, class_free);
  g_array_unref(page->begun);
  g_ptr_array_unref(page->unsaved);
  G_OBJECT_CLASS(class_page_parent_class)->finalize(object);
}

static void class_page_class_init(ClassPageClass *class)
{
  G_OBJECT_CLASS(class)->dispose = class_page_dispose;
  G_OBJECT_CLASS(class)->finalize = class_page_finalize;
  g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("notice", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void class_page_init(ClassPage *self)
{
  self->pupil = self->step = -1;
  self->begun = g_array_new(FALSE, FALSE, sizeof(int));
  self->unsaved = g_ptr_array_new_with_free_func(g_free);
}

static GtkWidget *tabs_new(ClassPage *page)
{
  GtkWidget *tabs = styled(ROW(0, NULL), "linked");
  for (ClassView view = 0; view < VIEW_COUNT; view++) {
    GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "group", page->tabs[0], NULL);
    page->tabs[view] = saying(tab, "label", views[view].name);
    set_index(tab, (int)view);
    g_signal_connect(tab, "toggled", G_CALLBACK(on_tab), page);
    gtk_box_append(GTK_BOX(tabs), tab);
  }
  return centred(tabs);
}

ClassPage *class_page_new(void)
{
  GtkWidget *column = styled(column_of_type(class_page_get_type(), 8), "class-page");
  ClassPage *page = REBOTE_CLASS_PAGE(column);
  page->title = one_line_new("heading");
  page->status = one_line_new("quiet caption numeric");
  GtkWidget *save = centred(saying(gtk_menu_button_new(), "label", N_("Save As")));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(save), fill_save_menu, NULL, NULL);
  gtk_box_append(GTK_BOX(column), steady(ROW(12, widened(COLUMN(0, page->title, page->status)),
                                             tabs_new(page), save)));
  shortcut_add(column, GTK_SHORTCUT_SCOPE_LOCAL, "Escape", on_escape, NULL);
  g_signal_connect_after(column, "map", G_CALLBACK(keep_beating), NULL);
  g_signal_connect_after(column, "map", G_CALLBACK(class_page_follow_language), NULL);
  return page;
}
