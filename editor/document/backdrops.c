/* Warning of backdrops and enemy types whose pictures are missing or cannot be used. */
#include "document/backdrops.h"

#include "base/files.h"
#include "base/pictures.h"

const RnProblemType missing_backdrop = {
    "missing-backdrop", RN_WARNING,
    N_("The backdrop “{1}” is missing. Put the file back, or choose another picture.")};

const RnProblemType missing_picture = {"missing-picture", RN_WARNING,
                                       N_("The picture “{1}” of the enemy type “{0}” is missing. "
                                          "Put the file back, or choose another.")};

static const RnProblemType remote_picture = {
    "remote-picture", RN_WARNING,
    N_("The picture “{1}” is on another server or is a device, so it is not opened. Move it "
       "nearer, or name its share by a drive letter.")};

static const RnProblemType svg_picture = {
    "svg-picture", RN_WARNING,
    N_("The picture “{1}” is SVG, which is not read on this system. Save it as PNG.")};

static void check_picture(RnReport *report, const char *level_path, RondaElement *element,
                          const char *picture, const RnProblemType *missing) {
    g_autofree char *path = path_from_level(level_path, picture, NULL);
    const RnProblemType *problem = !path                                        ? &remote_picture
                                   : !g_file_test(path, G_FILE_TEST_IS_REGULAR) ? missing
                                   : picture_refusal(path)                      ? &svg_picture
                                                                                : NULL;
    if (problem)
        rn_report_add(report, problem, element)->detail = picture;
}

void check_backdrops(RnReport *report, const char *level_path) {
    const RondaLevel *level = report->graph.level;
    RN_EACH (type, level, RN_KIND_ENEMY_TYPE)
        if (rn_string(type, RN_PICTURE))
            check_picture(report, level_path, type, rn_string(type, RN_PICTURE), &missing_picture);
    RN_EACH (backdrop, level, RN_KIND_BACKDROP)
        check_picture(report, level_path, backdrop, rn_string(backdrop, RN_IMAGE),
                      &missing_backdrop);
}
