/* The features of the walker scene, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/walker-rules.h"
#include "scenes/walker/model.h"

static const Rule key_down[] = {
  {.name = "step",
   .title = N_("Move at once"),
   .explanation = N_("Takes one step for each press event."),
   .code = &walker_key_down_step},
  {.name = "remember",
   .title = N_("Remember the key"),
   .explanation = N_("Adds the key to the list, unless it is already there."),
   .code = &walker_key_down_remember},
};

static const Rule key_up[] = {
  {.name = "unchecked",
   .title = N_("Find and remove"),
   .explanation = N_("Removes whatever is at the place that the search gives."),
   .code = &walker_key_up_unchecked},
  {.name = "if-found",
   .title = N_("Remove it if found"),
   .explanation = N_("Removes the key only when it is in the list."),
   .code = &walker_key_up_if_found},
};

static const Rule lose_focus[] = {
  {.name = "keep-keys",
   .title = N_("Only take note"),
   .explanation = N_("Notes that the keyboard has gone elsewhere."),
   .code = &walker_lose_focus_keep_keys},
  {.name = "clear-keys",
   .title = N_("Forget the keys"),
   .explanation = N_("Empties the list, since no release will arrive."),
   .code = &walker_lose_focus_clear_keys},
};

static const Rule toggle_pause[] = {
  {.name = "while-held",
   .title = N_("While P is held"),
   .explanation = N_("Switches the pause if P is in the list."),
   .code = &walker_toggle_pause_while_held},
  {.name = "first-press",
   .title = N_("When P goes down"),
   .explanation = N_("Switches the pause only on the first tick of a press."),
   .code = &walker_toggle_pause_first_press},
};

static const Rule walk[] = {
  {.name = "each-axis",
   .title = N_("A step for each arrow"),
   .explanation = N_("Takes a whole step for each arrow in the list."),
   .code = &walker_walk_each_axis},
  {.name = "same-speed",
   .title = N_("Always one step"),
   .explanation = N_("Makes the direction 1 long before using it."),
   .code = &walker_walk_same_speed},
};

static const Rule fence[] = {
  {.name = "clamp",
   .title = N_("Stop at the edges"),
   .explanation = N_("Holds the whole circle inside the field."),
   .code = &walker_fence_clamp},
};

static const Rule collect[] = {
  {.name = "touch",
   .title = N_("When the circles touch"),
   .explanation = N_("Scores, and moves the coin, once the centres are close enough."),
   .code = &walker_collect_touch},
};

static const Rule sparks[] = {
  {.name = "bounce",
   .title = N_("Bounce and sting"),
   .explanation = N_("Each spark bounces about, and takes a life if it touches the circle."),
   .code = &walker_sparks_bounce},
};

static const Feature features[WALKER_FEATURE_COUNT] = {
  [WALKER_KEY_DOWN] = {.name = "key-down", .title = N_("When a key is pressed"), RULES(key_down)},
  [WALKER_KEY_UP] = {.name = "key-up", .title = N_("When a key is released"), RULES(key_up)},
  [WALKER_LOSE_FOCUS] = {.name = "lose-focus",
                         .title = N_("When the focus is lost"),
                         RULES(lose_focus)},
  [WALKER_TOGGLE_PAUSE] = {.name = "toggle-pause",
                           .title = N_("Switch the pause"),
                           RULES(toggle_pause)},
  [WALKER_WALK] = {.name = "walk", .title = N_("Walk"), RULES(walk)},
  [WALKER_FENCE] = {.name = "fence", .title = N_("Stay in the field"), RULES(fence)},
  [WALKER_COLLECT] = {.name = "collect", .title = N_("Collect the coin"), RULES(collect)},
  [WALKER_SPARKS] = {.name = "sparks", .title = N_("Move the sparks"), RULES(sparks)},
};

const FeatureTable walker_features = TABLE(features);
