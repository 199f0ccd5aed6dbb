/* Walking and comparing a level's elements. */
#pragma once

#include "level/level.h"

/* An element and all that it holds, in the file's order; and the same for a whole level. */
#define EACH_WITHIN(element, top)                                                                  \
    for (RondaElement *element = (RondaElement *)(top); element;                                   \
         element = rn_element_following(element, top))
#define EACH_ELEMENT(element, level) EACH_WITHIN (element, (level)->root)

static inline const char *id_of(const RondaElement *element) {
    return rn_string(element, RN_ID);
}

/* Whether two elements, of any levels, and all that they hold say the same. */
bool elements_equal(const RondaElement *a, const RondaElement *b);

/* What its position and points span. Empty if it stands nowhere. */
RnBox element_box(const RondaElement *element);
