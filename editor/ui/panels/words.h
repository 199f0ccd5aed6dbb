/* The designer's words for what a file spells in its own. All are translated. */
#pragma once

#include "level/leaves.h"

/* For one of an attribute's choices, such as "hold". NULL if it has no words. */
const char *choice_label(RnAttribute attribute, const char *choice);

/* For a group of fields after the main one. */
const char *group_title(RnGroup group);

const char *leaf_label(RnLeaf leaf);

/* A few words that tell an element from others of its kind, or none. Free it. */
char *element_note(const RondaElement *element);

/* A part of a tree on one line, such as "Not: Health Below 0.5". Free it. */
char *part_title(const RondaElement *part);
const char *part_description(const RondaElement *part);
