/* Where the programs find the data that comes with them. */
#pragma once

#include <glib.h>

typedef enum DataFolder {
    DATA_CATALOGUES,
    DATA_EXAMPLES,
    DATA_MANUAL,
    DATA_WEB,
} DataFolder;

/* Free with g_free. */
char *data_folder(DataFolder folder);

/* Where the schema of the settings was built, or NULL if it is installed. */
const char *built_schemas_folder(void);
