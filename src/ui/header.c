#include "ui/header.h"

G_DECLARE_FINAL_TYPE(Header, header, REBOTE, HEADER, AdwBin)

struct _Header {
  AdwBin parent;
  Window *window;
  GtkWidget *title, *lessons, *resume, *resume_game, *hand_in;
  bool was_in_workshop; /* more lately than in a step */
};

G_DEFINE_FINAL_TYPE(Header, header, ADW_TYPE_BIN)

static const MenuItem run_items[] = {
  {N_("Save the Stage as PNG…"), "win.save::png"},
  {N_("Save the Stage as SVG…"), "win.save::svg"},
  {N_("Save the Run as CSV…"), "win.save::csv"},
  {0},
  {N_("Save a Replay…"), "win.save::replay"},
  {N_("Open a Replay…"), "win.open::replay"},
  {0},
};

static const MenuItem progress_items[] = {
  {N_("Save a Summary of This Lesson…"), "win.save::lesson-summary"},
  {N_("Save a Summary of the Course…"), "win.save::summary"},
  {0},
  {N_("Export Progress…"), "win.save::progress"},
  {N_("Import Progress…"), "win.open::progress"},
  {N_("Undo the Import"), "win.undo-import"},
  {N_("Reset Progress"), "win.reset-progress"},
  {0},
};

static const MenuItem teacher_items[] = {
  {N_("Open a Folder of Hand-ins…"), "win.open::class"},
  {N_("Open This Computer's Pupils"), "win.class-here"},
  {N_("Back to the Class"), "win.back-to-class"},
  {0},
  {N_("Save the Teacher's Guide…"), "win.save::guide"},
  {N_("Save the Guide to This Lesson…"), "win.save::lesson-guide"},
  {N_("Save the Worksheet…"), "win.save::worksheet"},
  {N_("Save the Answer Key…"), "win.save::answers"},
  {0},
  {N_("Open a Lesson Folder…"), "win.open::folder"},
  {N_("Add This Lesson to the Browser"), "win.add-lesson"},
  {0},
  {N_("Save This Lesson as a Zip…"), "win.save::lesson"},
  {N_("Install a Zipped Lesson…"), "win.open::lesson"},
  {0},
};

static const MenuItem other_items[] = {
  {N_("Projector Mode"), "win.projector"},
  {N_("Keyboard Shortcuts"), "win.page::shortcuts"},
  {N_("About Rebote"), "win.page::about"},
  {0},
};

GMenuModel *menu_of(const MenuItem *items, size_t count)
{
  GMenu *menu = g_menu_new();
  for (size_t i = 0; i < count; i++) {
    g_autoptr(GMenu) section = g_menu_new();
    for (; items[i].label; i++)
      g_menu_append(section, _(items[i].label), items[i].action);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
  }
  return G_MENU_MODEL(menu);
}

void header_add_run_menu(GMenu *menu, const char *label)
{
  g_autoptr(GMenuModel) run = MENU_OF(run_items);
  g_menu_append_submenu(menu, label, run);
}

void header_finish_menu(GtkMenuButton *button, GMenu *menu)
{
  g_autoptr(GMenuModel) other = MENU_OF(other_items);
  g_menu_append_section(menu, NULL, other);
  menu_button_set_menu(button, menu);
}

static void fill_main_menu(GtkMenuButton *button, G_GNUC_UNUSED void *data)
{
  g_autoptr(GMenuModel) progress = MENU_OF(progress_items);
  g_autoptr(GMenuModel) teacher = MENU_OF(teacher_items);
  g_autoptr(GMenu) menu = g_menu_new();
  g_menu_append(menu, _("Hand In…"), "win.hand-in");
  header_add_run_menu(menu, _("Keep and Share"));
  g_menu_append_submenu(menu, _("My Progress"), progress);
  g_menu_append_submenu(menu, _("For Teachers"), teacher);
  header_finish_menu(button, menu);
}

static void fill_language_menu(GtkMenuButton *button, void *tutor)
{
  g_autoptr(GMenu) menu = g_menu_new();
  g_auto(GStrv) codes = library_languages(((Tutor *)tutor)->library);
  for (char **code = codes; *code; code++) {
    g_autofree char *action = g_strconcat("win.language::", *code, NULL);
    g_menu_append(menu, own_name_of_code(*code), action);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_place(Header *header)
{
  const Window *window = header->window;
  const Tutor *tutor = window->tutor;
  const char *page = gtk_stack_get_visible_child_name(window->pages);
  bool in_step = tutor->step && g_strcmp0(page, "step") == 0;
  header->was_in_workshop = (header->was_in_workshop || g_strcmp0(page, "workshop") == 0) &&
                            !in_step && window->workshop->game;
  g_autofree char *subtitle = in_step ? g_strdup_printf(_("Step %d of %d"), tutor->step->index + 1,
                                                        lesson_step_count(tutor->lesson))
                                      : g_strdup(_("How 2D games work"));
  adw_window_title_set_title(ADW_WINDOW_TITLE(header->title),
                             in_step ? lesson_passage(tutor->lesson)->title : "Rebote");
  adw_window_title_set_subtitle(ADW_WINDOW_TITLE(header->title), subtitle);
  gtk_widget_set_visible(header->lessons, g_strcmp0(page, "lessons") != 0);
  gtk_widget_set_visible(header->resume, tutor->step && !in_step && !header->was_in_workshop);
  gtk_widget_set_visible(header->hand_in, g_strcmp0(page, "lessons") == 0);
  gtk_widget_set_visible(header->resume_game, header->was_in_workshop);
}

/* GTK names the title bar's buttons itself, but only in the system's language. */
static void name_window_buttons(GtkWidget *widget)
{
  if (gtk_widget_has_css_class(widget, "close"))
    set_spoken_name(widget, _("Close"));
  else if (gtk_widget_has_css_class(widget, "minimize"))
    set_spoken_name(widget, _("Minimise"));
  else if (gtk_widget_has_css_class(widget, "maximize"))
    set_spoken_name(widget, _("Maximise"));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    name_window_buttons(child);
}

static void follow_language(void *button, Changes changes)
{
  const Tutor *tutor = g_object_get_data(button, "tutor");
  menu_button_set_label(button, own_name_of_code(tutor_language_shown(tutor)));
  if (changes & CHANGED_LANGUAGE)
    name_window_buttons(gtk_widget_get_ancestor(button, ADW_TYPE_HEADER_BAR));
}

AdwHeaderBar *header_bar_new(Tutor *tutor, GtkMenuButtonCreatePopupFunc fill_menu, void *data)
{
  AdwHeaderBar *bar = ADW_HEADER_BAR(adw_header_bar_new());
  GtkWidget *language = explained(gtk_menu_button_new(), N_("Language"));
  GtkWidget *menu = explained(
    g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic", "primary", TRUE, NULL),
    N_("Main menu"));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), fill_menu, data, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(language), fill_language_menu, tutor, NULL);
  g_object_set_data(G_OBJECT(language), "tutor", tutor);
  adw_header_bar_pack_end(bar, menu);
  adw_header_bar_pack_end(bar, language);
  g_signal_connect_after(bar, "map", G_CALLBACK(name_window_buttons), NULL);
  play_observe(tutor->play, CHANGED_WORDS, follow_language, language);
  follow_language(language, 0);
  return bar;
}

static void update(void *header, G_GNUC_UNUSED Changes changes)
{
  show_place(header);
}

static void header_class_init(G_GNUC_UNUSED HeaderClass *class)
{
}

static void header_init(G_GNUC_UNUSED Header *self)
{
}

GtkWidget *header_new(Window *window)
{
  Tutor *tutor = window->tutor;
  AdwHeaderBar *bar = header_bar_new(tutor, fill_main_menu, NULL);
  Header *header = g_object_new(header_get_type(), "child", bar, NULL);
  header->window = window;
  header->title = adw_window_title_new("", "");
  header->lessons = button_for_action(N_("☰ Lessons"), "win.page::lessons");
  header->resume = button_for_action(N_("‹ Back to the step"), "win.page::step");
  header->resume_game = button_for_action(N_("‹ Back to the game"), "win.page::workshop");
  header->hand_in = button_for_action(N_("Hand In…"), "win.hand-in");
  adw_header_bar_set_title_widget(bar, header->title);
  adw_header_bar_pack_start(bar, header->lessons);
  adw_header_bar_pack_start(bar, header->resume);
  adw_header_bar_pack_start(bar, header->resume_game);
  adw_header_bar_pack_start(bar, header->hand_in);
  adw_header_bar_pack_end(bar, profile_button_new(tutor));

  g_signal_connect_object(window, "page-changed", G_CALLBACK(show_place), header,
                          G_CONNECT_SWAPPED);
  play_observe(tutor->play, CHANGED_WORDS, update, header);
  show_place(header);
  return GTK_WIDGET(header);
}
