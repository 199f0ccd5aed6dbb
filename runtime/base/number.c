/* Numbers as text, the same in every locale.
 *
 * The locale changes only the decimal point of strtod, so it is never given one. Most numbers in a
 * level do not need it: a whole number below 10^15 and a power of ten up to 10^22 are both exact,
 * and so their quotient is correctly rounded. printf is not used, since it would be a thirtieth of
 * what a web game downloads. */
#include "base/number.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    EXACT_DIGITS = 15,
    DECIDING_DIGITS = 770, /* No digit past these changes a double, but by not being zero. */
    EXPONENT_CAP = 1000000000,
};

static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* The whole number that the digits spell, times ten to the exponent. */
typedef struct Decimal {
    char digits[DECIDING_DIGITS + 32];
    int count;
    int64_t exponent;
} Decimal;

/* Every digit of a double, the last first, times ten to the exponent. */
typedef struct Expansion {
    uint8_t digits[810];
    int count;
    int exponent;
} Expansion;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Returns how many it wrote. */
static int write_digits(char *digits, int64_t whole) {
    int count = 1;
    for (int64_t rest = whole; rest >= 10; rest /= 10)
        count++;
    for (int i = count - 1; i >= 0; i--, whole /= 10)
        digits[i] = (char)('0' + whole % 10);
    return count;
}

/* Such as "e-12", with a NUL. Returns where that is. */
static char *write_exponent(char *c, int64_t exponent) {
    *c++ = 'e';
    if (exponent < 0)
        *c++ = '-';
    c += write_digits(c, llabs(exponent));
    *c = 0;
    return c;
}

static double decimal_value(Decimal *decimal) {
    if (decimal->count <= EXACT_DIGITS && llabs(decimal->exponent) < RN_COUNT(powers)) {
        int64_t whole = 0;
        for (int i = 0; i < decimal->count; i++)
            whole = whole * 10 + (decimal->digits[i] - '0');
        return decimal->exponent < 0 ? (double)whole / powers[-decimal->exponent]
                                     : (double)whole * powers[decimal->exponent];
    }
    write_exponent(decimal->digits + decimal->count, decimal->exponent);
    return strtod(decimal->digits, NULL);
}

static const char *scan_digits(const char *c, const char *end, bool fraction, Decimal *decimal) {
    for (; c < end && is_digit(*c); c++) {
        decimal->exponent -= fraction;
        if (decimal->count == DECIDING_DIGITS) {
            decimal->exponent++;
            if (*c != '0')
                decimal->digits[DECIDING_DIGITS - 1] = '1';
        } else if (decimal->count || *c != '0') {
            decimal->digits[decimal->count++] = *c;
        }
    }
    return c;
}

static const char *scan_exponent(const char *start, const char *end, Decimal *decimal) {
    if (end - start < 2 || (*start != 'e' && *start != 'E'))
        return start;
    const char *c = start + 1 + (start[1] == '+' || start[1] == '-');
    if (c == end || !is_digit(*c))
        return start;
    int64_t exponent = 0;
    for (; c < end && is_digit(*c); c++)
        exponent = exponent < EXPONENT_CAP ? exponent * 10 + (*c - '0') : exponent;
    decimal->exponent += start[1] == '-' ? -exponent : exponent;
    return c;
}

size_t rn_number_scan(RnText text, double *number) {
    if (!text.length || rn_number_scan_plain(text, number))
        return text.length;
    const char *end = text.start + text.length;
    const char *first = text.start + (*text.start == '+' || *text.start == '-');
    Decimal decimal;
    decimal.count = 0;
    decimal.exponent = 0;
    const char *c = scan_digits(first, end, false, &decimal);
    bool has_point = c < end && *c == '.';
    if (has_point)
        c = scan_digits(c + 1, end, true, &decimal);
    if (c - first == has_point)
        return 0;
    c = scan_exponent(c, end, &decimal);
    double size = decimal_value(&decimal);
    *number = *text.start == '-' ? 0 - size : size; /* Unlike -size, this gives no minus zero. */
    return (size_t)(c - text.start);
}

static bool find_short_decimal(double size, Decimal *decimal) {
    for (int places = 0; places < RN_COUNT(powers); places++) {
        double scaled = size * powers[places];
        if (scaled >= powers[EXACT_DIGITS])
            break;
        int64_t whole = (int64_t)(scaled + 0.5);
        if ((double)whole / powers[places] != size)
            continue;
        decimal->exponent = -places;
        decimal->count = write_digits(decimal->digits, whole);
        return true;
    }
    return false;
}

static void multiply(Expansion *expansion, uint64_t factor, uint64_t carry) {
    int i = 0;
    for (; i < expansion->count || carry; i++, carry /= 10) {
        carry += i < expansion->count ? expansion->digits[i] * factor : 0;
        expansion->digits[i] = carry % 10;
    }
    expansion->count = i;
}

/* A double is a whole number times a power of two, and to halve is to take five tenths. */
static void expand(double size, Expansion *expansion) {
    int power;
    expansion->count = 0;
    multiply(expansion, 1, (uint64_t)(frexp(size, &power) * 0x1p53));
    power -= 53;
    expansion->exponent = power < 0 ? power : 0;
    for (int left = abs(power); left;) {
        uint64_t factor = 1;
        for (; left && factor < UINT64_MAX / 64; left--)
            factor *= power < 0 ? 5 : 2;
        multiply(expansion, factor, 0);
    }
}

/* To so many digits, with halves going to the even one. */
static void round_expansion(const Expansion *expansion, int count, Decimal *decimal) {
    int dropped = expansion->count > count ? expansion->count - count : 0;
    int64_t whole = 0;
    for (int i = expansion->count - 1; i >= dropped; i--)
        whole = whole * 10 + expansion->digits[i];
    bool goes_up = dropped && whole % 2;
    for (int i = 0; i < dropped; i++) {
        int half = i == dropped - 1 ? 5 : 0;
        goes_up = expansion->digits[i] == half ? goes_up : expansion->digits[i] > half;
    }
    decimal->count = write_digits(decimal->digits, whole + goes_up);
    decimal->exponent = expansion->exponent + dropped;
}

static void find_long_decimal(double size, Decimal *decimal) {
    Expansion expansion;
    expand(size, &expansion);
    for (int count = EXACT_DIGITS; count <= 17; count++) {
        round_expansion(&expansion, count, decimal);
        if (decimal_value(decimal) == size)
            break;
    }
    while (decimal->count > 1 && decimal->digits[decimal->count - 1] == '0') {
        decimal->count--;
        decimal->exponent++;
    }
}

RnNumberText rn_number_text(double number) {
    Decimal decimal;
    if (!find_short_decimal(fabs(number), &decimal))
        find_long_decimal(fabs(number), &decimal);

    RnNumberText result = {0};
    char *c = result.text;
    if (number < 0)
        *c++ = '-';
    int point = decimal.count + (int)decimal.exponent;
    bool plain = point > -9 && point <= 21;
    int before = plain ? point : 1;
    for (int i = before > 0 ? 0 : before - 1; i < decimal.count || i < before; i++) {
        if (i == before)
            *c++ = '.';
        *c++ = i >= 0 && i < decimal.count ? decimal.digits[i] : '0';
    }
    if (!plain)
        c = write_exponent(c, (point - 1) % 1000);
    result.length = (int)(c - result.text);
    return result;
}

RnNumberText rn_limit_text(double number) {
    RnNumberText plain = rn_number_text(number);
    if (number != floor(number) || fabs(number) >= powers[EXACT_DIGITS])
        return plain;
    RnNumberText result = {0};
    for (int i = 0; i < plain.length; i++) {
        if (i && is_digit(plain.text[i - 1]) && (plain.length - i) % 3 == 0)
            result.text[result.length++] = ',';
        result.text[result.length++] = plain.text[i];
    }
    return result;
}
