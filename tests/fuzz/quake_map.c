/* A libFuzzer target for the ".map" reader: whatever it takes must give a level that reads back. */
#include "import/corners.h"
#include "import/readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(Map) map = map_new("fuzzed.map", NULL);
    quake_read(map, (RnText){(const char *)data, size});
    g_autoptr(RondaLevel) level = level_new();
    g_auto(Draft) draft = {map, level};
    if (map_goes_on(map))
        corners_take(&draft, NULL, NULL);
    if (!map_goes_on(map))
        return 0;
    size_t length;
    g_autofree char *text = rn_level_write(level, RN_FOR_DESIGNER, &length);
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) again = level_parse(text, length, "imported", &error);
    if (!again)
        g_error("%s", error->message);
    return 0;
}
