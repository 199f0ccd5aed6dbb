/* A US keyboard's layout, as the DLL from which GTK learns what each key means. Every Windows has
 * such DLLs and Wine 8 has none, so that there GTK would know neither a letter nor Ctrl. */
#include <windows.h>

typedef struct LayoutModifier {
    BYTE key;
    BYTE bit;
} LayoutModifier;

typedef struct LayoutModifiers {
    const LayoutModifier *keys;
    WORD greatest_bits;
    BYTE level_by_bits[2];
} LayoutModifiers;

typedef struct LayoutKey {
    BYTE key;
    BYTE heeds_caps_lock;
    WCHAR by_level[2];
} LayoutKey;

typedef struct LayoutKeys {
    const LayoutKey *keys;
    BYTE level_count;
    BYTE key_size;
} LayoutKeys;

/* The start of Windows' KBDTABLES, which is all that GTK reads. */
typedef struct KeyboardLayout {
    const LayoutModifiers *modifiers;
    const LayoutKeys *tables;
} KeyboardLayout;

static const LayoutModifier modifier_keys[] = {{VK_SHIFT, 1}, {VK_CONTROL, 2}, {VK_MENU, 4}, {0}};
static const LayoutModifiers modifiers = {modifier_keys, 1, {0, 1}};
static LayoutKey keys[64] = {
    {VK_SPACE, 0, {' ', ' '}},     {VK_OEM_PLUS, 0, {'=', '+'}},   {VK_OEM_MINUS, 0, {'-', '_'}},
    {VK_OEM_COMMA, 0, {',', '<'}}, {VK_OEM_PERIOD, 0, {'.', '>'}}, {VK_OEM_1, 0, {';', ':'}},
    {VK_OEM_2, 0, {'/', '?'}},     {VK_OEM_5, 0, {'\\', '|'}},
};
static const LayoutKeys tables[] = {{keys, 2, sizeof(LayoutKey)}, {0}};
static const KeyboardLayout layout = {&modifiers, tables};

enum {
    PUNCTUATION_COUNT = 8,
};

__declspec(dllexport) const KeyboardLayout *KbdLayerDescriptor(void);

const KeyboardLayout *KbdLayerDescriptor(void) {
    LayoutKey *key = keys + PUNCTUATION_COUNT;
    for (int i = 0; i < 26; i++)
        *key++ = (LayoutKey){'A' + i, 1, {'a' + i, 'A' + i}};
    for (int i = 0; i < 10; i++)
        *key++ = (LayoutKey){'0' + i, 0, {'0' + i, ")!@#$%^&*("[i]}};
    return &layout;
}
