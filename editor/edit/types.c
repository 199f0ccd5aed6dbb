/* Enemy types to start from, and making a node the spawn of one. */
#include "edit/types.h"

#include "edit/furnish.h"
#include "edit/parts.h"

const ReadyType ready_types[] = {
    {"guard", N_("Guard"),
     KIT("<enemy-type id='guard' colour='teal' turn-speed='360' notice-time='0.6' call-radius='160'"
         "    chase-pace='1.5'/>",
         "", "")},
    {"dog", N_("Dog"),
     KIT("<enemy-type id='dog' colour='brown' icon='paw' speed='90' radius='6' sight-range='100'"
         "    sight-angle='140' aggro-radius='40' chase-pace='1.6' health='40' damage='6'"
         "    cooldown='0.6'/>",
         "", "")},
    {"archer", N_("Archer"),
     KIT("<enemy-type id='archer' colour='green' speed='50' sight-range='240' sight-angle='70'"
         "    keep-away='80' health='60'>"
         "  <carry weapon='archer-bow'/>"
         "</enemy-type>",
         "<weapon id='archer-bow' kind='shot' attack-range='200' cooldown='1.5' wind-up='0.5'"
         "    damage='15'/>",
         "")},
    {"camera", N_("Camera"), NULL, ATTACKER_COUNT},
    {"boss", N_("Boss"),
     KIT("<enemy-type id='boss' colour='pink' speed='44' radius='14' sight-range='200'"
         "    sight-angle='140' aggro-radius='64' health='600' damage='25' attack-range='36'"
         "    wind-up='0.6' cooldown='1.4'>"
         "  <phase id='boss-fury' below='0.5' speed='70' cooldown='0.8'/>"
         "</enemy-type>",
         "", "")},
    {"lunger", N_("Lunger"), NULL, ATTACKER_LUNGER},
    {"shooter", N_("Shooter"), NULL, ATTACKER_SHOOTER},
    {"kamikaze", N_("Kamikaze"), NULL, ATTACKER_KAMIKAZE},
    {0},
};

RondaElement *edit_add_ready_type(RondaDocument *document, const ReadyType *ready) {
    RondaElement *type =
        rn_level_find(ronda_document_get_level(document), RN_KIND_ENEMY_TYPE, ready->id);
    if (type)
        return type;
    if (ready->kit)
        return edit_add_kit(document, ready->kit);
    if (ready->attacker != ATTACKER_COUNT)
        return edit_add_attacker(document, ready->attacker);
    edit_begin_adding(document, rn_kinds[RN_KIND_ENEMY_TYPE].label);
    type = edit_add_camera_type(document);
    return edit_conclude(document, type != NULL) ? type : NULL;
}

bool type_is_fixed(const RondaElement *type) {
    return g_str_equal(rn_string(type, RN_MOVES), "none");
}

void edit_make_spawn(RondaDocument *document, RondaElement *node, const RondaElement *type) {
    if (ronda_document_set_number(document, node, RN_SPAWN, true) && type)
        ronda_document_set_string(document, node, RN_ENEMY, id_of(type));
}
