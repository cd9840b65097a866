void slide(void)
{
  int nx=x+key_step();
  if (fits(nx,y)==true) { x=nx; }
}
