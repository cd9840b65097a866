// 1,000 moving sprites over a scrolling tile map. ../peers/love/swarm.lua is the same game.

enum {
  COUNT = 1000,
  TILE = 32
};

typedef struct {
  double x, y, vx, vy;
} Bee;

Bee bees[COUNT];
char land[13][256];
double scroll;

Picture bee = {
  ".WW..WW.", ".WWWWWW.", "..YKYK..", ".YYKYKYK", "KYYKYKYY", ".YYKYKY.", "..YKYK..", "...K.K..",
};
Picture grass = {
  "GGGGGGGG", "GLGGGGGG", "GGGGGLGG", "GGGGGGGG", "GGLGGGGG", "GGGGGGLG", "GGGGGGGG", "LGGGLGGG",
};
Picture stone = {
  "AAAAAAAD", "AAAAAAAD", "AAAAAAAD", "DDDDDDDD", "AAADAAAA", "AAADAAAA", "AAADAAAA", "DDDDDDDD",
};

void start(void)
{
  for (int row = 0; row < 13; row++)
    for (int column = 0; column < 200; column++)
      land[row][column] = random_chance(0.3) ? '#' : '.';
  for (int i = 0; i < COUNT; i++)
    bees[i] = (Bee){random_between(0, WIDTH), random_between(0, HEIGHT), random_between(-2, 2),
                    random_between(-2, 2)};
}

void tick(void)
{
  scroll = fmod(scroll + 1.5, 180 * TILE);
  for (int i = 0; i < COUNT; i++) {
    Bee *b = &bees[i];
    b->x += b->vx;
    b->y += b->vy;
    if (b->x < 0 || b->x > WIDTH)
      b->vx = -b->vx;
    if (b->y < 0 || b->y > HEIGHT)
      b->vy = -b->vy;
  }
}

void draw(void)
{
  camera(scroll, 0);
  tile_sprites(land, TILE, '.', grass);
  tile_sprites(land, TILE, '#', stone);
  camera(0, 0);
  sprite_size(2);
  for (int i = 0; i < COUNT; i++) {
    sprite_flip(bees[i].vx < 0);
    sprite(bee, bees[i].x, bees[i].y);
  }
  text(10, 10, "Bees: %d", COUNT);
}
