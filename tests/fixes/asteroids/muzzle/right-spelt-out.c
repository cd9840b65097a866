void shoot(void)
{
  double dx = cos(angle), dy = sin(angle);
  double x = ship_size * cos(angle) + ship.x;
  double y = ship_size * sin(angle) + ship.y;
  if (held(SPACE) && wait <= 0)
    launch(x, y, dx * shot_speed, dy * shot_speed);
}
