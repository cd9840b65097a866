void shoot(void)
{
  double dx = cos(angle), dy = sin(angle);
  double x = ship.x + ship_size + dx;
  double y = ship.y + dy;
  if (held(SPACE) && wait <= 0)
    launch(x, y, dx * shot_speed, dy * shot_speed);
}
