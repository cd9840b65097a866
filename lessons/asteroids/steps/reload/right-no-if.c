void reload(void)
{
wait=wait-1;
}
