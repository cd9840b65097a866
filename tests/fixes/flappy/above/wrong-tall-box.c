void crash(void)
{
  touching = y >= GROUND - RADIUS;
  for (int i = 0; i < 3; i++) {
    if (hits_pipe(i) ||
        circle_touches_box(BIRD_X, y, RADIUS, pipes[i].x,
                           -1000, PIPE_WIDTH, 1000))
      touching = true;
  }
}
