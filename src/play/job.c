#include "play/job.h"

#include "edited/edited.h"

#include <gio/gio.h>

static void work_in_thread(GTask *task, G_GNUC_UNUSED void *source, void *data,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
  Job *job = data;
  job->work(job);
  g_task_return_boolean(task, TRUE);
}

static void finish_in_main_loop(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result,
                                void *data)
{
  Job *job = data;
  job->finish(job);
  play_announce(job->play);
  job->play->jobs--;
  g_clear_error(&job->error);
  g_ptr_array_unref(job->rules);
  piece_unref(&job->piece);
  g_object_unref(job->play);
  g_free(job);
}

void job_start(Job *job, Play *play)
{
  job->play = g_object_ref(play);
  job->piece = play->piece;
  piece_ref(&job->piece);
  job->rules = g_ptr_array_new_with_free_func((GDestroyNotify)edited_rule_unref);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (play->edits[feature])
      g_ptr_array_add(job->rules, (void *)edited_rule_ref(play->edits[feature]));

  play->jobs++;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_in_main_loop, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, work_in_thread);
}

void play_wait(Play *play)
{
  while (play->jobs > 0 || play->resumer)
    g_main_context_iteration(NULL, TRUE);
}
