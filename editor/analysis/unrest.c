/* Who is hostile to whom, and whether enemies may leave their patrols with no player near. */
#include "analysis/unrest.h"

#include "patrol/waves.h"

static const char *faction_of(const RnInheritance *inheritance) {
    return rn_string(rn_setting_source(inheritance, RN_FACTION), RN_FACTION);
}

static bool are_hostile(const RondaLevel *level, const char *a, const char *b) {
    RN_EACH (alliance, level, RN_KIND_ALLIANCE) {
        const char *one = rn_string(alliance, RN_ALLY);
        const char *other = rn_string(alliance, RN_OTHER_ALLY);
        if ((g_str_equal(one, a) && g_str_equal(other, b)) ||
            (g_str_equal(one, b) && g_str_equal(other, a)))
            return false;
    }
    return !g_str_equal(a, b);
}

bool is_hostile_to_players(const RondaLevel *level, const RnInheritance *inheritance) {
    return are_hostile(level, faction_of(inheritance), "players");
}

/* Adds a faction to those of the level, and returns whether it is hostile to any of them. */
static bool joins_feud(const RondaLevel *level, GPtrArray *factions,
                       const RnInheritance *inheritance) {
    const char *faction = faction_of(inheritance);
    for (guint i = 0; i < factions->len; i++)
        if (are_hostile(level, faction, factions->pdata[i]))
            return true;
    if (!g_ptr_array_find_with_equal_func(factions, faction, g_str_equal, NULL))
        g_ptr_array_add(factions, (char *)faction);
    return false;
}

bool has_unrest(const RnGraph *graph) {
    const RondaLevel *level = graph->level;
    bool has_water = false;
    RN_EACH (area, level, RN_KIND_AREA) {
        if (rn_number(area, RN_HAZARD) > 0)
            return true;
        has_water |= rn_shape_stops(area) & RN_WATER;
    }
    g_autoptr(GPtrArray) factions = g_ptr_array_new();
    for (int32_t i = 0; i < graph->node_count; i++) {
        if (!graph->nodes[i].spawn)
            continue;
        RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[i].element);
        bool needs_air =
            has_water && rn_setting(&inheritance, RN_SWIMS) && rn_setting(&inheritance, RN_AIR);
        if (needs_air || rn_setting_source(&inheritance, RN_TREE) ||
            joins_feud(level, factions, &inheritance))
            return true;
    }
    RN_EACH_SQUAD (squad, level) {
        RnInheritance inheritance = rn_graph_inheritance(graph, squad);
        if (joins_feud(level, factions, &inheritance))
            return true;
    }
    return rn_level_first(level, RN_KIND_STRUCTURE);
}
