/* Warning of backdrops whose pictures are missing. */
#include "document/backdrops.h"

#include "base/files.h"

const RnProblemType missing_backdrop = {
    "missing-backdrop", RN_WARNING,
    N_("The backdrop “{1}” is missing. Put the file back, or choose another picture.")};

static const RnProblemType remote_backdrop = {
    "remote-backdrop", RN_WARNING,
    N_("The backdrop “{1}” is on another server or is a device, so it is not opened. Move the "
       "picture nearer, or name its share by a drive letter.")};

void check_backdrops(RnReport *report, const char *level_path) {
    RN_EACH (backdrop, report->graph.level, RN_KIND_BACKDROP) {
        const char *image = rn_string(backdrop, RN_IMAGE);
        g_autofree char *path = path_from_level(level_path, image, NULL);
        if (!path)
            rn_report_add(report, &remote_backdrop, backdrop)->detail = image;
        else if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
            rn_report_add(report, &missing_backdrop, backdrop)->detail = image;
    }
}
