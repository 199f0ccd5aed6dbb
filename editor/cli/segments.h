/* Reading the two ends of a segment from each line of standard input, as route and look do. */
#pragma once

#include "cli/command.h"
#include "geometry/point.h"

typedef struct Ends {
    RondaPoint from;
    RondaPoint to;
    bool in_space; /* The line had six numbers. With four, both heights are 0. */
} Ends;

/* Prints the answer to one line. */
typedef Status (*AnswerEnds)(void *context, Ends ends);

/* Answers each line before it reads the next, and returns the worst status. At a line that it
 * cannot read, it says why and stops. */
Status segments_answer(AnswerEnds answer, void *context);
