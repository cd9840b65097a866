#include "follow/parting.h"

#include "follow/record.h"
#include "follow/sweep.h"
#include "follow/why.h"
#include "game/comparing.h"

#include <string.h>

enum {
  /* Of a very long tick only the beginning is compared line by line. */
  MAX_MOVES = 50000,
  MAX_CALLS = 2000,
};

/* A condition's result, or one change of a value. */
typedef struct {
  Spot spot;
  bool is_test, held;
  Writing writing;
} Move;

typedef struct {
  int feature;
  guint first_move, end_move;
  Spot last_act;
  char *game; /* as the call left it */
} RuleCall;

/* What one run did in one tick. */
typedef struct {
  Sweep sweep;
  bool notes_every_write;       /* and not only those that change something */
  const Comparison *comparison; /* of two game files; else NULL */
  int side;
  GArray *moves, *calls;
  RuleCall call;                /* the one in progress */
  int caller;                   /* in a game file, the feature whose own line acted last */
  Spot last_acts[MAX_FEATURES]; /* of each such feature; on line 0 if it has not acted */
  guint callers_moves;          /* how many moves there were then */
} Diary;

static void rule_call_clear(void *call)
{
  g_free(((RuleCall *)call)->game);
}

static void diary_clear(Diary *diary)
{
  g_clear_pointer(&diary->moves, g_array_unref);
  g_clear_pointer(&diary->calls, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Diary, diary_clear)

/* What a game's shared functions did since a rule's last line is told by the line that called them,
 * which acts after they return. */
static void credit_the_caller(Diary *diary, const Act *act, Spot spot)
{
  if (spot.feature == diary->caller && act->kind != ACT_ENTRY)
    for (guint i = diary->callers_moves; i < diary->moves->len; i++)
      g_array_index(diary->moves, Move, i).spot = spot;
}

static void note_act(Sweep *sweep, const Act *act, G_GNUC_UNUSED const void *game)
{
  Diary *diary = (Diary *)sweep;
  Move move = {.spot = diary->call.last_act = sweep_spot(sweep, act)};
  bool is_in_a_part = diary->comparison && move.spot.feature != 0;
  if (is_in_a_part)
    credit_the_caller(diary, act, move.spot);
  for (int i = 0; i < act->writing_count && diary->moves->len < MAX_MOVES; i++) {
    move.writing = act->writings[i];
    if (diary->comparison)
      move.writing.at = comparison_place(diary->comparison, diary->side, move.writing.at);
    if (move.writing.kind != TYPE_POINTER &&
        (diary->notes_every_write || writing_changes(&move.writing)))
      g_array_append_val(diary->moves, move);
  }
  move = (Move){.spot = move.spot, .is_test = true, .held = act->held};
  if ((act->kind == ACT_CONDITION || act->kind == ACT_LOOP) && diary->moves->len < MAX_MOVES)
    g_array_append_val(diary->moves, move);
  if (is_in_a_part) {
    diary->caller = move.spot.feature;
    diary->last_acts[diary->caller] = move.spot;
    diary->callers_moves = diary->moves->len;
  }
}

static void note_call(Sweep *sweep, Phase phase)
{
  Diary *diary = (Diary *)sweep;
  if (phase == PHASE_RULE && diary->calls->len < MAX_CALLS) {
    size_t size = run_machine(sweep->search->run)->scene->layout.game_size;
    diary->call.feature = sweep->feature;
    diary->call.end_move = diary->moves->len;
    diary->call.game = diary->comparison
                         ? comparison_memory(diary->comparison, diary->side, sweep->state)
                         : g_memdup2(sweep->state->bytes, size);
    g_array_append_val(diary->calls, diary->call);
  }
  diary->call =
    (RuleCall){.first_move = diary->moves->len,
               .last_act = {.tick = sweep->state->tick, .act = NO_ACT, .feature = sweep->feature}};
}

static bool diary_write(Diary *diary, const Search *search, int tick, GError **error)
{
  *diary = (Diary){
    .notes_every_write = diary->notes_every_write,
    .comparison = diary->comparison,
    .side = diary->side,
    .sweep = {.search = search, .followed = ALL_FEATURES, .saw = note_act, .look = note_call},
    .moves = g_array_new(FALSE, FALSE, sizeof(Move)),
    .calls = g_array_new(FALSE, FALSE, sizeof(RuleCall))};
  g_array_set_clear_func(diary->calls, rule_call_clear);
  return sweep_run(&diary->sweep, (Stretch){tick, tick}, error);
}

static bool values_differ(TypeKind kind, Value a, Value b)
{
  return kind_is_real(kind) ? numbers_differ(a.real, b.real) : a.bits != b.bits;
}

/* One run's side of a call that both made: its moves that are still to be compared. */
typedef struct {
  const RuleCall *call;
  const Move *next, *end;
  const Move *last_telling; /* see tells(); NULL if none does */
} Side;

static Side side_of(const Diary *diary, guint index)
{
  const RuleCall *call = &g_array_index(diary->calls, RuleCall, index);
  if (call->first_move == call->end_move)
    return (Side){.call = call};
  const Move *moves = (const Move *)diary->moves->data;
  return (Side){.call = call, .next = moves + call->first_move, .end = moves + call->end_move};
}

/* Whether it changes something that the two calls leave different. */
static bool tells(const Move *move, const Side sides[2])
{
  const Writing *writing = &move->writing;
  return writing->at.area == AREA_SHARED &&
         values_differ(writing->kind,
                       value_read(writing->kind, sides[0].call->game + writing->at.offset),
                       value_read(writing->kind, sides[1].call->game + writing->at.offset));
}

static void find_last_telling(Side sides[2])
{
  for (Side *side = sides; side < sides + 2; side++)
    for (const Move *move = side->next; move != side->end; move++)
      if (tells(move, sides))
        side->last_telling = move;
}

static bool has_more_to_tell(const Side *side)
{
  return side->last_telling && side->last_telling >= side->next;
}

/* The side's first move from here on that tells or is a test; or NULL. */
static const Move *next_move(const Side sides[2], int side)
{
  for (const Move *move = sides[side].next; move != sides[side].end; move++)
    if (move->is_test || tells(move, sides))
      return move;
  return NULL;
}

/* The two texts may differ, so their locals are paired by name. */
static bool locals_part(const Side sides[2], const Move *const until[2], const Move *parted[2])
{
  const Move *from = sides[1].next;
  for (const Move *a = sides[0].next; a != (until[0] ? until[0] : sides[0].end); a++) {
    for (const Move *b = from; b != (until[1] ? until[1] : sides[1].end); b++) {
      if (a->writing.at.area == AREA_SHARED || a->writing.kind != b->writing.kind ||
          !g_str_equal(a->writing.name, b->writing.name))
        continue;
      parted[0] = a;
      parted[1] = b;
      if (values_differ(a->writing.kind, a->writing.after, b->writing.after))
        return true;
      from = b + 1;
      break;
    }
  }
  return false;
}

static bool moves_match(const Move *a, const Move *b)
{
  if (a->is_test || b->is_test)
    return a->is_test == b->is_test && a->held == b->held;
  return locations_match(a->writing.at, b->writing.at) &&
         !values_differ(a->writing.kind, a->writing.after, b->writing.after);
}

/* Walks the two calls in step. Either of `parted` is NULL if that call has nothing left to do. */
static void walk(Side sides[2], const Move *parted[2])
{
  while (true) {
    const Move *next[2] = {next_move(sides, 0), next_move(sides, 1)};
    if (locals_part(sides, next, parted))
      return;
    parted[0] = next[0];
    parted[1] = next[1];
    if (!next[0] || !next[1])
      return;

    /* A test that only one text makes is not to blame if that text goes on to write as well. */
    int tester = next[1]->is_test;
    if (next[0]->is_test != next[1]->is_test && has_more_to_tell(&sides[tester])) {
      sides[tester].next = next[tester] + 1;
      continue;
    }
    if (!moves_match(next[0], next[1]))
      return;
    sides[0].next = next[0] + 1;
    sides[1].next = next[1] + 1;
  }
}

static const Rule *rule_of(const Diary *diary, const RuleCall *call)
{
  return run_machine(diary->sweep.search->run)->rules[call->feature];
}

/* If one run goes on in a game's rule after the other has left it, the other parts at its end. */
static void keep_to_the_rule(const Diary *diary, int side, Parting *parting)
{
  Spot last = diary->last_acts[parting->spots[1 - side].feature];
  if (parting->spots[side].feature == GAME_FILE && last.line > 0) {
    parting->spots[side] = last;
    parting->has_ended[side] = true;
  }
}

static bool calls_part(const Diary *first, const Diary *second, Parting *parting)
{
  for (guint i = 0; i < MIN(first->calls->len, second->calls->len); i++) {
    Side sides[2] = {side_of(first, i), side_of(second, i)};
    if (sides[0].call->feature != sides[1].call->feature)
      return false;
    if (first->notes_every_write && !first->comparison &&
        rule_of(first, sides[0].call) == rule_of(second, sides[1].call))
      continue;
    find_last_telling(sides);
    if (!has_more_to_tell(&sides[0]) && !has_more_to_tell(&sides[1]))
      continue;
    const Move *parted[2];
    walk(sides, parted);
    for (int side = 0; side < 2; side++) {
      parting->spots[side] = parted[side] ? parted[side]->spot : sides[side].call->last_act;
      parting->has_ended[side] = !parted[side];
      if (!first->comparison)
        parting->spots[side].feature = sides[side].call->feature;
    }
    keep_to_the_rule(first, 0, parting);
    keep_to_the_rule(second, 1, parting);
    return true;
  }
  return false;
}

static bool quantities_differ(const Scene *scene, const State states[2])
{
  for (int i = 0; i < scene->quantities->count; i++)
    if (numbers_differ(state_get(&states[0], scene, i), state_get(&states[1], scene, i)))
      return true;
  return false;
}

/* Once the runs have parted, every rule gives other values. So only the rules that differ are
 * compared then, by all that they write. */
static bool compare_lines(const Search searches[2], const Comparison *comparison, int tick,
                          Parting *parting, GError **error)
{
  g_auto(Diary) first = {.notes_every_write = parting->found, .comparison = comparison};
  g_auto(Diary) second = {.notes_every_write = parting->found, .comparison = comparison, .side = 1};
  if (!diary_write(&first, &searches[0], tick, error) ||
      !diary_write(&second, &searches[1], tick, error))
    return false;
  parting->found |= calls_part(&first, &second, parting);
  return true;
}

static bool compare_tick(const Search searches[2], Comparison *comparison, int tick,
                         Parting *parting, GError **error)
{
  const Scene *scene = run_machine(searches[0].run)->scene;
  State states[2];
  if (g_cancellable_set_error_if_cancelled(searches[0].cancellable, error) ||
      !run_seek(searches[0].run, tick, &states[0], error) ||
      !run_seek(searches[1].run, tick, &states[1], error))
    return false;
  if (comparison ? !comparison_differs(comparison, &states[0], &states[1], NULL)
                 : memcmp(states[0].bytes, states[1].bytes, scene->layout.size) == 0)
    return true;

  parting->tick = tick;
  parting->spots[0] = parting->spots[1] = (Spot){.tick = tick, .act = NO_ACT};
  if (!compare_lines(searches, comparison, tick, parting, error))
    return false;
  parting->found |= comparison != NULL;
  if (parting->found || !quantities_differ(scene, states))
    return true;
  parting->found = true;
  return compare_lines(searches, NULL, tick + 1, parting, error);
}

bool find_parting(const Search searches[2], int first_tick, int last_tick, Parting *parting,
                  GError **error)
{
  *parting = (Parting){0};
  for (int side = 0; side < 2; side++)
    if (!search_reach(&searches[side], &(int){first_tick}, error))
      return false;
  g_autoptr(Comparison) comparison =
    comparison_new(run_machine(searches[0].run), run_machine(searches[1].run));
  for (int tick = first_tick; tick <= last_tick && !parting->found; tick++)
    if (!compare_tick(searches, comparison, tick, parting, error))
      return false;
  return true;
}

bool find_act_to_blame(const Search searches[2], int feature, int tick, Spot *spot, GError **error)
{
  if (!search_reach(&searches[0], &tick, error))
    return false;
  g_autoptr(TickRecord) record = record_new(searches[0].follower, searches[0].run, tick);
  gint64 act = record_failing_act(record);
  if (!record_error(record)) {
    Parting parting;
    if (!find_parting(searches, 0, tick, &parting, error))
      return false;
    *spot = parting.spots[0];
    if (parting.found && spot->act != NO_ACT && spot->feature == feature)
      return true;
  }

  act = act >= 0 ? act : record_first_of(record, feature);
  *spot = (Spot){.tick = tick, .act = NO_ACT, .feature = feature};
  if (act >= 0) {
    const Noted *noted = record_at(record, act);
    *spot = (Spot){.tick = tick, .act = act, .feature = noted->feature, .line = noted->act.line};
  }
  return true;
}
