/* Which pictures this system cannot read although another can. */
#include "base/pictures.h"

#include "base/files.h"
#include "base/i18n.h"
#include "base/platform/platform.h"

const char *picture_refusal(const char *path) {
    gboolean is_svg = path_has_suffix(path, ".svg") || path_has_suffix(path, ".svgz");
    return is_svg && !platform_reads_svg
               ? _("SVG is not read on this system; save the picture as PNG")
               : NULL;
}
