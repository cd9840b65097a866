void aim(void)
{
  double dx = pointer_x() - ship.x;
  double dy = pointer_y() - ship.y;
  double d = hypot(dx, dy);
  if (held(CLICK) && wait <= 0 && d > 0)
    launch(ship.x, ship.y, dx / d, dy / d);
}
