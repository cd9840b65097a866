void crash(void)
{
  touching = y >= GROUND - RADIUS;
  for (int i = 0; i < 3; i++) {
    if (hits_pipe(i) ||
        (y < 0 && pipes[i].x < BIRD_X + RADIUS &&
         pipes[i].x + PIPE_WIDTH > BIRD_X - RADIUS))
      touching = true;
  }
}
