/* The wording of every error, and filling in a RondaError. */
#include "base/error.h"

#include "base/number.h"

static const char *const patterns[] = {
    [RONDA_OK] = "",
    [RONDA_ERROR_OUT_OF_MEMORY] = N_("out of memory"),
    [RONDA_ERROR_BAD_ARGUMENT] = N_("the argument “{0}” is not valid"),
    [RONDA_ERROR_UNREADABLE_FILE] = N_("cannot read the file: {0}"),
    [RONDA_ERROR_EMPTY_FILE] = N_("the file is empty"),
    [RONDA_ERROR_CUT_OFF_FILE] = N_("the file is cut off: it ends before <{0}> is closed"),
    [RONDA_ERROR_MALFORMED_XML] = N_("this is not well-formed XML: {0}"),
    [RONDA_ERROR_DOCTYPE] = N_("a level may not have a DOCTYPE; remove it"),
    [RONDA_ERROR_CONFLICT_MARKER] =
        N_("a merge left the conflict marker “{0}”; keep one side and remove the markers"),
    [RONDA_ERROR_NEWER_VERSION] =
        N_("the level has format version {0}, newer than the {1} that this Ronda reads; "
           "update Ronda"),
    [RONDA_ERROR_UNKNOWN_ELEMENT] = N_("unknown element <{0}>; the nearest known is <{1}>"),
    [RONDA_ERROR_MISPLACED_ELEMENT] = N_("<{0}> cannot stand in <{1}>; it belongs in <{2}>"),
    [RONDA_ERROR_REPEATED_ELEMENT] = N_("there may be only one <{0}>; the first is on line {1}"),
    [RONDA_ERROR_STRAY_TEXT] = N_("stray text “{0}” in <{1}>; values go in attributes"),
    [RONDA_ERROR_UNKNOWN_ATTRIBUTE] =
        N_("unknown attribute “{0}” on <{1}>; the nearest known is “{2}”"),
    [RONDA_ERROR_MISPLACED_ATTRIBUTE] = N_("unknown attribute “{0}”: <{1}> takes none"),
    [RONDA_ERROR_MISSING_ATTRIBUTE] = N_("<{0}> lacks the required attribute “{1}”"),
    [RONDA_ERROR_NOT_A_NUMBER] = N_("{0} must be a finite number, not “{1}”"),
    [RONDA_ERROR_DECIMAL_COMMA] = N_("{0} has a decimal comma in “{1}”; write a point instead"),
    [RONDA_ERROR_NOT_WHOLE] = N_("{0} must be a whole number, not “{1}”"),
    [RONDA_ERROR_TOO_SMALL] = N_("{0} is “{1}”, out of range: the lower limit is {2}"),
    [RONDA_ERROR_TOO_LARGE] = N_("{0} is “{1}”, out of range: the upper limit is {2}"),
    [RONDA_ERROR_NOT_A_CHOICE] = N_("{0} cannot be “{1}”; it takes: {2}"),
    [RONDA_ERROR_BAD_ID] =
        N_("{0} cannot be “{1}”: an id has at least one character, and no white space or “#”"),
    [RONDA_ERROR_BAD_TEXT] = N_("{0} holds a control character, which a level cannot store"),
    [RONDA_ERROR_BAD_POINTS] = N_("{0} must be pairs such as “0,0 10.5,20”; “{1}” is not one"),
    [RONDA_ERROR_TOO_FEW_POINTS] = N_("{0} needs at least {1} points, and has {2}"),
    [RONDA_ERROR_BAD_BOX] =
        N_("{0} must be two corners, least first, such as “0,0 640,480”, not “{1}”"),
    [RONDA_ERROR_FILE_LIMIT] = N_("the file is over the size limit of {0} MiB"),
    [RONDA_ERROR_NESTING_LIMIT] = N_("elements are nested past the limit of {0} levels"),
    [RONDA_ERROR_ELEMENT_LIMIT] = N_("the level is over the limit of {0} <{1}> elements"),
    [RONDA_ERROR_ENEMY_LIMIT] = N_("the level is over the limit of {0} enemies"),
    [RONDA_ERROR_POINT_LIMIT] = N_("the level is over the limit of {0} wall points"),
    [RONDA_ERROR_TIMETABLE_LIMIT] =
        N_("the timetables are over the limit of {0} stops (nodes, once for each speed that "
           "they are walked at); use fewer different speeds on long routes"),
    [RONDA_ERROR_DAMAGED_NAVMESH] = N_("the navmesh is damaged ({0}); export the level again"),
    [RONDA_ERROR_WORLD_LIMIT] = N_("the world is over its limit of {0} for “{1}”"),
    [RONDA_ERROR_UNKNOWN_NAME] = N_("{0} is “{1}”, and nothing in this world has that name"),
    [RONDA_ERROR_NAME_TAKEN] = N_("a player cannot be called “{0}”, which is an enemy's id"),
    [RONDA_ERROR_NOT_EXPORTED] = N_("the level includes other files; export it, and load that"),
    [RONDA_ERROR_NOT_UTF8] = N_("this is not UTF-8 text; save the file as UTF-8"),
    [RONDA_ERROR_MALFORMED_LINE] = N_("each line must be one whole JSON object, such as {0}"),
    [RONDA_ERROR_NO_INPUT_TYPE] = N_("an input needs the key “do”, such as \"do\": \"move\""),
    [RONDA_ERROR_UNKNOWN_INPUT] = N_("unknown input “{0}”; the nearest known is “{1}”"),
    [RONDA_ERROR_UNKNOWN_KEY] = N_("unknown key “{0}”; the nearest known is “{1}”"),
    [RONDA_ERROR_MISSING_KEY] = N_("“{0}” needs the key “{1}”"),
    [RONDA_ERROR_KEY_TAKES_NAME] = N_("“{0}” must be a name in quotes"),
    [RONDA_ERROR_KEY_TAKES_NUMBER] = N_("“{0}” must be a number, with no quotes"),
    [RONDA_ERROR_KEY_TAKES_FLAG] = N_("“{0}” must be true or false"),
    [RONDA_ERROR_BAD_TICK] = N_("“tick” must be a whole number, from 0"),
    [RONDA_ERROR_TICK_ORDER] = N_("tick {0} comes after a later one; put them in order"),
    [RONDA_ERROR_NOT_A_SNAPSHOT] = N_("this is not a snapshot"),
    [RONDA_ERROR_CUT_OFF_SNAPSHOT] = N_("the snapshot is cut off"),
    [RONDA_ERROR_DAMAGED_SNAPSHOT] = N_("the snapshot is damaged"),
    [RONDA_ERROR_FOREIGN_SNAPSHOT] = N_("the snapshot is of another level"),
    [RONDA_ERROR_NEWER_SNAPSHOT] =
        N_("the snapshot has format version {0}, newer than the {1} that this Ronda reads; "
           "update Ronda"),
    [RONDA_ERROR_DAMAGED_PACKET] = N_("the packet is damaged or cut off"),
    [RONDA_ERROR_MISSING_PACKET] =
        N_("the packet begins at tick {0}, but a welcome or a packet before it has not come"),
    [RONDA_ERROR_PACKET_VERSION] = N_("the packet has version {0}, and this Ronda reads {1}"),
    [RONDA_ERROR_FIXED_SETTING] = N_("“{0}” cannot change during play"),
    [RONDA_ERROR_NOT_AN_ENEMY] =
        N_("“{0}” is not an enemy, and “{1}” is only for enemies; “damage” and “heal” change "
           "anyone's health"),
    [RONDA_ERROR_NOT_A_PLAYER] = N_("“{0}” is not a player, and only players can leave"),
    [RONDA_ERROR_NO_NAME] = N_("“{0}” needs a name that is not empty"),
    [RONDA_ERROR_JSON_COMMENT] = N_("JSON cannot have comments; remove this one"),
    [RONDA_ERROR_ID_TAKEN] = N_(
        "a new enemy cannot be called “{0}”, which someone in the world is; remove that one first"),
    [RONDA_ERROR_LONG_ID] = N_("a new enemy's id may have at most {0} bytes"),
    [RONDA_ERROR_BAKED_WALL] =
        N_("the wall “{0}” is baked into the navmeshes of a level with models, and cannot be "
           "taken away or put back; make it a locked door, and open that"),
};

const char *rn_error_pattern(RondaErrorCode code) {
    return (size_t)code < sizeof patterns / sizeof *patterns ? patterns[code] : NULL;
}

void rn_error_set(RondaError *error, RondaErrorCode code, const char *const details[3]) {
    if (!error)
        return;
    error->code = code;
    error->line = 0;
    const char *kept[3];
    for (int i = 0; i < 3; i++) {
        kept[i] = error->details[i];
        rn_text_copy(error->details[i], sizeof *error->details,
                     rn_text(details[i] ? details[i] : ""));
    }
    rn_text_expand(error->message, sizeof error->message, patterns[code], kept);
}

void rn_error_locate(RondaError *error, const char *file, int line) {
    if (!error)
        return;
    char name[sizeof error->message / 2];
    RnNumberText number = rn_number_text(line);
    rn_text_copy(name, sizeof name, rn_text(file));
    error->line = line;
    rn_text_expand(error->message, sizeof error->message, line ? "{0}:{1}: {2}" : "{0}: {2}",
                   (const char *[]){name, number.text, error->message});
}
