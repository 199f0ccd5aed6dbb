"""A program's widgets, as AT-SPI tells of them.

Names and roles come from the program's cache in one call, where pyatspi makes some for each widget.
"""

import functools

import dbus

PREFIX = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
ROLES = {7: "check box", 8: "check menu item", 11: "combo box", 16: "dialog", 20: "filler",
         23: "frame", 27: "image", 29: "label", 31: "list", 32: "list item", 33: "menu",
         35: "menu item", 37: "page tab", 39: "panel", 42: "progress bar", 43: "push button",
         44: "radio button", 45: "radio menu item", 49: "scroll pane", 51: "slider",
         52: "spin button", 61: "text", 79: "entry", 98: "list box", 99: "grouping"}
ROLES[62] = "push button"  # A toggle button, which GTK 4.8 does not tell apart.
ROLES[130] = "check box"  # A switch, likewise.
STATES = {"checked": 4, "focused": 12, "sensitive": 24}
LABELLED_BY = 2
WINDOW_COORDINATES = dbus.UInt32(1)

Gone = dbus.DBusException  # What asking a widget raises once it is no more.


@functools.cache
def bus():
    address = dbus.SessionBus().call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                              "GetAddress", "", ())
    return dbus.bus.BusConnection(address)


def application(process_id):
    """The widget that holds a process's windows; None until it has made itself known."""
    for owner, path in Widget(PREFIX + "Registry", ROOT).call("Accessible.GetChildren"):
        try:
            if process_id == bus().call_blocking(
                    dbus.BUS_DAEMON_NAME, dbus.BUS_DAEMON_PATH, dbus.BUS_DAEMON_IFACE,
                    "GetConnectionUnixProcessID", "s", (owner,)):
                return Widget(owner, path)
        except Gone:
            continue
    return None


class Widget:
    """Its name and role are as they were when it was found. The rest is asked anew."""

    def __init__(self, owner, path, parent=None):
        self.owner, self.path, self.parent = owner, path, parent
        self.name = self.role = ""

    def call(self, method, *arguments, path=None):
        interface, member = method.rsplit(".", 1)
        return bus().call_blocking(self.owner, path or self.path, PREFIX + interface, member, None,
                                   arguments, timeout=300)

    def get(self, interface, name):
        return bus().call_blocking(self.owner, self.path, dbus.PROPERTIES_IFACE, "Get", "ss",
                                   (PREFIX + interface, name), timeout=300)

    def has(self, state):
        return bool(self.call("Accessible.GetState")[0] >> STATES[state] & 1)

    def box(self):
        """Its x, y, width and height in its window."""
        return tuple(map(int, self.call("Component.GetExtents", WINDOW_COORDINATES)))

    def text(self):
        return str(self.call("Text.GetText", 0, int(self.get("Text", "CharacterCount"))))

    def label(self):
        """The text of what labels it. Later releases of GTK name menu items in no other way."""
        return " ".join(Widget(*target).text()
                        for relation, targets in self.call("Accessible.GetRelationSet")
                        if relation == LABELLED_BY for target in targets)

    def descendants(self):
        """Every visible widget inside it, parents first."""
        try:
            items = self.call("Cache.GetItems", path="/org/a11y/atspi/cache")
        except Gone:
            return
        yield from self._walk({path: (count, name, role)
                               for (_, path), _, _, _, count, _, name, role, *_ in items})

    def _walk(self, cached):
        """The cache has hidden widgets too, and lacks those that nobody has asked about yet."""
        if self.path != ROOT and self.path in cached and cached[self.path][0] == 0:
            return
        try:
            for _, path in self.call("Accessible.GetChildren"):
                child = Widget(self.owner, path, self)
                name, role = cached[path][1:] if path in cached else (
                    child.get("Accessible", "Name"), child.call("Accessible.GetRole"))
                child.name, child.role = once(str(name)), ROLES.get(role, f"role {int(role)}")
                if "menu item" in child.role and not name:
                    child.name = child.label()
                yield child
                yield from child._walk(cached)
        except Gone:
            pass


def once(name):
    """GTK 4.8 names a button that has a mnemonic twice over, as in "_Open Open"."""
    middle = len(name) // 2
    return name[middle + 1:] if name[:middle].replace("_", "") == name[middle + 1:] != "" else name
