void fall(void)
{
  vy = fmin(vy + 0.6, 14);
  y += vy;
  on_ground = false;
  if (is_blocked(x, y)) {
    int way_out = -1; // -1 is up, and 1 is down.
    on_ground = true;
    y = round(y);
    while (is_blocked(x, y))
      y += way_out;
    vy = 0;
  }
}
