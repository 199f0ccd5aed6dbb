/* Where a form puts each field and each list of children: in sight, in a fold, or nowhere. */
#pragma once

#include "ui/inspector/subject.h"
#include "ui/panels/matching.h"

typedef struct FormLayout {
    RnGroup fields[RN_ATTRIBUTE_COUNT]; /* RN_GROUP_HIDDEN for one that is not shown. */
    RnGroup families[RN_KIND_COUNT];    /* That, RN_GROUP_MAIN or RN_GROUP_MORE. */

    /* What has come out of More because it is in use, and for which of the subject's selves. */
    bool fields_in_use[RN_ATTRIBUTE_COUNT];
    RnKinds families_in_use;
    guint generation;
} FormLayout;

/* More holds only what the subject does not use. While it is open nothing leaves it, and nothing
 * goes back until the subject is another, so that no field moves under the designer's hands. */
void layout_update(FormLayout *layout, const Subject *subject, bool more_is_open);

/* Then leaves only what fits a query at least so well, all of it in sight. */
void layout_narrow(FormLayout *layout, const char *query, WordFit least);

/* Of all that is shown or folded away. */
WordFit layout_best_fit(const FormLayout *layout, const char *query);

/* Whether an element's form lists its children of a kind. */
bool lists_children(const RondaElement *owner, RnKind kind);
