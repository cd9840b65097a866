void reload(void)
{
  while (wait > 0)
    wait--;
}
