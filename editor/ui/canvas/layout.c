/* Placing what floats over the canvas, so that none of it covers the rest.
 *
 * A child's alignment says where it goes. Bars stand side by side from the left or the right edge,
 * and break into more columns when the canvas is low. Notes, such as the hint, are centred and
 * stacked from the top or the bottom edge, and go between the bars where they would touch one. */
#include "ui/canvas/private.h"

enum {
    MARGIN = 12,
    GAP = 4,     /* Between bars, and between notes. */
    SPACING = 2, /* Within a bar. */
    MOST_COLUMNS = 3,
    LEAST_WIDTH = 320,
};

typedef struct SizeRange {
    int least;
    int natural;
} SizeRange;

static SizeRange size_of(GtkWidget *widget, GtkOrientation orientation, int for_size) {
    SizeRange size;
    gtk_widget_measure(widget, orientation, for_size, &size.least, &size.natural, NULL, NULL);
    return size;
}

static GtkWidget *first_placed(GtkWidget *child) {
    while (child && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

#define EACH_PLACED(child, parent)                                                                 \
    for (GtkWidget *child = first_placed(gtk_widget_get_first_child(parent)); child;               \
         child = first_placed(gtk_widget_get_next_sibling(child)))

/* Fills columns of a height, and returns the width of them all. */
static int flow(GtkWidget *bar, int height, bool allocates) {
    int width = 0, x = 0, y = 0;
    EACH_PLACED (child, bar)
        width = MAX(width, size_of(child, GTK_ORIENTATION_HORIZONTAL, -1).natural);
    EACH_PLACED (child, bar) {
        SizeRange own = size_of(child, GTK_ORIENTATION_VERTICAL, width);
        int taken = MAX(own.least, MIN(own.natural, height));
        if (y > 0 && y + taken > height) {
            x += width + SPACING;
            y = 0;
        }
        if (allocates)
            gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, taken}, -1);
        y += taken + SPACING;
    }
    return x + width;
}

static void measure_bar(GtkWidget *bar, GtkOrientation orientation, int for_size, int *least,
                        int *natural, int *least_baseline G_GNUC_UNUSED,
                        int *natural_baseline G_GNUC_UNUSED) {
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *least = *natural = flow(bar, for_size < 0 ? G_MAXINT : for_size, false);
        return;
    }
    int tallest = 0, total = 0;
    EACH_PLACED (child, bar) {
        SizeRange own = size_of(child, orientation, -1);
        tallest = MAX(tallest, own.least);
        total += own.natural + (total ? SPACING : 0);
    }
    *natural = total;
    *least = MIN(total, total / MOST_COLUMNS + tallest);
}

static void allocate_bar(GtkWidget *bar, int width G_GNUC_UNUSED, int height,
                         int baseline G_GNUC_UNUSED) {
    flow(bar, height, true);
}

static GtkSizeRequestMode width_for_height(GtkWidget *bar G_GNUC_UNUSED) {
    return GTK_SIZE_REQUEST_WIDTH_FOR_HEIGHT;
}

GtkWidget *canvas_add_bar(RondaCanvas *self, GtkAlign side) {
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "halign", side, NULL);
    gtk_widget_set_layout_manager(
        bar, gtk_custom_layout_new(width_for_height, measure_bar, allocate_bar));
    gtk_widget_add_css_class(bar, "tool-bar");
    gtk_widget_set_cursor_from_name(bar, "default");
    gtk_widget_set_parent(bar, GTK_WIDGET(self));
    return bar;
}

static bool is_bar(GtkWidget *child) {
    return gtk_widget_get_halign(child) != GTK_ALIGN_CENTER;
}

static bool is_tool_bar(GtkWidget *child) {
    return !GTK_IS_NATIVE(child) && gtk_widget_get_halign(child) == GTK_ALIGN_START;
}

void canvas_show_tools(RondaCanvas *self, bool shown) {
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
         child = gtk_widget_get_next_sibling(child))
        if (is_tool_bar(child))
            gtk_widget_set_child_visible(child, shown);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

/* As few columns as the room allows, and those of even length. */
static GtkAllocation fit_bar(GtkWidget *bar, int room) {
    SizeRange range = size_of(bar, GTK_ORIENTATION_VERTICAL, -1);
    int height = MAX(range.least, MIN(range.natural, room));
    int width = size_of(bar, GTK_ORIENTATION_HORIZONTAL, height).natural;
    bool breaks = width > size_of(bar, GTK_ORIENTATION_HORIZONTAL, range.natural).natural;
    for (int low = range.least; breaks && low < height;) {
        int middle = (low + height) / 2;
        if (size_of(bar, GTK_ORIENTATION_HORIZONTAL, middle).natural > width)
            low = middle + 1;
        else
            height = middle;
    }
    return (GtkAllocation){0, MARGIN, width, height};
}

/* Notes go on the canvas from `left` to `right`. */
typedef struct NoteLane {
    int left;
    int right;
} NoteLane;

static GtkAllocation fit_note(GtkWidget *note, NoteLane lane, int edge, bool stands_on_it) {
    SizeRange range = size_of(note, GTK_ORIENTATION_HORIZONTAL, -1);
    int width = MAX(range.least, MIN(range.natural, lane.right - lane.left));
    int height = size_of(note, GTK_ORIENTATION_VERTICAL, width).natural;
    return (GtkAllocation){(lane.left + lane.right - width) / 2,
                           stands_on_it ? edge - height : edge, width, height};
}

/* Narrowing a note makes it taller, and so it may come up against another bar. */
static GtkAllocation place_note(GtkWidget *note, const GArray *bars, int width, int edge,
                                bool stands_on_it) {
    NoteLane lane = {MARGIN, width - MARGIN};
    GtkAllocation place = fit_note(note, lane, edge, stands_on_it);
    for (guint i = 0; i < 2 * bars->len; i++) {
        const GtkAllocation *bar = &g_array_index(bars, GtkAllocation, i % bars->len);
        GtkAllocation padded = {bar->x - GAP, bar->y, bar->width + 2 * GAP, bar->height + GAP};
        if (!gdk_rectangle_intersect(&padded, &place, NULL))
            continue;
        if (bar->x < width - bar->x - bar->width)
            lane.left = MAX(lane.left, bar->x + bar->width + MARGIN);
        else
            lane.right = MIN(lane.right, bar->x - MARGIN);
        place = fit_note(note, lane, edge, stands_on_it);
    }
    return place;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED) {
    RondaCanvas *self = RONDA_CANVAS(widget);
    g_autoptr(GArray) bars = g_array_new(FALSE, FALSE, sizeof(GtkAllocation));
    int left = MARGIN, right = MARGIN;
    RnBox shelf = RN_EMPTY_BOX;
    EACH_PLACED (child, widget) {
        if (!is_bar(child))
            continue;
        GtkAllocation place = fit_bar(child, height - 2 * MARGIN);
        place.x = is_tool_bar(child) ? left : width - right - place.width;
        if (is_tool_bar(child) && left > MARGIN)
            shelf = rn_box_union(shelf, (RnBox){{place.x, place.y},
                                                {place.x + place.width, place.y + place.height}});
        *(is_tool_bar(child) ? &left : &right) += place.width + GAP;
        gtk_widget_size_allocate(child, &place, -1);
        if (gtk_widget_get_child_visible(child))
            g_array_append_val(bars, place);
    }
    self->bars = (BarWidths){left, right, shelf};

    int top = MARGIN, bottom = height - MARGIN;
    EACH_PLACED (child, widget) {
        if (is_bar(child))
            continue;
        bool is_low = gtk_widget_get_valign(child) == GTK_ALIGN_END;
        GtkAllocation place = place_note(child, bars, width, is_low ? bottom : top, is_low);
        gtk_widget_size_allocate(child, &place, -1);
        if (is_low)
            bottom -= place.height + GAP;
        else
            top += place.height + GAP;
    }
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                    int *least, int *natural, int *least_baseline G_GNUC_UNUSED,
                    int *natural_baseline G_GNUC_UNUSED) {
    *least = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : 0;
    EACH_PLACED (child, widget)
        if (is_bar(child))
            *least = MAX(*least, size_of(child, orientation, -1).least + 2 * MARGIN);
    *natural = *least;
}

GtkLayoutManager *canvas_layout_new(void) {
    return gtk_custom_layout_new(NULL, measure, allocate);
}
