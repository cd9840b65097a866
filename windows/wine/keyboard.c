/* For tests under Wine only. GTK reads what each key types from the tables in Windows' layout
 * library, which Wine lacks. This stands in for it, and fills the tables by asking Wine. */
#include <windows.h>

enum {
  SHIFT = 1,
  CONTROL = 2,
  ALT = 4,
  ALT_GRAPH = CONTROL | ALT,
  NO_LEVEL = 15,
  NO_CHARACTER = 0xf000,
  LEVELS = 3,
  KEYS = 256,
};

/* Windows fixes the order of the fields. Each list ends with a row of zeros. */
typedef struct {
  BYTE key;
  BYTE bit;
} Modifier;

typedef struct {
  const Modifier *list;
  WORD all_bits;
  BYTE level_of_bits[ALT_GRAPH + 1];
} Modifiers;

typedef struct {
  BYTE key;
  BYTE follows_caps_lock;
  WCHAR characters[LEVELS];
} Key;

typedef struct {
  const Key *keys;
  BYTE levels;
  BYTE key_size;
} KeyTable;

typedef struct {
  const Modifiers *modifiers;
  const KeyTable *tables;
  const void *unused[12];
} Layout;

static WCHAR typed_by(UINT key, int bits)
{
  BYTE held[KEYS] = {[VK_SHIFT] = bits & SHIFT ? 0x80 : 0,
                     [VK_CONTROL] = bits & CONTROL ? 0x80 : 0,
                     [VK_MENU] = bits & ALT ? 0x80 : 0};
  WCHAR typed[4] = {0};
  int count =
    ToUnicode(key, MapVirtualKeyW(key, MAPVK_VK_TO_VSC), held, typed, ARRAYSIZE(typed), 0);
  return count == 1 && typed[0] >= ' ' ? typed[0] : NO_CHARACTER;
}

__declspec(dllexport) const Layout *KbdLayerDescriptor(void)
{
  static const Modifier list[] = {{VK_SHIFT, SHIFT}, {VK_CONTROL, CONTROL}, {VK_MENU, ALT}, {0}};
  static const Modifiers modifiers = {
    list, ALT_GRAPH, {0, 1, NO_LEVEL, NO_LEVEL, NO_LEVEL, NO_LEVEL, 2}};
  static Key keys[KEYS];
  static const KeyTable tables[] = {{keys, LEVELS, sizeof(Key)}, {0}};
  static const Layout layout = {.modifiers = &modifiers, .tables = tables};

  Key *next = keys;
  for (UINT key = 1; key < KEYS; key++) {
    WCHAR plain = typed_by(key, 0);
    if (plain != NO_CHARACTER)
      *next++ =
        (Key){key, IsCharAlphaW(plain), {plain, typed_by(key, SHIFT), typed_by(key, ALT_GRAPH)}};
  }
  return &layout;
}
