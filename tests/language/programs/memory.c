/* Structs, unions, arrays, pointers, and every form of initialiser. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  double x, y;
} Point;

typedef struct Node {
  char name[6];
  short weight;
  Point corners[2];
  struct {
    int row, column;
  };
  union {
    unsigned whole;
    unsigned char bytes[4];
  } packed;
  struct Node *next;
} Node;

static Node last = {"last", 1, 2, 3, 4, 5, 6, 7, 0x01020304};
static Node first = {
  .next = &last, .corners[1].y = 9, 8, .name = {'a', 'b'}, .corners[0] = {.y = 1}};
static int table[][3] = {{1}, 2, 3, 4, [3] = {[1] = 5, 6}, [0][2] = 7};
static const char *const rows[] = {"#..#", "."
                                           "##."};
static int *middle = &table[1][1];
static Point *origin = &(Point){3, 4};
static const Point unit = {1, 0};

static Point add(Point a, Point b)
{
  a.x += b.x;
  return (Point){a.x, a.y + b.y};
}

static void show(const Node *node)
{
  for (; node; node = node->next)
    printf("%s %d %g %g %g %d %d %d\n", node->name, node->weight, node->corners[0].y,
           (*node).corners[1].x, node->corners[1].y, node->row, node->column,
           node->packed.bytes[1]);
}

static int sum(int count, const int (*grid)[3])
{
  int total = 0;
  for (const int(*row)[3] = grid; row < grid + count; row++)
    for (const int *cell = *row; cell != *row + 3; cell++)
      total = total * 2 + *cell;
  return total;
}

static void texts(void)
{
  char text[16] = "ab";
  char exact[2] = "cd";
  char *end = text + strlen(text);
  *end++ = exact[1];
  strcat(strcpy(end, "-"), rows[1]);
  memmove(text + 1, text, 4);
  printf("%s %d %ld %d\n", text, (int)sizeof "four", end - text, strcmp(text, "b") < 0);
  printf("%d [%s]\n", snprintf(text, 6, "%d,%d", 1234, 5678), text);
  printf("[%5d|%-5d|%05d|%+d|%x|%#o|%c|%.2s|%8.3f|%-9.2e|%g|%%|%*d|%hhd|%lu|%.0f]\n", 42, 42, -42,
         7, 255U, 8U, 'z', "abc", 3.14159, 1234.5, 1e-5, 4, 1, 300, sizeof(Node), 2.5);
}

typedef struct {
  int key, place;
  char filler[300];
} Record;

static int by_key(const void *a, const void *b)
{
  return ((const Record *)a)->key - ((const Record *)b)->key;
}

static void searches(void)
{
  Record records[9];
  for (int i = 0; i < 9; i++)
    records[i] = (Record){i * 7 % 11, i, .filler[299] = (char)i};
  qsort(records, 9, sizeof *records, by_key);
  for (int i = 0; i < 9; i++)
    printf("%d:%d:%d ", records[i].key, records[i].place, records[i].filler[299]);
  char name[6];
  strncpy(name, "ab", sizeof name);
  printf("%s %s %d %d %d %d\n", strchr("level", 'v'), strstr("a ball", "all"), !strchr(name, 'z'),
         name[5], atoi(" -42x"), strncmp("abc", "abd", 2));
}

void start(void)
{
  show(&first);
  Node copy = first;
  copy.corners[0] = copy.corners[1] = add(add(unit, *origin), (Point){.y = 2});
  copy.next = 0;
  memset(&first, 0, sizeof first);
  show(&copy);
  show(&first);

  Point a = {1, 2}, b = {3, 4};
  a = (Point){a.y, a.x};
  Point chosen = a.x > b.x ? a : b;
  printf("%g %g %g %g\n", a.x, chosen.y, add(a, b).y, a.y);
  printf("%d %d %d %d\n", sum(4, table), middle[-1], 1 [middle], (int)sizeof table);

  int numbers[5] = {0};
  int index = 0;
  int *cursor = numbers;
  int **handle = &cursor;
  numbers[index++] += 5;
  *++*handle = 6;
  (*handle)[2]--;
  void *anything = &numbers[3];
  printf("%d %d %d %d\n", numbers[0], numbers[1], *(int *)anything, index);
  texts();
  searches();
}
