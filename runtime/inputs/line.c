/* Parsing one line of an inputs file. The runtime does it so that no binding has to. */
#include "inputs/line.h"

#include "base/number.h"

static bool take(char **cursor, const char *token) {
    while (rn_is_space(**cursor))
        ++*cursor;
    size_t length = strlen(token);
    if (strncmp(*cursor, token, length) != 0)
        return false;
    *cursor += length;
    return true;
}

/* Takes "\u" and four digits. 0 where there are none, and for NUL, which no name can hold. */
static uint32_t take_unit(char **cursor) {
    char *c = *cursor;
    if (c[0] != '\\' || c[1] != 'u' || strspn(c + 2, "0123456789abcdefABCDEF") < 4)
        return 0;
    uint32_t unit = 0;
    for (int i = 2; i < 6; i++)
        unit = unit * 16 + (c[i] <= '9' ? c[i] - '0' : (c[i] | ' ') - 'a' + 10);
    *cursor += 6;
    return unit;
}

/* The character that an escape stands for; 0 for a bad one. */
static uint32_t take_escape(char **cursor) {
    static const char letters[] = "\"\\/bfnrt";
    const char *letter = memchr(letters, (*cursor)[1], sizeof letters - 1);
    if (letter) {
        *cursor += 2;
        return (uint32_t)("\"\\/\b\f\n\r\t"[letter - letters]);
    }
    uint32_t first = take_unit(cursor);
    if (first < 0xD800 || first > 0xDFFF)
        return first;
    uint32_t second = take_unit(cursor);
    bool paired = first < 0xDC00 && second >= 0xDC00 && second <= 0xDFFF;
    return paired ? 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00) : 0;
}

static char *put_utf8(char *out, uint32_t character) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *out++ = (char)(leads[more] | character >> 6 * more);
    while (more--)
        *out++ = (char)(0x80 | (character >> 6 * more & 0x3F));
    return out;
}

/* The rest of a string whose opening quote has been taken; NULL for a bad one. */
static const char *take_string(char **cursor) {
    char *start = *cursor;
    char *out = start;
    while (**cursor != '"') {
        if ((unsigned char)**cursor < ' ')
            return NULL;
        if (**cursor != '\\') {
            *out++ = *(*cursor)++;
            continue;
        }
        uint32_t character = take_escape(cursor);
        if (!character)
            return NULL;
        out = put_utf8(out, character);
    }
    ++*cursor;
    *out = 0;
    return start;
}

static bool take_value(char **cursor, RnMember *member) {
    if (take(cursor, "null"))
        return true;
    if (take(cursor, "\"")) {
        member->type = RN_JSON_STRING;
        member->string = take_string(cursor);
        return member->string;
    }
    member->type = RN_JSON_FLAG;
    member->number = take(cursor, "true");
    if (member->number || take(cursor, "false"))
        return true;
    member->type = RN_JSON_NUMBER;
    size_t length = rn_number_scan((RnText){*cursor, strcspn(*cursor, ",}")}, &member->number);
    *cursor += length;
    return length;
}

RnMember rn_line_member(const RnLine *line, const char *key) {
    for (int i = 0; i < line->count; i++)
        if (rn_same_name(line->members[i].key, key))
            return line->members[i];
    return (RnMember){0};
}

bool rn_line_parse(char **cursor, RnLine *line) {
    line->count = 0;
    if (!take(cursor, "{"))
        return false;
    do {
        RnMember member = {.key = take(cursor, "\"") ? take_string(cursor) : NULL};
        if (!member.key || !take(cursor, ":") || !take_value(cursor, &member) ||
            rn_line_member(line, member.key).key || line->count == RN_LINE_MEMBERS)
            return false;
        line->members[line->count++] = member;
    } while (take(cursor, ","));
    return take(cursor, "}") && take(cursor, "") && !**cursor;
}
