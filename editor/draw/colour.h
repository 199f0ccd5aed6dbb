/* Colours, as one word each. */
#pragma once

#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Colour;

/* A weight out of 256 of the way from one colour to another, two channels to a multiplication. */
static inline Colour colour_blend(Colour from, Colour to, uint32_t weight) {
    uint32_t even = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight;
    uint32_t odd = (from >> 8 & 0xFF00FF) * (256 - weight) + (to >> 8 & 0xFF00FF) * weight;
    return (even >> 8 & 0xFF00FF) | (odd & 0xFF00FF00);
}

static inline Colour colour_mix(Colour from, Colour to, double share) {
    return colour_blend(from, to, (uint32_t)(share * 256 + 0.5));
}

/* The same colour with a share of its opacity. */
static inline Colour colour_fade(Colour colour, double share) {
    return colour_mix(colour & 0xFFFFFF, colour, share);
}
