void shoot(void)
{
  double dx = cos(angle), dy = sin(angle);
  double x = ship.x + dx * 44;
  double y = ship.y + dy * 44;
  if (held(SPACE) && wait <= 0)
    launch(x, y, dx * shot_speed, dy * shot_speed);
}
