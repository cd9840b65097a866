/* All that a game file may use besides C's own library. Every game is compiled after this text.
 * Saved games use these names: add to them, but never rename or renumber one. */
// clang-format off

enum { WIDTH = 640, HEIGHT = 400 };

/* Keys. A letter or a digit is written in single quotes, in either case: 'W', '1'. */
enum { LEFT = 256, RIGHT, UP, DOWN, SPACE, ENTER, CLICK, BACKSPACE };

bool held(int key);
bool pressed(int key);
bool released(int key);
double pointer_x(void);
double pointer_y(void);

/* Colours, each with its letter in a picture. */
enum {
  BLACK = 0x14161F,  /* K */
  WHITE = 0xFFFFFF,  /* W */
  GREY = 0x9AA0AC,   /* A */
  SLATE = 0x4A5060,  /* D */
  RED = 0xE5383B,    /* R */
  ORANGE = 0xFF8C1A, /* O */
  YELLOW = 0xFFD93B, /* Y */
  LIME = 0x9BE04A,   /* L */
  GREEN = 0x3FAE49,  /* G */
  SKY = 0x7EC8F0,    /* S */
  BLUE = 0x2F6FE4,   /* B */
  NAVY = 0x1B2550,   /* V */
  PURPLE = 0x8E4FD0, /* P */
  PINK = 0xFF8FC0,   /* I */
  PEACH = 0xFFCFA0,  /* E */
  BROWN = 0xA5703A,  /* N */
  GRAY = GREY,
};

/* Each draw starts on BLACK, in WHITE, solid, with lines 2 thick, text 20 high, pictures of size 4,
 * and the camera at 0, 0. */
void background(int colour);
void colour(int colour);
void color(int color);
void opacity(double share);
void thickness(double pixels);
void camera(double x, double y);

void rectangle(double x, double y, double width, double height);
void circle(double x, double y, double radius);
void ring(double x, double y, double radius);
void line(double x1, double y1, double x2, double y2);
void triangle(double x1, double y1, double x2, double y2, double x3, double y3);
void text(double x, double y, const char *format, ...);
void title(double x, double y, const char *format, ...);
void text_size(double height);

/* Rows of letters. In a picture, '.' and ' ' are clear, and a letter that is no colour's is in the
 * present colour. A map can be changed while the game runs. */
typedef const char *Picture[];
typedef char Map[][256];

void sprite(const void *picture, double x, double y);
void sprite_size(double pixels);
void sprite_flip(bool flipped);
void sprite_turn(double angle);

void tiles(const void *map, double size, char letter);
void tile_sprites(const void *map, double size, char letter, const void *picture);
char tile_at(const void *map, double size, double x, double y);
void set_tile(void *map, double size, double x, double y, char letter);
int columns(const void *map);
int rows(const void *map);

enum { BLIP = 512, JUMP, COIN, HIT, SHOOT, BOOM, WIN, LOSE };

void sound(int effect);
void tone(double hertz, double seconds);

int rand(void);
double random_between(double low, double high);
int random_below(int count);
bool random_chance(double share);

double clamp(double value, double low, double high)
{
  return value < low ? low : value > high ? high : value;
}

int rgb(double red, double green, double blue)
{
  return (int)clamp(red, 0, 255) * 65536 + (int)clamp(green, 0, 255) * 256 +
         (int)clamp(blue, 0, 255);
}

double distance(double x1, double y1, double x2, double y2)
{
  return sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
}

bool circles_touch(double x1, double y1, double radius1, double x2, double y2, double radius2)
{
  return distance(x1, y1, x2, y2) < radius1 + radius2;
}

bool boxes_touch(double x1, double y1, double width1, double height1, double x2, double y2,
                 double width2, double height2)
{
  return x1 < x2 + width2 && x2 < x1 + width1 && y1 < y2 + height2 && y2 < y1 + height1;
}

bool circle_touches_box(double x, double y, double radius, double left, double top, double width,
                        double height)
{
  return distance(x, y, clamp(x, left, left + width), clamp(y, top, top + height)) < radius;
}

int ticks(void);
void restart(void);
