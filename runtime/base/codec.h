/* Portable bytes, written and read by one and the same list of calls.
 *
 * Everything lies in records. A record is a 64-bit mask with a bit for each of its fields, followed
 * by those fields that differ from their usual value. So what is at rest takes no room, and a field
 * added at the END of a record reads as usual from bytes that were written without it.
 *
 * Loading stores only values within their stated range. After one that is not, the codec has
 * failed, and every later field reads as usual. */
#pragma once

#include "base/text.h"

typedef struct RnRecord {
    uint64_t mask;
    uint64_t bit; /* Of the next field. */
    size_t start;
} RnRecord;

/* To save, set `out` and `size`: `at` counts on past the room. To load, set `in` and `size`. */
typedef struct RnCodec {
    const uint8_t *in;
    uint8_t *out;
    size_t size;
    size_t at;
    RnRecord record;
    bool failed;
} RnCodec;

/* Fields. These take the variable itself, which is written only when loading. */
#define rn_code_whole(codec, variable, usual, least, most)                                         \
    ((codec)->in ? (void)((variable) = rn_load_whole(codec, usual, least, most))                   \
                 : rn_save_whole(codec, variable, usual))
#define rn_code_count(codec, variable, most) rn_code_whole(codec, variable, 0, 0, most)
#define rn_code_index(codec, variable, count) rn_code_whole(codec, variable, -1, -1, (count)-1)
/* As an index, for a field that is stored counting from 1, with 0 for none. */
#define rn_code_ordinal(codec, variable, count)                                                    \
    ((codec)->in ? (void)((variable) = rn_load_whole(codec, 0, 0, count) - 1)                      \
                 : rn_save_whole(codec, (variable) + 1, 0))
#define rn_code_flag(codec, variable, usual)                                                       \
    ((codec)->in ? (void)((variable) = rn_load_field(codec) != (usual))                            \
                 : (void)rn_save_field(codec, (variable) != (usual)))
#define rn_code_bits(codec, variable)                                                              \
    ((codec)->in ? (void)((variable) = rn_load_field(codec) ? rn_load_word(codec) : 0)             \
                 : (void)(rn_save_field(codec, variable) && rn_save_word(codec, variable)))
#define rn_code_number(codec, variable, usual, least, most)                                        \
    ((codec)->in ? (void)((variable) = rn_load_number(codec, usual, least, most))                  \
                 : rn_save_number(codec, variable, usual))

/* Usually "". Loaded text lies in the bytes themselves. */
void rn_code_text(RnCodec *codec, const char **text);

/* Fails a load whose fields do not agree with one another. Returns whether all is still well. */
static inline bool rn_code_require(RnCodec *codec, bool condition) {
    if (codec->in && !condition) {
        codec->failed = true;
        codec->record.mask = 0;
    }
    return !codec->failed;
}

/* A span is bytes after their count, so that a reader can pass over them. Saving puts them between
 * the first two calls. Loading takes them as a codec of their own. */
size_t rn_span_open(RnCodec *codec);
void rn_span_close(RnCodec *codec, size_t start);
RnCodec rn_span_take(RnCodec *codec);

/* A digest that tells altered bytes from sound ones, at the speed of memory. */
uint64_t rn_checksum(const uint8_t *bytes, size_t size);

/* The rest is what those are made of. */

static inline uint64_t rn_word_at(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

static inline void rn_put_word(uint8_t *bytes, uint64_t w) {
    const uint8_t low_first[] = {w, w >> 8, w >> 16, w >> 24, w >> 32, w >> 40, w >> 48, w >> 56};
    memcpy(bytes, low_first, sizeof low_first);
}

static inline bool rn_save_word(RnCodec *codec, uint64_t word) {
    size_t at = codec->at;
    codec->at = at + sizeof word;
    if (codec->at <= codec->size)
        rn_put_word(codec->out + at, word);
    return true;
}

static inline uint64_t rn_load_word(RnCodec *codec) {
    if (!rn_code_require(codec, codec->size - codec->at >= sizeof(uint64_t)))
        return 0;
    codec->at += sizeof(uint64_t);
    return rn_word_at(codec->in + codec->at - sizeof(uint64_t));
}

/* Both move on to the record's next field, and say whether it has a value in the bytes. */
static inline bool rn_save_field(RnCodec *codec, bool unusual) {
    if (unusual)
        codec->record.mask |= codec->record.bit;
    codec->record.bit <<= 1;
    return unusual;
}

static inline bool rn_load_field(RnCodec *codec) {
    bool unusual = codec->record.mask & 1;
    codec->record.mask >>= 1;
    return unusual;
}

/* Seven bits to a byte, the low ones first, with the sign folded into the lowest. */
static inline void rn_save_varint(RnCodec *codec, int64_t value) {
    uint64_t rest = value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
    size_t at = codec->at;
    do {
        if (at < codec->size)
            codec->out[at] = (rest & 0x7F) | (rest > 0x7F ? 0x80 : 0);
        at++;
    } while (rest >>= 7);
    codec->at = at;
}

static inline int64_t rn_load_varint(RnCodec *codec) {
    uint64_t folded = 0;
    for (int shift = 0; shift < 64 && codec->at < codec->size; shift += 7) {
        uint8_t byte = codec->in[codec->at++];
        folded |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return folded & 1 ? ~(int64_t)(folded >> 1) : (int64_t)(folded >> 1);
    }
    rn_code_require(codec, false);
    return 0;
}

void rn_save_bytes(RnCodec *codec, const void *bytes, size_t size);
const char *rn_load_string(RnCodec *codec);

static inline uint64_t rn_bits_of(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static inline double rn_number_of(uint64_t bits) {
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static inline void rn_save_whole(RnCodec *codec, int64_t value, int64_t usual) {
    if (rn_save_field(codec, value != usual))
        rn_save_varint(codec, value);
}

static inline int64_t rn_load_whole(RnCodec *codec, int64_t usual, int64_t least, int64_t most) {
    if (!rn_load_field(codec))
        return usual;
    int64_t value = rn_load_varint(codec);
    return rn_code_require(codec, value >= least && value <= most) ? value : usual;
}

static inline void rn_save_number(RnCodec *codec, double value, double usual) {
    if (rn_save_field(codec, rn_bits_of(value) != rn_bits_of(usual)))
        rn_save_word(codec, rn_bits_of(value));
}

static inline double rn_load_number(RnCodec *codec, double usual, double least, double most) {
    if (!rn_load_field(codec))
        return usual;
    double value = rn_number_of(rn_load_word(codec));
    return rn_code_require(codec, value >= least && value <= most) ? value : usual;
}

/* Records. Each opening returns the record around it, to hand to the closing.
 * An item is always there, as the things in a list are. */
static inline RnRecord rn_item_open(RnCodec *codec) {
    RnRecord outer = codec->record;
    codec->record = (RnRecord){.bit = 1, .start = codec->at};
    if (codec->in)
        codec->record.mask = rn_load_word(codec);
    else
        codec->at += sizeof(uint64_t);
    return outer;
}

static inline void rn_item_close(RnCodec *codec, RnRecord outer) {
    RnRecord record = codec->record;
    codec->record = outer;
    if (codec->in)
        rn_code_require(codec, !record.mask && !codec->failed);
    else if (record.start + sizeof record.mask <= codec->size)
        rn_put_word(codec->out + record.start, record.mask);
}

/* A part is one field of the record around it, and takes no room while all of it is as usual. */
static inline RnRecord rn_part_open(RnCodec *codec) {
    if (!codec->in || rn_load_field(codec))
        return rn_item_open(codec);
    RnRecord outer = codec->record;
    codec->record = (RnRecord){0};
    return outer;
}

static inline void rn_part_close(RnCodec *codec, RnRecord outer) {
    bool empty =
        !codec->in && !codec->record.mask && codec->at == codec->record.start + sizeof(uint64_t);
    if (empty) {
        codec->at = codec->record.start;
        codec->record = outer;
    } else {
        rn_item_close(codec, outer);
    }
    if (!codec->in)
        rn_save_field(codec, !empty);
}
