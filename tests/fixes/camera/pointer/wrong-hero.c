void build(void)
{
  if (pressed(CLICK))
    put_crate(pointer_x() + x - 320, pointer_y());
}
