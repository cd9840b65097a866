/* Makes up large game files. */
#pragma once

#include <glib.h>

enum {
  LINES_FOR_A_BALL = 18,
};

/* Of about this many lines, every one of which runs in every tick. */
static inline char *long_game(int lines)
{
  int balls = lines / LINES_FOR_A_BALL;
  GString *text = g_string_new("const double gravity = 0.3; // 0 to 1\n"
                               "const double bounce = 0.9;\n"
                               "typedef struct { double x, y, vx, vy; } Ball;\n"
                               "int bounces;\n");
  for (int i = 0; i < balls; i++)
    g_string_append_printf(text,
                           "Ball ball%1$d = {20 + 20 * %1$d, 50, 2, 0};\n"
                           "void move%1$d(Ball *ball)\n"
                           "{\n"
                           "  ball->vy += gravity;\n"
                           "  ball->x += ball->vx * 1.0;\n"
                           "  ball->y += ball->vy;\n"
                           "  if (ball->x < 0 || ball->x > WIDTH)\n"
                           "    ball->vx = -ball->vx;\n"
                           "  if (ball->y > HEIGHT - 8) {\n"
                           "    ball->vy = -fabs(ball->vy) * bounce - 1;\n"
                           "    bounces++;\n"
                           "  }\n"
                           "}\n\n\n\n",
                           i);
  g_string_append(text, "void tick(void)\n{\n");
  for (int i = 0; i < balls; i++)
    g_string_append_printf(text, "  move%1$d(&ball%1$d);\n", i);
  g_string_append(text, "}\n\nvoid draw(void)\n{\n  background(SKY);\n  colour(RED);\n");
  for (int i = 0; i < balls; i++)
    g_string_append_printf(text, "  circle(ball%1$d.x, ball%1$d.y, 8);\n", i);
  g_string_append(text, "  text(10, 10, \"%d\", bounces);\n}\n");
  return g_string_free(text, FALSE);
}

/* Its 64 KB of variables change in every tick. */
static const char dots_game[] =
  "struct { double x, y, vx, vy; } dots[2000];\n"
  "bool started;\n"
  "void start(void) { started = true; for (int i = 0; i < 2000; i++) {\n"
  "  dots[i].vx = random_between(0, 3); dots[i].vy = random_between(0, 3); } }\n"
  "void tick(void) { for (int i = 0; i < 2000; i++) {\n"
  "  dots[i].x += dots[i].vx; dots[i].y += dots[i].vy;\n"
  "  if (dots[i].x < 0 || dots[i].x > WIDTH) dots[i].vx = -dots[i].vx;\n"
  "  if (dots[i].y < 0 || dots[i].y > HEIGHT) dots[i].vy = -dots[i].vy; } }\n";
