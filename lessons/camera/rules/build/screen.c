void build(void)
{
  double world_x = pointer_x();
  double world_y = pointer_y();
  if (pressed(CLICK))
    put_crate(world_x, world_y);
}
