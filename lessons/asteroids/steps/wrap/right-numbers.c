void wrap(void)
{
if(ship.x>640) ship.x=0;
if(ship.x<0) ship.x=640;
if(ship.y>400) ship.y=0;
if(ship.y<0) ship.y=400;
}
