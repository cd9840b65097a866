void limit(void)
{
  if (camera_x<0) camera_x=0;
  if (camera_x+640 > 2240) camera_x=2240-640;
}
