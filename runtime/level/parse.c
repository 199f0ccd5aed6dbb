/* Turning an attribute's text into a value that its row allows. */
#include "level/parse.h"

#include "base/error.h"
#include "base/haste.h"
#include "base/number.h"

/* A value on its way in, with all that an error needs. */
typedef struct Input {
    RondaLevel *level;
    RnAttribute attribute;
    const RnAttributeRow *row;
    RondaError *error;
} Input;

static bool refuse(const Input *input, RondaErrorCode code, RnText text, const char *more) {
    char quoted[64];
    rn_text_copy(quoted, sizeof quoted, text);
    return rn_fail(input->error, code, input->row->name, quoted, more);
}

static RnText skip(RnText text, size_t length) {
    return (RnText){text.start + length, text.length - length};
}

static bool check_range(const Input *input, RnText text, double number, double least, double most) {
    if (number < least)
        return refuse(input, RONDA_ERROR_TOO_SMALL, text, rn_limit_text(least).text);
    if (number > most)
        return refuse(input, RONDA_ERROR_TOO_LARGE, text, rn_limit_text(most).text);
    return true;
}

static bool parse_number(const Input *input, RnText text, RnValue *value) {
    double number = 0;
    size_t length = rn_number_scan(text, &number);
    if (length + 1 < text.length && text.start[length] == ',')
        return refuse(input, RONDA_ERROR_DECIMAL_COMMA, text, NULL);
    if (!length || length < text.length)
        return refuse(input, RONDA_ERROR_NOT_A_NUMBER, text, NULL);
    if (input->row->type == RN_TYPE_WHOLE && number != floor(number))
        return refuse(input, RONDA_ERROR_NOT_WHOLE, text, NULL);
    *value = rn_number_value(input->attribute, number);
    return check_range(input, text, number, input->row->least, input->row->most);
}

static bool parse_flag(const Input *input, RnText text, RnValue *value) {
    bool on = rn_text_is(text, "true") || rn_text_is(text, "1");
    if (!on && !rn_text_is(text, "false") && !rn_text_is(text, "0"))
        return refuse(input, RONDA_ERROR_NOT_A_CHOICE, text, "true, false");
    *value = rn_number_value(input->attribute, on);
    return true;
}

static bool parse_text(const Input *input, RnText text, RnValue *value) {
    for (size_t i = 0; i < text.length; i++) {
        unsigned char c = (unsigned char)text.start[i];
        bool is_control = c < ' ' && c != '\t' && c != '\n' && c != '\r';
        bool is_no_character = c == 0xEF && text.length - i >= 3 && text.start[i + 1] == '\xBF' &&
                               (text.start[i + 2] == '\xBE' || text.start[i + 2] == '\xBF');
        if (is_control || is_no_character)
            return rn_fail(input->error, RONDA_ERROR_BAD_TEXT, input->row->name);
    }
    return rn_text_value(input->level, input->attribute, text, value) ||
           rn_fail_memory(input->error);
}

static bool parse_id(const Input *input, RnText text, RnValue *value) {
    bool valid = text.length || input->row->type == RN_TYPE_REFERENCE;
    for (size_t i = 0; i < text.length; i++)
        valid = valid && text.start[i] != '#' && !rn_is_space(text.start[i]);
    return valid ? parse_text(input, text, value) : refuse(input, RONDA_ERROR_BAD_ID, text, NULL);
}

static RnText first_word(RnText text) {
    size_t length = 0;
    while (length < text.length && !rn_is_space(text.start[length]))
        length++;
    return (RnText){text.start, length};
}

/* Appends the row's own spelling of a word to a list, or refuses the word. */
static bool add_choice(const Input *input, RnText word, char *list, size_t size) {
    char known[160] = "";
    for (const char *const *choice = input->row->choices; *choice; choice++) {
        if (rn_text_is(word, *choice)) {
            rn_text_expand(list, size, *list ? "{0} {1}" : "{1}", (const char *[3]){list, *choice});
            return true;
        }
        rn_text_expand(known, sizeof known, *known ? "{0}, {1}" : "{1}",
                       (const char *[3]){known, *choice});
    }
    return refuse(input, RONDA_ERROR_NOT_A_CHOICE, word, known);
}

static bool parse_choices(const Input *input, RnText text, RnValue *value) {
    char list[RN_CHOICES_LIMIT * 24] = "";
    if (input->row->type == RN_TYPE_CHOICE)
        return add_choice(input, text, list, sizeof list) &&
               parse_text(input, rn_text(list), value);
    int count = 0;
    for (RnText rest = text; rest.length;
         rest = rn_text_trim(skip(rest, first_word(rest).length))) {
        if (++count > RN_CHOICES_LIMIT)
            return refuse(input, RONDA_ERROR_TOO_LARGE, text, rn_limit_text(RN_CHOICES_LIMIT).text);
        if (!add_choice(input, first_word(rest), list, sizeof list))
            return false;
    }
    return parse_text(input, rn_text(list), value);
}

/* Takes "x,y" and the space after it off the front of the text. */
static bool take_point(const Input *input, RnText *text, RondaVector *point) {
    RnText start = *text;
    size_t x_length = rn_number_scan(start, &point->x);
    RnText rest = rn_text_trim(skip(start, x_length));
    size_t y_length = 0;
    if (x_length && rest.length && *rest.start == ',') {
        rest = rn_text_trim(skip(rest, 1));
        y_length = rn_number_scan(rest, &point->y);
        rest = skip(rest, y_length);
    }
    if (y_length && rest.length > 1 && rest.start[0] == ',' && !rn_is_space(rest.start[1]))
        return refuse(input, RONDA_ERROR_DECIMAL_COMMA, first_word(start), NULL);
    if (!y_length || (rest.length && !rn_is_space(*rest.start)))
        return refuse(input, RONDA_ERROR_BAD_POINTS, first_word(start), NULL);
    *text = rn_text_trim(rest);
    start.length -= rest.length;
    return check_range(input, start, point->x, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT) &&
           check_range(input, start, point->y, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT);
}

static bool parse_points(const Input *input, RnText text, RnValue *value) {
    int32_t commas = 0;
    for (size_t i = 0; i < text.length; i++)
        commas += text.start[i] == ',';
    if (commas > RN_COUNT_LIMIT)
        return rn_fail(input->error, RONDA_ERROR_POINT_LIMIT, rn_limit_text(RN_COUNT_LIMIT).text);
    RondaVector *points = rn_new(&input->level->arena, RondaVector, commas + 1);
    if (!points)
        return rn_fail_memory(input->error);

    int32_t count = 0;
    for (RnText rest = text; rest.length; count++)
        if (!take_point(input, &rest, &points[count]))
            return false;
    if (input->row->type == RN_TYPE_BOX &&
        (count != 2 || points[0].x >= points[1].x || points[0].y >= points[1].y))
        return refuse(input, RONDA_ERROR_BAD_BOX, text, NULL);
    if (count < input->row->least)
        return rn_fail(input->error, RONDA_ERROR_TOO_FEW_POINTS, input->row->name,
                       rn_number_text(input->row->least).text, rn_number_text(count).text);
    *value = (RnValue){.attribute = input->attribute, .count = count, .points = points};
    return true;
}

static RN_RARE bool parse_any(RondaLevel *level, RnAttribute attribute, RnText text, RnValue *value,
                              RondaError *error) {
    const Input input = {level, attribute, &rn_attributes[attribute], error};
    switch (input.row->type) {
    case RN_TYPE_NUMBER:
    case RN_TYPE_WHOLE:
        return parse_number(&input, rn_text_trim(text), value);
    case RN_TYPE_FLAG:
        return parse_flag(&input, rn_text_trim(text), value);
    case RN_TYPE_ID:
    case RN_TYPE_REFERENCE:
        return parse_id(&input, text, value);
    case RN_TYPE_CHOICE:
    case RN_TYPE_CHOICES:
        return parse_choices(&input, rn_text_trim(text), value);
    case RN_TYPE_POINTS:
    case RN_TYPE_BOX:
        return parse_points(&input, rn_text_trim(text), value);
    default:
        return parse_text(&input, text, value);
    }
}

static bool is_plain_id(RnText text) {
    for (size_t i = 0; i < text.length; i++)
        if ((signed char)text.start[i] <= '#')
            return false;
    return text.length;
}

/* Nearly every value in a large level is a plain number or a plain id. */
bool rn_value_parse(RondaLevel *level, RnAttribute attribute, RnText text, RnValue *value,
                    RondaError *error) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    double number;
    if (row->type == RN_TYPE_NUMBER && rn_number_scan_plain(text, &number) &&
        number >= row->least && number <= row->most) {
        *value = rn_number_value(attribute, number);
        return true;
    }
    if ((row->type == RN_TYPE_ID || row->type == RN_TYPE_REFERENCE) && is_plain_id(text))
        return rn_text_value(level, attribute, text, value) || rn_fail_memory(error);
    return parse_any(level, attribute, text, value, error);
}

bool rn_setting_parse(RnAttribute attribute, RnText text, double *number, RondaError *error) {
    const Input input = {NULL, attribute, &rn_attributes[attribute], error};
    if (rn_type_is_number(input.row->type)) {
        RnValue value = {0};
        bool parsed = rn_value_parse(NULL, attribute, text, &value, error);
        *number = value.number;
        return parsed;
    }
    char choice[32] = "";
    if (!add_choice(&input, rn_text_trim(text), choice, sizeof choice))
        return false;
    int index = 0;
    while (strcmp(input.row->choices[index], choice) != 0)
        index++;
    *number = index;
    return true;
}
