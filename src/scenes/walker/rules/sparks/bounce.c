#include "../../walker.h"

static void fly(Walker *game, Spark *spark)
{
  spark->x += spark->vx * game->spark_speed;
  spark->y += spark->vy * game->spark_speed;

  if ((spark->x <= 0 && spark->vx < 0) ||
      (spark->x >= game->width && spark->vx > 0))
    spark->vx = -spark->vx;
  if ((spark->y <= 0 && spark->vy < 0) ||
      (spark->y >= game->height && spark->vy > 0))
    spark->vy = -spark->vy;
}

static void sting(Walker *game, Spark *spark)
{
  double dx = spark->x - game->player.x;
  double dy = spark->y - game->player.y;
  double reach = game->player.radius + game->spark_radius;

  if (sqrt(dx * dx + dy * dy) <= reach && game->lives > 0) {
    game->lives -= 1;
    spark->alive = false;
  }
}

void sparks(Walker *game)
{
  for (int i = 0; i < MAX_SPARKS; i++) {
    if (game->sparks[i].alive) {
      fly(game, &game->sparks[i]);
      sting(game, &game->sparks[i]);
    }
  }
}
