/* The headings of the outline that are not routes. */
#include "ui/outline/groups.h"

#include "base/i18n.h"
#include "level/stealth.h"
#include "ui/panels/kinds.h"

enum {
    KEYS = RN_KIND_COUNT,
    SWITCHES,
    HIDING_PLACES,
};

Group group_of(const RondaLevel *level, const RondaElement *element) {
    return is_key(element)             ? KEYS
           : is_switch(level, element) ? SWITCHES
           : is_hiding_place(element)  ? HIDING_PLACES
                                       : element->kind;
}

const char *group_heading(Group group) {
    return group == KEYS            ? _("Keys")
           : group == SWITCHES      ? _("Switches")
           : group == HIDING_PLACES ? _("Hiding Places")
           : group == RN_KIND_LAMP  ? _("Lamps")
                                    : kind_heading(group);
}
