void crash(void)
{
  if (y < RADIUS)
    touching = true;
  touching = y >= GROUND - RADIUS;
  for (int i = 0; i < 3; i++) {
    if (hits_pipe(i))
      touching = true;
  }
}
