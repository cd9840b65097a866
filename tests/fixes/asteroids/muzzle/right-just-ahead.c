void shoot(void)
{
  double dx = cos(angle), dy = sin(angle);
  double x = ship.x + dx * (ship_size + 3);
  double y = ship.y + dy * (ship_size + 3);
  if (held(SPACE) && wait <= 0)
    launch(x, y, dx * shot_speed, dy * shot_speed);
}
