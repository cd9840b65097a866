void reuse(void)
{
  for (int i = 0; i < 3; i++) {
    if(pipes[i].x+56<0){place_pipe(i,640);}
  }
}
