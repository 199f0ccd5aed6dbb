/* Which paths a file may name. This is decided on their text, so it is tested on every system. */
#include "base/files.h"
#include "support/test.h"

static const struct {
    const char *from;
    const char *path;
    gboolean is_allowed;
} cases[] = {
    {"/game", "/art/a.png", TRUE},
    {"C:\\game", "Z:\\art\\a.png", TRUE},
    {"C:\\game", "\\\\far\\share\\a.png", FALSE},
    {"C:\\game", "//far/share/a.png", FALSE},
    {"C:\\game", "/\\far/share/a.png", FALSE},
    {"C:\\game", "\\\\\\far\\share\\a.png", FALSE},
    {"C:\\game", "\\\\", FALSE},
    {"C:\\game", "\\\\?\\UNC\\far\\share\\a.png", FALSE},
    {"C:\\game", "\\??\\UNC\\far\\share\\a.png", FALSE},
    {"C:\\game", "\\\\?\\GLOBALROOT\\Device\\Mup\\far\\share\\a.png", FALSE},
    {"C:\\game", "\\\\.\\pipe\\a", FALSE},
    {"C:\\game", "\\\\.\\COM1", FALSE},
    {"\\\\team\\levels", "\\\\team\\levels\\a.png", TRUE},
    {"\\\\team\\levels", "//TEAM/art/a.png", TRUE},
    {"\\\\team\\levels", "C:\\art\\a.png", TRUE},
    {"\\\\team\\levels", "\\\\far\\levels\\a.png", FALSE},
    {"\\\\team\\levels", "\\\\team.far\\levels\\a.png", FALSE},
    {"\\\\team\\levels", "\\\\team@8080\\levels\\a.png", FALSE},
    {"\\\\team\\levels", "\\\\team\\PIPE\\a", FALSE},
    {"\\\\?\\C:\\game", "\\\\?\\C:\\art\\a.png", TRUE},
    {"\\\\?\\C:\\game", "\\\\?\\UNC\\far\\share\\a.png", FALSE},
    {"\\\\?\\UNC\\team\\levels", "\\\\?\\UNC\\team\\art\\a.png", TRUE},
    {"\\\\?\\UNC\\team\\levels", "\\\\?\\UNC\\far\\levels\\a.png", FALSE},
    {"\\\\?\\UNC\\team\\levels", "\\\\?\\UNC\\team\\pipe\\a", FALSE},
};

TEST_EACH(a_file_leads_to_no_device_and_to_no_server_but_its_own, RN_COUNT(cases)) {
    require(path_is_within_reach(cases[_i].from, cases[_i].path) == cases[_i].is_allowed,
            "%s from %s", cases[_i].path, cases[_i].from);
}
