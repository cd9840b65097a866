void build(void)
{
  int col = (pointer_x() + camera_x) / 40;
  if (pressed(CLICK))
    put_crate(col * 40 + 20, pointer_y());
}
