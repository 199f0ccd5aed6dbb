/* Portable bytes: text and spans of any length, and the checksum. */
#include "base/codec.h"

#include "base/hash.h"

void rn_save_bytes(RnCodec *codec, const void *bytes, size_t size) {
    if (codec->at + size <= codec->size)
        memcpy(codec->out + codec->at, bytes, size);
    codec->at += size;
}

const char *rn_load_string(RnCodec *codec) {
    const uint8_t *start = codec->in + codec->at;
    const uint8_t *end = memchr(start, 0, codec->size - codec->at);
    if (!rn_code_require(codec, end))
        return "";
    codec->at += (size_t)(end - start) + 1;
    return (const char *)start;
}

void rn_code_text(RnCodec *codec, const char **text) {
    if (codec->in)
        *text = rn_load_field(codec) ? rn_load_string(codec) : "";
    else if (rn_save_field(codec, **text))
        rn_save_bytes(codec, *text, strlen(*text) + 1);
}

size_t rn_span_open(RnCodec *codec) {
    codec->at += sizeof(uint64_t);
    return codec->at;
}

void rn_span_close(RnCodec *codec, size_t start) {
    if (start <= codec->size)
        rn_put_word(codec->out + start - sizeof(uint64_t), codec->at - start);
}

RnCodec rn_span_take(RnCodec *codec) {
    uint64_t size = rn_load_word(codec);
    size = rn_code_require(codec, size <= codec->size - codec->at) ? size : 0;
    codec->at += size;
    return (RnCodec){.in = codec->in + codec->at - size, .size = size, .failed = codec->failed};
}

/* Every step can be undone, so a change to any one word always shows. */
static uint64_t fold(uint64_t lane, const uint8_t *word) {
    lane = (lane ^ rn_word_at(word)) * UINT64_C(0x9E3779B97F4A7C15);
    return lane << 29 | lane >> 35;
}

uint64_t rn_checksum(const uint8_t *bytes, size_t size) {
    uint64_t a = 1;
    uint64_t b = 2;
    uint64_t c = 3;
    uint64_t d = 4;
    size_t at = 0;
    for (; at + 32 <= size; at += 32) {
        a = fold(a, bytes + at);
        b = fold(b, bytes + at + 8);
        c = fold(c, bytes + at + 16);
        d = fold(d, bytes + at + 24);
    }
    uint64_t sum = rn_hash_word(rn_hash_word(rn_hash_word(rn_hash_word(size, a), b), c), d);
    for (; at < size; at++)
        sum = rn_hash_word(sum, bytes[at]);
    return sum;
}
