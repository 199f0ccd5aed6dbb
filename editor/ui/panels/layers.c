/* Which layers a level has: those that it lists, and those that it merely uses. */
#include "ui/panels/layers.h"

#include "base/i18n.h"
#include "level/elements.h"
#include "ui/panels/chooser.h"

bool element_shows_layers(const RondaElement *element) {
    return element->kind == RN_KIND_LAYER || rn_value(element, RN_LAYER);
}

bool level_has_layers(const RondaLevel *level) {
    if (rn_level_first(level, RN_KIND_LAYER))
        return true;
    EACH_ELEMENT (e, level)
        if (element_shows_layers(e))
            return true;
    return false;
}

static void offer_once(GMenu *options, GHashTable *offered, const char *layer) {
    if (layer && g_hash_table_add(offered, (gpointer)layer))
        chooser_offer(options, layer, layer);
}

void offer_layers(GMenu *options, const RondaLevel *level) {
    g_autoptr(GHashTable) offered = g_hash_table_new(g_str_hash, g_str_equal);
    chooser_offer(options, "", _("Base Layer"));
    RN_EACH (layer, level, RN_KIND_LAYER)
        offer_once(options, offered, rn_string(layer, RN_ID));
    EACH_ELEMENT (e, level)
        offer_once(options, offered, rn_string(e, RN_LAYER));
}
