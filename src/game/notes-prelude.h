/* What a lesson's notes may use besides the games' own library: all that `draw` drew in this tick,
 * numbered from 0 and from back to front. Places are on the stage. */
// clang-format off

enum {
  DRAWN_RECTANGLE, DRAWN_CIRCLE, DRAWN_RING, DRAWN_LINE, DRAWN_TRIANGLE, DRAWN_TEXT, DRAWN_TITLE,
  DRAWN_SPRITE
};

int drawn_background(void);
int drawn_count(void);
int drawn_kind(int index);
int drawn_colour(int index);
double drawn_x(int index); /* of its centre */
double drawn_y(int index);
double drawn_width(int index);
double drawn_height(int index);

/* Of a text: how many numbers are written in it, one of them, and whether it has these words. */
int drawn_number_count(int index);
double drawn_number(int index, int which);
bool drawn_says(int index, const char *words);

/* In this tick. */
int sounds_made(void);

/* In `measure`: plays the game, by holding a key or letting it go from the next tick on. */
void hold_key(int key, bool down);
