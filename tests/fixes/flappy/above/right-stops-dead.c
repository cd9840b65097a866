void crash(void)
{
  if (y < 0) {
    y = 0;
    vy = 0;
  }
  touching = y >= GROUND - RADIUS;
  for (int i = 0; i < 3; i++) {
    if (hits_pipe(i))
      touching = true;
  }
}
