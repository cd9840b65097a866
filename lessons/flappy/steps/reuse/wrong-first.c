void reuse(void)
{
  for (int i = 0; i < 3; i++) {
    if (pipes[0].x < -PIPE_WIDTH)
      place_pipe(0, WIDTH);
  }
}
