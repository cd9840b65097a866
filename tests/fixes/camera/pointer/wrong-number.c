void build(void)
{
  if (pressed(CLICK))
    put_crate(pointer_x() + 240, pointer_y());
}
