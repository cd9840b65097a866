void fall(void)
{
  vy = fmin(vy + 0.6, 14);
  y += vy;
  on_ground = false;
  if (is_blocked(x, y)) {
    y = round(y);
    if (vy > 0) {
      while (is_blocked(x, y))
        y--;
      on_ground = true;
      vy = 0;
    } else {
      while (is_blocked(x, y))
        y++;
    }
  }
}
