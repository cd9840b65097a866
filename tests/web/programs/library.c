/* A game that calls everything in the games' library, with whatever it is given. */
const double speed = 3, twice = 2 * speed;
Picture bird = {"..YY", ".YKYO", "", "##"};
char stone[][4] = {"AD", "DAA"};
const char *gappy[6] = {"R", NULL, "GB"};
Map level = {"#..o..#####", "#  o", "", "###########ñ"};
double x = twice, y;
int seen, marks[4];

void start(void)
{
  y = random_between(-20, 50) + ticks();
  tone(5, 99);
}

void tick(void)
{
  x += (held(RIGHT) - held('a')) * speed;
  for (int key = LEFT; key <= CLICK; key++)
    seen = seen / 2 + pressed(key) + 2 * released(key) + 4 * held(key);
  marks[0] += held(' ') + pressed('7') + released('Z');
  marks[1] = rand() % 100 + random_below(7) + random_chance(0.3) + random_below(-4);
  marks[2] = tile_at(level, 40, pointer_x() - 30, pointer_y() - 30);
  marks[3] = columns(level) + rows(level) + rows(gappy) + columns(stone);
  if (pressed(CLICK))
    set_tile(level, 40, pointer_x(), pointer_y() / 3, "#o."[ticks() % 3]);
  if (pressed(SPACE)) {
    sound(BLIP + random_below(8));
    sound(HIT);
    sound(HIT);
    tone(pointer_x() * 30, y / 20);
  }
  if (ticks() == 170)
    restart();
}

void draw(void)
{
  circle(1, 2, 3);
  background(rgb(x, y, 300));
  camera(x, y);
  colour(BROWN);
  tiles(level, 40, '#');
  tile_sprites(level, 90.5, 'o', stone);
  opacity(x / 50);
  color(SKY);
  rectangle(x, y, 30 - x, -y);
  thickness(y);
  circle(pointer_x(), pointer_y(), x);
  ring(random_below(600), 30, y);
  line(x, y, distance(x, y, 3, 4), held(UP) + pressed(DOWN) + released(LEFT));
  triangle(1, 2, 3, 4, x, clamp(y, 0, 9));
  text_size(x * 9);
  text(5, 5, "%d año\n%.2f %s", seen, y, "</script>");
  title(320, 200, "%200d%200d%200d%200d%200d%200d", 1, 2, 3, 4, 5, 6);

  char own[2][3] = {"RG", "B"};
  own[1][1] = "YW"[ticks() % 2];
  sprite(own, 9, 9);
  sprite_size(y / 9);
  sprite_flip(boxes_touch(x, y, 9, 9, 0, 0, 20, 20) || circle_touches_box(x, y, 9, 30, 0, 9, 90));
  sprite_turn(circles_touch(x, y, 9, 0, 0, 30) + x);
  sprite(bird, x, y);
  sprite(bird + 1, x, y);
  sprite(gappy, x, y);
}
