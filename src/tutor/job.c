/* Runs slow work, such as a tournament or a check, without holding up the window. */
#include "sandbox/sandbox.h"
#include "tutor/inner.h"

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
  tutor_announce(job->tutor);
  job->tutor->jobs--;
  g_clear_error(&job->error);
  g_ptr_array_unref(job->rules);
  lesson_unref(job->lesson);
  g_free(job);
}

void job_start(Job *job, Tutor *tutor)
{
  job->tutor = tutor;
  job->lesson = lesson_ref(tutor->lesson);
  job->rules = g_ptr_array_new_with_free_func((GDestroyNotify)sandbox_rule_unref);
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    const Rule *edited = editing_rule(tutor, VERSION_BUGGY, feature);
    if (edited)
      g_ptr_array_add(job->rules, (void *)sandbox_rule_ref(edited));
  }

  tutor->jobs++;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_in_main_loop, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, work_in_thread);
}

void tutor_wait(Tutor *tutor)
{
  while (tutor->jobs > 0)
    g_main_context_iteration(NULL, TRUE);
}
