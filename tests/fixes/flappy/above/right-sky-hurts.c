void crash(void)
{
  touching = y >= GROUND - RADIUS || y < 0;
  for (int i = 0; i < 3; i++) {
    if (hits_pipe(i))
      touching = true;
  }
}
