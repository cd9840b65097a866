// Each sound as a ripple, for a computer with no loudspeaker.
int ripple;

void measure(void)
{
  if (sounds_made() > 0)
    ripple = 20;
  else if (ripple > 0)
    ripple--;
}

void show_ripple(void)
{
  colour(YELLOW);
  thickness(6);
  opacity(ripple / 20.0);
  ring(320, 200, 260 - ripple * 4);
}
