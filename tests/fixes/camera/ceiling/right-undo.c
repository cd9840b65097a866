void fall(void)
{
  vy = fmin(vy + 0.6, 14);
  y += vy;
  on_ground = false;
  if (is_blocked(x, y)) {
    y -= vy;
    on_ground = vy > 0;
    vy = 0;
  }
}
