void aim(void)
{
  double dx = pointer_x() - ship.x;
  double dy = pointer_y() - ship.y;
  double a = atan2(dy, dx);
  if (held(CLICK) && wait <= 0)
    launch(ship.x, ship.y, cos(a) * shot_speed,
           sin(a) * shot_speed);
}
