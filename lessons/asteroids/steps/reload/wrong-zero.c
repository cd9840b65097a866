void reload(void)
{
  wait = 0;
}
