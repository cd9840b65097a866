void aim(void)
{
  double dx = pointer_x() - ship.x;
  double dy = pointer_y() - ship.y;
  if (held(CLICK) && wait <= 0)
    launch(ship.x, ship.y, clamp(dx, -shot_speed, shot_speed),
           clamp(dy, -shot_speed, shot_speed));
}
