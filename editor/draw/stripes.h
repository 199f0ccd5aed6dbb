/* Sharing one painter's work among the processor's cores. */
#pragma once

#include "draw/pen.h"

typedef void (*StripePainter)(const void *data, Pen *pen);

/* Paints all of a pen's area, and returns when that is done. A large part of an image is painted in
 * stripes, on several threads at once. So the painter may only read its data, and sets no text. */
void paint_in_stripes(Pen *pen, StripePainter paint, const void *data);
