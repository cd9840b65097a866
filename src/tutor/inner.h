/* How the tutor's parts call one another. Widgets have no need of these. */
#pragma once

#include "tutor/tutor.h"

#include <gio/gio.h>

typedef struct {
  Changes kinds;
  Observer observer;
  void *data;
} Observation;

/* Changes pile up while a command works, and observers hear of them when it announces. */
void tutor_changed(Tutor *tutor, Changes changes);
void tutor_announce(Tutor *tutor);
void tutor_add_notice(Tutor *tutor, const char *text);

/* Everything about a step that is the same however it is opened. No run is shown yet. */
void tutor_enter(Tutor *tutor, const Step *step, Mode mode);

/* Opens a step for a learner who did not ask for it. It counts as seen once they act in it. */
void tutor_reopen(Tutor *tutor, const Step *step);
void tutor_note_visit(Tutor *tutor);

const Step *tutor_step_left_at(Tutor *tutor);
void tutor_use_preferred_language(Tutor *tutor);

/* A pupil's progress, and giving it back. It is closed only if all of it has been saved. */
Progress *pupils_take(Tutor *tutor, const char *name);
void pupils_put_away(Tutor *tutor, Progress *progress);

/* Menus and sliders come back before the run begins, and the learner's rules after. */
void free_play_recall_controls(Tutor *tutor);
void free_play_recall_rules(Tutor *tutor);

/* A new run at tick 0, from the variation's seed and settings. It plays `script` if not NULL. */
void tutor_begin_run(Tutor *tutor, GArray *script);

/* Forgets what the learner changed, and takes this seed, these settings and these rules for the
 * next run. With NULL, that is the step as written. */
void tutor_use_variation(Tutor *tutor, const Variation *variation);

/* A new run that is not the learner's own work: a solution, a replay or a failing case. */
void tutor_show_run(Tutor *tutor, const Variation *variation);

/* New tracks for the same events, after the rules have changed. A rerun also shows them. */
void tutor_rebuild(Tutor *tutor);
void tutor_rerun(Tutor *tutor);

/* The variation with the learner's edited rules in it. */
Variation tutor_variation(const Tutor *tutor, Version version);

/* After a change to any event later than `tick`. */
void tutor_forget_after(Tutor *tutor, int tick);

/* Moves the shown tracks. False if a rule failed, which has then been dealt with. */
bool clock_go(Tutor *tutor, int tick);

/* Brings all that depends on the present moment up to date, and announces it. */
void clock_settle(Tutor *tutor);
void clock_set_playing(Tutor *tutor, bool playing);

/* Drops what the learner did after this tick, so that history goes on from here. */
void steering_branch(Tutor *tutor);
void steering_add(Tutor *tutor, Event event);
void steering_restart(Tutor *tutor);

/* Makes the sliders that the learner has moved part of the next run's start. */
void sliders_carry_over(Tutor *tutor);
void sliders_start_at(Tutor *tutor, const Slider *slider, double value);

void difference_forget_after(Tutor *tutor, int tick);
void difference_follow(Tutor *tutor);
bool difference_catch_up(Tutor *tutor, GError **error);

void question_enter(Tutor *tutor);
void question_skip(Tutor *tutor);
/* Says whether the clock should stop here. */
bool question_follow(Tutor *tutor);
void goal_forget_after(Tutor *tutor, int tick);
void goal_follow(Tutor *tutor);
bool goal_catch_up(Tutor *tutor, GError **error);

void studies_outdate(Tutor *tutor);
bool studies_catch_up(Tutor *tutor, GError **error);

void folder_watch_follow(Tutor *tutor);
void folder_watch_stop(Tutor *tutor);

Editing *editing_new(void);
void editing_free(Editing *editing);
const Rule *editing_rule(const Tutor *tutor, Version version, int feature);
/* Takes over the reference, and runs the rule from the next rebuild on. */
void editing_adopt(Tutor *tutor, int feature, const Rule *rule);
void editing_set_fault(Tutor *tutor, int feature, const char *fault, int line);
void editing_stop(Tutor *tutor, int feature);
void editing_stop_all(Tutor *tutor);
void editing_start_check(Tutor *tutor);
/* Runs code from a replay, without saving it as the learner's. */
bool editing_borrow(Tutor *tutor, int feature, const char *code, GError **error);
/* Falls back from the edit that is at fault. False if there is none. */
bool editing_give_up(Tutor *tutor, const GError *error);
/* The feature whose edited rule is the first to fail from here on, or -1 if none does soon. */
int blame_rule(const Tutor *tutor);

/* Work for a thread. It holds on to the lesson and the edited rules until it is done. */
typedef struct Job Job;
struct Job {
  Tutor *tutor;
  void (*work)(Job *job);   /* in the thread */
  void (*finish)(Job *job); /* back in the main loop; the job is freed after it */
  GError *error;
  Lesson *lesson;
  GPtrArray *rules;
};

/* `job` is the first member of a struct from g_new0(). */
void job_start(Job *job, Tutor *tutor);
