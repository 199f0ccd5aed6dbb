/* A map in no format's terms: layers of tiles, pictures and objects, placed in the level's units.
 * Each reader fills one in, and every later step works from it alone. */
#pragma once

#include "base/array.h"
#include "import/import.h"
#include "model/quake/map.h"

#include <cairo.h>

enum {
    MAP_CELL_LIMIT = 64 << 20, /* In all tile layers, empty cells included. */
    MAP_NESTING_LIMIT = 128,
    MAP_PROPERTY_LIMIT = 1000, /* On one thing. */
};

#define MAP_EACH(Type, item, array)                                                                \
    for (Type *item = (array).items; item && item < (array).items + (array).count; item++)

/* A list, in which a name hides the same name further on: inherited properties are its tail. */
typedef struct MapProperty {
    const char *name;
    const char *value;
    bool is_link; /* The value is an object's key, or several with spaces between. */
    const struct MapProperty *next;
} MapProperty;

/* What the map's author said about a layer, a tile or an object. Only `tags` may be NULL. */
typedef struct MapLabel {
    const char *name;
    const char *class;
    const MapProperty *properties;
    const char
        *tags; /* With spaces between: LDtk's own, or the names of a template and a picture. */
} MapLabel;

typedef struct MapShape {
    const RondaVector *points;
    int32_t count;
    bool closed;
} MapShape;

/* An image file that is known to be there. */
typedef struct MapImage {
    const char *path;
    int width;
    int height;
    int32_t clear_colour; /* The 0xRRGGBB that stands for transparent, or RN_NONE. */
} MapImage;

typedef struct MapTile {
    MapLabel label; /* Its name is its number: "2" for an IntGrid value, and "#2" in a tileset. */
    const MapImage *image;  /* Or NULL. */
    cairo_rectangle_t part; /* Of the image. */
    uint32_t colour;        /* 0xAARRGGBB, for a tile without an image. */
    RondaVector offset;
    RondaVector anchor;     /* The point that an object's position names, from 0,0 to 1,1. */
    bool fits_cell;         /* It is scaled to the grid. */
    bool keeps_aspect;      /* Scaled, it is centred and not stretched. */
    const char *art_name;   /* Of its picture or its tileset, or NULL. */
    const char *art_set;    /* The names of its tileset and of its own picture's folder, or NULL. */
    const MapShape *shapes; /* Of collision, in the tile's pixels. */
    int32_t shape_count;
    const struct MapTile
        *shown_as; /* For one without art, the tile that is drawn there; or NULL. */
} MapTile;

enum {
    MAP_TURN_120 = 1 << 0,
    MAP_FLIP_DIAGONAL = 1 << 1, /* On hexagons, a turn of 60 degrees. */
    MAP_FLIP_Y = 1 << 2,
    MAP_FLIP_X = 1 << 3,
};

typedef struct MapCell {
    int32_t column;
    int32_t row;
    uint32_t tile : 24; /* Its index in the map. */
    uint32_t flips : 4;
    uint32_t role : 4;
} MapCell;

typedef enum MapOrientation {
    MAP_ORTHOGONAL,
    MAP_ISOMETRIC,
    MAP_STAGGERED,
    MAP_HEXAGONAL,
} MapOrientation;

typedef struct MapGrid {
    MapOrientation orientation;
    RondaVector origin;
    RondaVector cell; /* Its width and height. */
    double side;      /* A hexagon's sides along the staggered axis. */
    bool staggers_columns;
    bool staggers_even;
} MapGrid;

/* A tile or a whole image, drawn anywhere. */
typedef struct MapStamp {
    const MapTile *tile;
    cairo_matrix_t matrix; /* From the tile's pixels. */
    double opacity;
    double depth; /* The y that sorts it among others, where they are sorted. */
    bool repeats_x;
    bool repeats_y;
} MapStamp;

typedef struct MapLayer {
    MapLabel label;
    const struct MapLayer *group; /* Or NULL. */
    const char *floor;            /* The level's layer that this is on; empty for the base. */
    const char *scope;            /* The map of a world that it is in; names hold only there. */
    MapGrid grid;
    double opacity;            /* 0 for a hidden layer. */
    uint32_t tint;             /* 0xRRGGBB that multiplies its images. */
    RN_ARRAY(MapCell) cells;   /* None empty, in the order of drawing. */
    RN_ARRAY(MapStamp) stamps; /* Drawn over the cells. */
    bool is_logical;           /* Its cells are for the game's rules, as an IntGrid's are. */
} MapLayer;

typedef enum MapForm {
    MAP_MARKER, /* A point, a rectangle, an ellipse or a tile: it stands somewhere. */
    MAP_PATH,   /* A polyline or a polygon: it leads somewhere. */
    MAP_TEXT,
} MapForm;

typedef struct MapObject {
    MapLabel label;
    const char *key; /* What links call it by; empty if it has none. */
    const MapLayer *layer;
    MapForm form;
    MapShape shape;       /* Its outline. A point has none. */
    RondaVector position; /* Its middle, or a path's first point. */
    double half_height;   /* Of its body, where its shape is not that. */
    double z;
    double height; /* Above its z; 0 where the format has none. */
    double rotation;
    const MapStamp *stamp;   /* If it is a tile. */
    const char *art_set;     /* As a tile's. */
    const MapTile *tile;     /* If it is a cell that was painted to stand for something. */
    const char *route_field; /* The field that its path is, for an entity that carries its own. */
    bool is_patrol;          /* The format itself says that this field is an enemy's route. */
    bool leads_in;           /* Its path's first point is only where it starts. */
    bool turns_early;        /* It turns at a wall or a ledge that comes before its path ends. */
    const struct MapObject **stops; /* The waypoint at each point of its path; or NULL for all. */
    bool is_scenery;                /* It is brushes of the model, or a part of another. */
    bool is_hinged;                 /* It is a door that may point any way from its first point. */
    bool is_open;                   /* It is a door that starts so. */
    int32_t line;

    unsigned says;        /* In its own label. */
    bool has_vague_class; /* It is for things of all sorts, which their names tell apart. */
    bool is_among_actors; /* Its layer has some, and so holds things of all sorts. */
    int life;          /* Signs of it, where its name is not known; below 0 for plainly nobody. */
    ImportRole chosen; /* By the designer. */
    ImportRole role;
} MapObject;

/* How a map's objects make patrols. */
typedef enum MapConvention {
    MAP_DRAWN_PATROLS,
    MAP_QUAKE_PATROLS,
    MAP_DARK_MOD_PATROLS,
} MapConvention;

typedef struct MapFile {
    const char *path;
    const char *digest;
} MapFile;

/* Where one level of a world lies. */
typedef struct MapPlot {
    RnBox box;
    const char *floor;
} MapPlot;

/* It takes a monster that touches it elsewhere. */
typedef struct MapTeleporter {
    const char *name;
    RnVolume bounds;
    RondaPoint destination;
} MapTeleporter;

typedef struct Map {
    const char *path;
    MapLabel label;
    MapConvention convention;
    QuakeGame game;   /* Where the convention is not that of drawn patrols. */
    bool is_model;    /* It has brushes, so the level refers to it as its model. */
    RnBox extent;     /* Empty where the format has none. */
    double grid_size; /* 0 where there is no square grid. */
    double cell;      /* The size of a tile, by which near and far are judged. */
    RN_ARRAY(MapPlot) plots;
    RN_ARRAY(MapLayer *) layers; /* From the bottom up. */
    RN_ARRAY(MapTile *) tiles;
    RN_ARRAY(MapObject) objects;
    RN_ARRAY(MapTeleporter) teleporters;
    RN_ARRAY(MapFile) files; /* The map's own first. */
    int64_t cell_count;
    bool has_cells[IMPORT_ROLE_COUNT]; /* Whether any has been given each role. */
    bool has_enemy_layer;              /* Of objects, and named so. */
    bool has_bare_art; /* No wall could be told from its tiles, so they are listed by number. */

    RnArena arena;
    Import *import; /* Takes the notes. */
    struct Choices *choices;
    GHashTable *said; /* The notes that are to come once. */
    int said_counts[IMPORT_WARNING + 1];
    GHashTable *images;
    GCancellable *cancellable;
    GError *error; /* The first refusal. */
} Map;

Map *map_new(const char *path, GCancellable *cancellable);
void map_free(Map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_free)

/* Gives up on the map, and returns false. A line of 0 is left out. */
bool map_refuse(Map *map, const char *path, int line, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* False once the map is refused or the import cancelled. Long loops ask as they go. */
bool map_goes_on(Map *map);

/* Each different warning is reported once. */
void map_warn(Map *map, const char *path, int line, const char *format, ...) G_GNUC_PRINTF(4, 5);
void map_note(Map *map, ImportNoteKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A note, made once, on what an option would change. `option` may be NULL. */
void map_advise(Map *map, ImportNoteKind kind, const char *option, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* These last as long as the map. */
const char *map_text(Map *map, const char *text, size_t length);
const char *map_printf(Map *map, const char *format, ...) G_GNUC_PRINTF(2, 3);
MapShape map_shape(Map *map, const RondaVector *points, int32_t count, bool closed);
MapLayer *map_add_layer(Map *map, const char *name);
MapTile *map_add_tile(Map *map);

/* The floor for a level of a world: the one given, or one of its own name if an earlier level lies
 * there too. */
const char *map_claim_floor(Map *map, RnBox box, const char *floor, const char *name);

RnBox map_shape_box(MapShape shape);

/* The width and height of its outline; zeros for a point. */
RondaVector map_object_size(const MapObject *object);

static inline bool role_is_enemy(ImportRole role) {
    return role >= IMPORT_ENEMY && role <= IMPORT_PACER;
}

/* Whether a cell with this role stands for an object. */
static inline bool role_is_marker(ImportRole role) {
    return role_is_enemy(role) || role == IMPORT_ROUTE || role == IMPORT_START ||
           role == IMPORT_GOAL;
}

/* The floors that its layers are on, each once, and then NULL. Free the array with g_free. */
const char **map_floors(const Map *map);

/* Counts cells toward the limit, and refuses the map past it. */
bool map_count_cells(Map *map, const char *path, int line, double count);

/* Builds a list of properties in order. Start from zeros. */
typedef struct MapProperties {
    MapProperty *first;
    MapProperty *last;
    int count;
} MapProperties;

void map_add_property(Map *map, MapProperties *list, const char *name, const char *value,
                      bool is_link);

/* The finished list, with the inherited properties after its own. */
const MapProperty *map_properties(MapProperties *list, const MapProperty *inherited);

/* A copy of a list, with another after it. */
const MapProperty *map_properties_over(Map *map, const MapProperty *own, const MapProperty *rest);

/* A property's value, whatever its name's letter case; or NULL. */
const char *map_property(const MapLabel *label, const char *name);

/* Whether an earlier property of the label has this one's name. */
bool map_property_is_hidden(const MapLabel *label, const MapProperty *property);

/* Whether the text is one finite number, which is then stored. */
bool map_number(const char *text, double *number);
