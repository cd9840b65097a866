void aim(void)
{
  double dx = pointer_x() - ship.x;
  double dy = pointer_y() - ship.y;
  double d = hypot(dx, dy);
  if (d == 0) {
    dx = cos(angle);
    dy = sin(angle);
    d = 1;
  }
  if (held(CLICK) && wait <= 0)
    launch(ship.x, ship.y, dx / d * shot_speed,
           dy / d * shot_speed);
}
