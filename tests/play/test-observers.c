#include "toy.h"

static int times_told(GObject *observer)
{
  return GPOINTER_TO_INT(g_object_get_data(observer, "told"));
}

static void count(void *observer, G_GNUC_UNUSED Changes changes)
{
  g_object_set_data(observer, "told", GINT_TO_POINTER(times_told(observer) + 1));
}

static void an_observer_hears_once_for_each_command_of_its_kinds(void)
{
  g_autoptr(Play) play = toy_play();
  g_autoptr(GObject) observer = g_object_new(G_TYPE_OBJECT, NULL);
  play_observe(play, CHANGED_RULES | CHANGED_STEERING, count, observer);
  play_seek(play, 5);
  g_assert_cmpint(times_told(observer), ==, 0);
  play_restart(play);
  g_assert_cmpint(times_told(observer), ==, 1);
}

static void observers_are_dropped_one_by_one(void)
{
  g_autoptr(Play) play = toy_play();
  g_autoptr(GObject) dropped = g_object_new(G_TYPE_OBJECT, NULL);
  g_autoptr(GObject) disposed = g_object_new(G_TYPE_OBJECT, NULL);
  g_autoptr(GObject) kept = g_object_new(G_TYPE_OBJECT, NULL);
  gulong handler = play_observe(play, CHANGED_TICK, count, dropped);
  play_observe(play, CHANGED_TICK, count, disposed);
  play_observe(play, CHANGED_TICK, count, kept);

  play_seek(play, 1);
  g_signal_handler_disconnect(play, handler);
  play_seek(play, 2);
  g_object_run_dispose(disposed);
  play_seek(play, 3);
  g_assert_cmpint(times_told(dropped), ==, 1);
  g_assert_cmpint(times_told(disposed), ==, 2);
  g_assert_cmpint(times_told(kept), ==, 3);
}

static void a_play_lasts_as_long_as_its_last_observer(void)
{
  Play *play = toy_play();
  GObject *observer = g_object_new(G_TYPE_OBJECT, NULL);
  g_object_add_weak_pointer(G_OBJECT(play), (void **)&play);
  play_observe(play, CHANGED_TICK, count, observer);
  g_object_unref(play);
  g_assert_nonnull(play);
  g_object_unref(observer);
  g_assert_null(play);
}

static void slow_down(void *play, G_GNUC_UNUSED Changes changes)
{
  play_set_speed(play, 0.5);
}

static void write_down(GString *heard, Changes changes)
{
  g_string_append(heard, changes & CHANGED_MODE ? "mode " : "speed ");
}

static void news_keeps_its_order_when_an_observer_gives_a_command(void)
{
  g_autoptr(Play) play = toy_play();
  g_autoptr(GString) heard = g_string_new(NULL);
  play_observe(play, CHANGED_MODE, slow_down, play);
  play_connect(play, PLAY_CHANGED, G_CALLBACK(write_down), heard);
  play_set_mode(play, MODE_BOTH);
  g_assert_cmpstr(heard->str, ==, "mode speed ");
  g_object_run_dispose(G_OBJECT(play));
}

static gboolean is_past_ten(Play *play)
{
  return now(play, TOY_X) >= 10;
}

static void an_observer_can_have_it_start_again(void)
{
  g_autoptr(Play) play = toy_play();
  play_connect(play, PLAY_IS_OVER, G_CALLBACK(is_past_ten), play);
  run_for(play, 12);
  g_assert_cmpint(play->clock.tick, ==, 2);
}

static void always_fail(Tick *tick, G_GNUC_UNUSED int feature)
{
  if (!tick->error)
    error_set(&tick->error, ERROR_RULE, "it broke");
}

static const Rule broken = {.name = "broken", .code = &(const RuleCode){.interpret = always_fail}};

static gboolean put_the_rule_back(Play *play)
{
  play->variation.rules[TOY_MOVE] = NULL;
  return TRUE;
}

static void a_failure_stops_the_play_unless_an_observer_mends_it(void)
{
  g_autoptr(Play) play = toy_play();
  g_autoptr(GString) notices = g_string_new(NULL);
  play_connect(play, PLAY_NOTICE, G_CALLBACK(g_string_assign), notices);
  run_for(play, 5);
  gulong mender = play_connect(play, PLAY_FAILED, G_CALLBACK(put_the_rule_back), play);
  play->variation.rules[TOY_MOVE] = &broken;
  play_rerun(play);
  g_assert_true(play->clock.playing);
  g_assert_cmpfloat(now(play, TOY_X), ==, 10);
  g_assert_cmpstr(notices->str, ==, "");

  g_signal_handler_disconnect(play, mender);
  play->variation.rules[TOY_MOVE] = &broken;
  play_rerun(play);
  g_assert_false(play->clock.playing);
  g_assert_cmpstr(notices->str, ==, "it broke");
}

int main(int argument_count, char **arguments)
{
  g_test_init(&argument_count, &arguments, NULL);
  TEST(an_observer_hears_once_for_each_command_of_its_kinds);
  TEST(observers_are_dropped_one_by_one);
  TEST(a_play_lasts_as_long_as_its_last_observer);
  TEST(news_keeps_its_order_when_an_observer_gives_a_command);
  TEST(an_observer_can_have_it_start_again);
  TEST(a_failure_stops_the_play_unless_an_observer_mends_it);
  return g_test_run();
}
