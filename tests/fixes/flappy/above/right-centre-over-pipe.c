void crash(void)
{
  touching = y >= GROUND - RADIUS;
  for (int i = 0; i < 3; i++) {
    if (hits_pipe(i))
      touching = true;
    if (y < 0 && pipes[i].x < BIRD_X &&
        pipes[i].x + PIPE_WIDTH > BIRD_X)
      touching = true;
  }
}
