/* The ready-made attackers, each as a level of its own to copy from. */
#include "edit/attackers.h"

#include "edit/parts.h"

/* Gives up on a lost player at once, and so needs no search. */
#define CHARGE                                                                                     \
    "<tree id='charge'>"                                                                           \
    "  <action name='attack'/><action name='chase'/><action name='patrol'/>"                       \
    "</tree>"

static const char *const kits[ATTACKER_COUNT] = {
    [ATTACKER_LUNGER] =
        KIT("<enemy-type id='lunger' speed='52' sight-range='90' sight-angle='140'"
            "    aggro-radius='28' chase-pace='1.3' memory='0.5' search='' grudges='false'"
            "    health='40' tree='charge'>"
            "  <carry weapon='lunger-bite'/><carry weapon='lunger-leap'/>"
            "</enemy-type>",
            "<weapon id='lunger-bite' against='fighters' attack-range='22' cooldown='0.8'"
            "    damage='8'/>"
            "<weapon id='lunger-leap' kind='lunge' against='structures' attack-range='64'"
            "    damage='40' shot-speed='260' spends='true'/>",
            CHARGE),
    [ATTACKER_SHOOTER] =
        KIT("<enemy-type id='shooter' speed='64' moves='fly' altitude='40' sight-range='200'"
            "    sight-angle='160' siege-range='160' memory='0' search='go look' search-time='3'"
            "    grudges='false' health='60' tree='strafe'>"
            "  <carry weapon='shooter-guns'/>"
            "</enemy-type>",
            "<weapon id='shooter-guns' kind='shot' attack-range='150' cooldown='2' damage='2'"
            "    burst='5' burst-gap='0.12' muzzle-gap='12'/>",
            "<tree id='strafe'>"
            "  <sequence><condition name='in-reach'/><action name='orbit' value='90'/></sequence>"
            "  <action name='chase'/><action name='search'/><action name='patrol'/>"
            "</tree>"),
    [ATTACKER_KAMIKAZE] =
        KIT("<enemy-type id='kamikaze' speed='84' radius='6' moves='fly' altitude='24'"
            "    sight-range='140' sight-angle='160' siege-range='160' chase-pace='1.8'"
            "    memory='0.5' search='' grudges='false' health='15' tree='charge'>"
            "  <carry weapon='kamikaze-bomb'/>"
            "</enemy-type>",
            "<weapon id='kamikaze-bomb' kind='blast' attack-range='14' damage='60'"
            "    blast-radius='36' spends='true'/>",
            CHARGE),
};

RondaElement *edit_add_kit(RondaDocument *document, const char *text) {
    static const RnKind kinds[] = {RN_KIND_ENEMY_TYPE, RN_KIND_WEAPON, RN_KIND_TREE};
    g_autoptr(RondaLevel) kit = level_parse(text, strlen(text), NULL, NULL);
    RondaLevel *level = ronda_document_get_level(document);
    level_rescale_for(kit, level);
    edit_begin_adding(document, rn_kinds[RN_KIND_ENEMY_TYPE].label);
    gboolean done = TRUE;
    for (int i = 0; i < RN_COUNT(kinds); i++)
        RN_EACH (part, kit, kinds[i])
            if (done && !rn_level_find(level, kinds[i], id_of(part)))
                done = ronda_document_insert(document, rn_element_copy(level, part), NULL, NULL);
    const char *type = id_of(rn_level_first(kit, RN_KIND_ENEMY_TYPE));
    return edit_conclude(document, done) ? rn_level_find(level, RN_KIND_ENEMY_TYPE, type) : NULL;
}

RondaElement *edit_add_attacker(RondaDocument *document, Attacker attacker) {
    return edit_add_kit(document, kits[attacker]);
}
