void aim(void)
{
  double dx = pointer_x() - ship.x;
  double dy = pointer_y() - ship.y;
  if (held(CLICK) && wait <= 0)
    launch(ship.x, ship.y, dx / 30, dy / 30);
}
