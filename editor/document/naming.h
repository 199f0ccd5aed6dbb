/* The readable names of an open level's elements. */
#pragma once

#include "document/document.h"
#include "level/names.h"

/* They last until the next change to the document. */
Names *ronda_document_get_names(RondaDocument *self);
