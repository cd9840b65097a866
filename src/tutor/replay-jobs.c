#include "tutor/replay-jobs.h"

#include "edited/edited.h"
#include "game/scene.h"
#include "store/csv.h"
#include "store/save-file.h"

#include <string.h>

#define CHECK_KEY "replay-check"

typedef struct {
  Job job;
  Replay replay;
  char *path;
  Run *runs[VERSION_COUNT];
  /* Copies, since the learner's own are halted as soon as they leave the step. */
  const Rule *edits[MAX_FEATURES];
  WhenSaved when_saved;
  gulong began_handler;
} ReplayJob;

static void make_run_of_game(ReplayJob *self)
{
  Machine *machine = &self->replay.game->machine;
  const char *source = machine->rules[GAME_FILE]->code->source;
  machine->rules[GAME_FILE] = self->edits[GAME_FILE] =
    edited_rule_new(machine->scene, GAME_FILE, source, NULL, NULL);
  self->runs[VERSION_FIXED] = game_alone_run(self->replay.game);
}

static void make_runs_of_step(ReplayJob *self, const Play *play)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    const Rule *edit = play->edits[feature];
    if (!edit)
      continue;
    self->edits[feature] = edited_rule_new(play->scene, feature, edit->code->source, NULL, NULL);
    edited_rule_stand_in(self->edits[feature], &(Rule){.name = edit->stands_in_for});
  }
  for (Version version = 0; version < VERSION_COUNT; version++) {
    Variation variation = play_variation(play, version);
    variation.events = self->replay.variation.events;
    for (int feature = 0; feature < MAX_FEATURES; feature++)
      if (play->edits[feature] && variation.rules[feature] == play->edits[feature])
        variation.rules[feature] = self->edits[feature];
    if (play->tracks[version])
      self->runs[version] = piece_run(&play->piece, version, &variation);
  }
}

static ReplayJob *replay_job_new(const Play *play, Replay *replay, const char *path, Job job)
{
  ReplayJob *self = g_new(ReplayJob, 1);
  *self = (ReplayJob){.job = job, .replay = *replay, .path = g_strdup(path)};
  *replay = (Replay){0};
  if (self->replay.game)
    make_run_of_game(self);
  else
    make_runs_of_step(self, play);
  return self;
}

static void finish(ReplayJob *self)
{
  if (self->job.error)
    play_emit(self->job.play, PLAY_NOTICE, self->job.error->message);
  for (Version version = 0; version < VERSION_COUNT; version++)
    g_clear_pointer(&self->runs[version], run_free);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    edited_rule_unref(self->edits[feature]);
  replay_clear(&self->replay);
  g_free(self->path);
}

static void write_table(Job *job)
{
  ReplayJob *self = (ReplayJob *)job;
  const Replay *replay = &self->replay;
  Run *shown[VERSION_COUNT];
  int count = 0;
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (self->runs[version] && (replay->game || mode_shows(replay->mode, replay->step, version)))
      shown[count++] = self->runs[version];
  csv_save(shown, count, replay->ticks, self->path, &job->error);
}

static void write_replay(Job *job)
{
  ReplayJob *self = (ReplayJob *)job;
  g_autofree char *text = replay_write(&self->replay, self->runs, &job->error);
  if (text)
    save_file(self->path, text, strlen(text), &job->error);
}

static void finish_saving(Job *job)
{
  ReplayJob *self = (ReplayJob *)job;
  if (self->when_saved.call)
    self->when_saved.call(self->when_saved.data, !job->error);
  finish(self);
}

static void save(Play *play, Replay *replay, const char *path, void (*write)(Job *job),
                 WhenSaved when_saved)
{
  ReplayJob *self =
    replay_job_new(play, replay, path, (Job){.work = write, .finish = finish_saving});
  self->when_saved = when_saved;
  job_start(&self->job, play);
}

void play_save_table(Play *play, Replay *replay, const char *path, WhenSaved when_saved)
{
  save(play, replay, path, write_table, when_saved);
}

void play_save_replay(Play *play, Replay *replay, const char *path, WhenSaved when_saved)
{
  save(play, replay, path, write_replay, when_saved);
}

static void check(Job *job)
{
  ReplayJob *self = (ReplayJob *)job;
  for (Version version = 0; version < VERSION_COUNT && !job->error; version++)
    if (self->runs[version])
      replay_verify(&self->replay, version, self->runs[version], &job->error);
  g_prefix_error(&job->error, "%s: ", self->path);
}

void play_stop_checking_replay(Play *play)
{
  const ReplayJob *self = g_object_steal_data(G_OBJECT(play), CHECK_KEY);
  if (!self)
    return;
  g_signal_handler_disconnect(play, self->began_handler);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    edited_rule_halt(self->edits[feature]);
}

static void finish_checking(Job *job)
{
  bool is_wanted = g_object_get_data(G_OBJECT(job->play), CHECK_KEY) == job;
  if (is_wanted)
    play_stop_checking_replay(job->play);
  else
    g_clear_error(&job->error);
  finish((ReplayJob *)job);
}

void play_check_replay(Play *play, Replay *replay, const char *path)
{
  play_stop_checking_replay(play);
  ReplayJob *self =
    replay_job_new(play, replay, path, (Job){.work = check, .finish = finish_checking});
  self->began_handler = play_connect(play, PLAY_BEGAN, G_CALLBACK(play_stop_checking_replay), play);
  g_object_set_data(G_OBJECT(play), CHECK_KEY, self);
  job_start(&self->job, play);
}
