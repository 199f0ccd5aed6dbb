/* Warning of backdrops and enemy types whose pictures are missing. */
#include "document/backdrops.h"

#include "base/files.h"

const RnProblemType missing_backdrop = {
    "missing-backdrop", RN_WARNING,
    N_("The backdrop “{1}” is missing. Put the file back, or choose another picture.")};

static const RnProblemType remote_backdrop = {
    "remote-backdrop", RN_WARNING,
    N_("The backdrop “{1}” is on another server or is a device, so it is not opened. Move the "
       "picture nearer, or name its share by a drive letter.")};

const RnProblemType missing_picture = {"missing-picture", RN_WARNING,
                                       N_("The picture “{1}” of the enemy type “{0}” is missing. "
                                          "Put the file back, or choose another.")};

void check_backdrops(RnReport *report, const char *level_path) {
    RN_EACH (type, report->graph.level, RN_KIND_ENEMY_TYPE) {
        const char *picture = rn_string(type, RN_PICTURE);
        g_autofree char *path = picture ? path_from_level(level_path, picture, NULL) : NULL;
        if (picture && !(path && g_file_test(path, G_FILE_TEST_IS_REGULAR)))
            rn_report_add(report, &missing_picture, type)->detail = picture;
    }
    RN_EACH (backdrop, report->graph.level, RN_KIND_BACKDROP) {
        const char *image = rn_string(backdrop, RN_IMAGE);
        g_autofree char *path = path_from_level(level_path, image, NULL);
        if (!path)
            rn_report_add(report, &remote_backdrop, backdrop)->detail = image;
        else if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
            rn_report_add(report, &missing_backdrop, backdrop)->detail = image;
    }
}
