void reload(void)
{
  wait++;
}
