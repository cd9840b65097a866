/* The actions that read or write files. */
#include "print/guide/guide.h"
#include "print/library-sheet.h"
#include "print/summary.h"
#include "store/address.h"
#include "store/games/names.h"
#include "store/save-file.h"
#include "store/transfer.h"
#include "tutor/authoring.h"
#include "tutor/keeping.h"
#include "tutor/notices.h"
#include "tutor/picture.h"
#include "tutor/shelving.h"
#include "ui/class/class-window.h"
#include "ui/class/hand-in.h"
#include "ui/run-files.h"
#include "ui/worksheet-dialog.h"
#include "ui/workshop/sharing.h"
#include "ui/workshop/workshop-window.h"
#include "workshop/keeping.h"

typedef bool (*FileJob)(Tutor *tutor, const char *path, GError **error);

static bool save_sheet(Window *window, bool answers, const char *path, GError **error)
{
  Worksheet form = worksheet_dialog_choice(window);
  form.answers = answers;
  return worksheet_save(window->tutor->lesson, form, path, error);
}

static bool save_guide(Tutor *tutor, const char *path, GError **error)
{
  return guide_save(tutor->library, NULL, path, error);
}

static bool save_lesson_guide(Tutor *tutor, const char *path, GError **error)
{
  return guide_save(tutor->library, tutor->lesson, path, error);
}

static bool save_lesson_summary(Tutor *tutor, const char *path, GError **error)
{
  return summary_save(tutor->progress, tutor->library, tutor->lesson, path, error);
}

static bool save_summary(Tutor *tutor, const char *path, GError **error)
{
  return summary_save(tutor->progress, tutor->library, NULL, path, error);
}

static bool save_progress(Tutor *tutor, const char *path, GError **error)
{
  return progress_export(tutor->progress, path, error);
}

static bool save_library(G_GNUC_UNUSED Tutor *tutor, const char *path, GError **error)
{
  return library_sheet_save(path, error);
}

static bool save_game_picture(Workshop *workshop, const char *path, GError **error)
{
  Track *shown[VERSION_COUNT];
  int count = play_shown(workshop->play, shown);
  return picture_save(shown, count, path, error);
}

static bool open_game(Window *window, const char *path, G_GNUC_UNUSED GError **error)
{
  return window_open_game(window, path);
}

static bool import(Window *window, const char *path, G_GNUC_UNUSED GError **error)
{
  window_import_progress(window, path);
  return true;
}

typedef enum {
  ABOUT_RUN, /* of a step, or of a game */
  ABOUT_GAME,
  ABOUT_LESSON,
  ABOUT_LEARNER,
  ABOUT_CLASS,
} Topic;

/* These two first ask which steps. */
typedef enum {
  NO_SHEET,
  PUPILS_SHEET,
  ANSWER_KEY,
} Sheet;

typedef struct {
  const char *name;
  GtkFileChooserAction how;
  FileJob carry_out;
  /* In its place while the workshop is on show. */
  bool (*of_game)(Workshop *workshop, const char *path, GError **error);
  /* In place of both, for a job that tells the user how it went. */
  bool (*in_window)(Window *window, const char *path, GError **error);
  Sheet sheet;
  Topic topic;
  bool is_personal; /* so the suggested name starts with the pupil's, whatever its topic */
  const char *word; /* in the suggested name */
  const char *ending;
  const char *verb; /* on the chooser, if not Save or Open */
} FileKind;

#define SAVE GTK_FILE_CHOOSER_ACTION_SAVE
#define OPEN GTK_FILE_CHOOSER_ACTION_OPEN
#define FOLDER GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER

static const FileKind kinds[] = {
  {.name = "png",
   .how = SAVE,
   .carry_out = tutor_save_picture,
   .of_game = save_game_picture,
   .ending = ".png"},
  {.name = "svg",
   .how = SAVE,
   .carry_out = tutor_save_picture,
   .of_game = save_game_picture,
   .ending = ".svg"},
  {.name = "csv", .how = SAVE, .in_window = window_save_table, .ending = ".csv"},
  {.name = "replay", .how = SAVE, .in_window = window_save_replay, .ending = ".rebote"},
  {.name = "code", .how = SAVE, .of_game = workshop_save_code, .topic = ABOUT_GAME, .ending = ".c"},
  {.name = "page",
   .how = SAVE,
   .in_window = window_share_game,
   .topic = ABOUT_GAME,
   .ending = ".html"},
  {.name = "worksheet",
   .how = SAVE,
   .sheet = PUPILS_SHEET,
   .topic = ABOUT_LESSON,
   .word = N_("worksheet"),
   .ending = ".pdf"},
  {.name = "answers",
   .how = SAVE,
   .sheet = ANSWER_KEY,
   .topic = ABOUT_LESSON,
   .word = N_("answers"),
   .ending = ".pdf"},
  {.name = "guide",
   .how = SAVE,
   .carry_out = save_guide,
   .topic = ABOUT_LEARNER,
   .word = N_("guide"),
   .ending = ".pdf"},
  {.name = "lesson-guide",
   .how = SAVE,
   .carry_out = save_lesson_guide,
   .topic = ABOUT_LESSON,
   .word = N_("guide"),
   .ending = ".pdf"},
  {.name = "lesson",
   .how = SAVE,
   .carry_out = tutor_save_lesson,
   .topic = ABOUT_LESSON,
   .word = N_("lesson"),
   .ending = ".zip"},
  {.name = "lesson-summary",
   .how = SAVE,
   .carry_out = save_lesson_summary,
   .topic = ABOUT_LESSON,
   .is_personal = true,
   .word = N_("summary"),
   .ending = ".pdf"},
  {.name = "summary",
   .how = SAVE,
   .carry_out = save_summary,
   .topic = ABOUT_LEARNER,
   .word = N_("summary"),
   .ending = ".pdf"},
  {.name = "library",
   .how = SAVE,
   .carry_out = save_library,
   .topic = ABOUT_LEARNER,
   .word = N_("help"),
   .ending = ".pdf"},
  {.name = "progress",
   .how = SAVE,
   .carry_out = save_progress,
   .topic = ABOUT_LEARNER,
   .word = N_("progress"),
   .ending = ".ini"},
  {.name = "class-table",
   .how = SAVE,
   .in_window = window_save_class,
   .topic = ABOUT_CLASS,
   .ending = ".csv"},
  {.name = "class-sheets",
   .how = SAVE,
   .in_window = window_save_class,
   .topic = ABOUT_CLASS,
   .ending = ".pdf"},
  {.name = "class-games",
   .how = SAVE,
   .in_window = window_save_class,
   .topic = ABOUT_CLASS,
   .ending = ".html"},
  {.name = "replay", .how = OPEN, .in_window = window_open_replay},
  {.name = "game", .how = OPEN, .in_window = open_game},
  {.name = "progress", .how = OPEN, .in_window = import, .topic = ABOUT_LEARNER},
  {.name = "lesson", .how = OPEN, .carry_out = tutor_install_lesson},
  {.name = "folder", .how = FOLDER, .carry_out = tutor_open_folder},
  {.name = "hand-in", .how = FOLDER, .in_window = window_hand_in_to, .verb = N_("Hand In")},
  {.name = "class", .how = FOLDER, .in_window = window_open_class},
};

static bool is_of_game(const Window *window, const FileKind *kind)
{
  return kind->how == SAVE && (kind->topic == ABOUT_RUN || kind->topic == ABOUT_GAME) &&
         window_shows_workshop(window);
}

static void carry_out(Window *window, const FileKind *kind, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_filename_display_basename(path);
  if (kind->in_window)
    kind->in_window(window, path, &error);
  else if (is_of_game(window, kind))
    kind->of_game(window->workshop, path, &error);
  else if (kind->sheet)
    save_sheet(window, kind->sheet == ANSWER_KEY, path, &error);
  else if (kind->carry_out)
    kind->carry_out(window->tutor, path, &error);

  if (error)
    tutor_notify(window->tutor, error->message);
  else if (kind->in_window)
    return;
  else if (kind->how == SAVE)
    toast(GTK_WIDGET(window), _("Saved %s"), name);
  else
    window_show_page(window, "step");
}

static void on_file_chosen(GtkNativeDialog *chooser, int response, Window *window)
{
  g_autoptr(GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
  const FileKind *kind = &kinds[index_of(chooser)];
  const char *typed = file ? g_file_peek_path(file) : NULL;
  if (typed) {
    g_autofree char *path = kind->ending ? path_with_ending(typed, kind->ending) : g_strdup(typed);
    carry_out(window, kind, path);
  }
  g_object_set_data(G_OBJECT(window), "chooser", NULL);
}

static char *suggested_name(const Window *window, const FileKind *kind)
{
  if (is_of_game(window, kind))
    return g_strconcat(kept_game_name(window->workshop->game), kind->ending, NULL);
  if (kind->topic == ABOUT_CLASS) {
    g_autofree char *title = class_title(window->class_page->class);
    return portable_file_name(title, kind->ending);
  }
  const Tutor *tutor = window->tutor;
  const char *learner = progress_name(tutor->progress);
  const char *first = learner ? learner : "rebote";
  const char *second = kind->word ? _(kind->word) : "";
  if (kind->topic != ABOUT_LEARNER && tutor->step) {
    first = tutor->lesson->id;
    second = kind->word ? second : tutor->step->id;
  }
  g_autofree char *name = kind->is_personal && learner
                            ? g_strjoin("-", learner, first, second, NULL)
                            : g_strjoin("-", first, second, NULL);
  return portable_file_name(g_strdelimit(name, "/", '-'), kind->ending);
}

/* Newer GTKs replace GtkFileChooserNative, so it is used here and nowhere else. */
static void choose_file(Window *window, const FileKind *kind)
{
  const char *verb = kind->verb ? _(kind->verb) : kind->how == SAVE ? _("Save") : _("Open");
  const char *title = kind->in_window == window_share_game
                        ? _("Name your game: this is the title that others will see")
                        : verb;
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new(title, GTK_WINDOW(window), kind->how, verb, _("Cancel"));
  if (kind->how == SAVE) {
    g_autofree char *name = suggested_name(window, kind);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
  }
  set_index(chooser, (int)(kind - kinds));
  g_object_set_data_full(G_OBJECT(window), "chooser", chooser, g_object_unref);
  g_signal_connect(chooser, "response", G_CALLBACK(on_file_chosen), window);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void on_steps_chosen(Window *window, const void *kind)
{
  choose_file(window, kind);
}

/* If not, and the user can do something about it, they are told. */
static bool has_something_to_save(Window *window, const FileKind *kind)
{
  if (kind->topic == ABOUT_CLASS)
    return window->class_page != NULL;
  if (is_of_game(window, kind))
    return kind->in_window != window_share_game || window_can_share(window);
  if (kind->topic == ABOUT_LEARNER || (kind->topic != ABOUT_GAME && window->tutor->step))
    return true;
  toast(GTK_WIDGET(window), "%s", _("Open a lesson first"));
  return false;
}

static const FileKind *find_kind(const char *name, bool saving)
{
  for (const FileKind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
    if (saving == (kind->how == SAVE) && g_str_equal(kind->name, name))
      return kind;
  return NULL;
}

static void on_save(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, void *window)
{
  const FileKind *kind = find_kind(g_variant_get_string(name, NULL), true);
  if (!kind || !has_something_to_save(window, kind))
    return;
  if (kind->sheet)
    worksheet_dialog_show(window, on_steps_chosen, kind);
  else
    choose_file(window, kind);
}

static void on_open(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, void *window)
{
  const FileKind *kind = find_kind(g_variant_get_string(name, NULL), false);
  if (kind)
    choose_file(window, kind);
}

static void on_add_lesson(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value,
                          void *data)
{
  Window *window = data;
  g_autoptr(GError) error = NULL;
  if (tutor_add_lesson(window->tutor, &error))
    toast(GTK_WIDGET(window), "%s",
          _("You are now in the browser's copy of the lesson, with your progress"));
  else
    tutor_notify(window->tutor, error->message);
}

static void on_remove_lesson(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *data)
{
  Window *window = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *removed =
    tutor_remove_lesson(window->tutor, g_variant_get_bytestring(value), &error);
  if (removed)
    toast_offer_undo(toast(GTK_WIDGET(window), "%s", _("Lesson removed")), "win.restore-lesson",
                     removed);
  else
    tutor_notify(window->tutor, error->message);
}

static void on_restore_lesson(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *data)
{
  Window *window = data;
  g_autoptr(GError) error = NULL;
  if (!tutor_restore_lesson(window->tutor, g_variant_get_bytestring(value), &error))
    tutor_notify(window->tutor, error->message);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  Window *window = data;
  const Lesson *lesson = window->tutor->lesson;
  window_enable_action(window, "add-lesson", lesson && lesson_home(lesson) == HOME_ELSEWHERE);
}

void window_add_file_actions(Window *window)
{
  static const GActionEntry entries[] = {
    {.name = "save", .activate = on_save, .parameter_type = "s"},
    {.name = "open", .activate = on_open, .parameter_type = "s"},
    {.name = "add-lesson", .activate = on_add_lesson},
    {.name = "remove-lesson", .activate = on_remove_lesson, .parameter_type = "ay"},
    {.name = "restore-lesson", .activate = on_restore_lesson, .parameter_type = "ay"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
  play_observe(window->tutor->play, CHANGED_STEP, update, window);
  update(window, 0);
}
