void aim(void)
{
  double dx = pointer_x() - ship.x;
  double dy = pointer_y() - ship.y;
  double largo = sqrt(dx * dx + dy * dy);
  if (largo < 1)
    return;
  if (held(CLICK) && wait <= 0)
    launch(ship.x, ship.y, shot_speed * dx / largo,
           shot_speed * dy / largo);
}
