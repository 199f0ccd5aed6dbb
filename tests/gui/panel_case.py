"""Steps for tests that fill in the panels and then read the saved file."""

from xml.etree import ElementTree

from case import EditorCase
from desktop import wait_for


class PanelCase(EditorCase):
    def open(self, text):
        self.level = self.write("level.ronda", text)
        self.launch(self.level)
        self.editor.find("Grid Size", "text")
        return self.editor

    def row(self, name):
        return self.editor.find(name, "list item", self.editor.find("Outline", "list"))

    def select(self, name):
        def searching():
            self.editor.press("ctrl+f")
            return any(each.has("focused") for each in self.editor.widgets()
                       if each.name.startswith("Search"))
        wait_for(searching, "the keyboard in the search")
        self.editor.type(name)
        self.editor.press("Return", "Escape")
        self.expect_field("Id", name)

    def enter(self, field, text, *keys):
        self.editor.click(self.editor.find(field, "text"))
        self.expect_keyboard(field, "text")
        self.editor.press("ctrl+a")
        self.editor.type(text)
        if keys:
            self.editor.press(*keys)

    def button(self, name):
        self.editor.click(self.editor.find(name, "push button"))

    def expect_keyboard(self, name, role, within=None):
        wait_for(lambda: self.editor.find(name, role, within).has("focused"),
                 f"the keyboard in {name!r}")

    def expect_field(self, name, text):
        wait_for(lambda: self.editor.text(name) == text, f"{text!r} in {name}")

    def expect_saved(self, path, **attributes):
        """Saves until the first element at an XPath has these attributes, None for absent."""
        def holds():
            self.editor.press("ctrl+s")
            element = ElementTree.parse(self.level).find(path)
            return element is not None and all(
                element.get(name) == value for name, value in attributes.items())
        wait_for(holds, f"{attributes} on {path}")
