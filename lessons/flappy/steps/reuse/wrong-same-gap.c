void reuse(void)
{
  for (int i = 0; i < 3; i++) {
    if (pipes[i].x < -PIPE_WIDTH)
      pipes[i].x = WIDTH;
  }
}
