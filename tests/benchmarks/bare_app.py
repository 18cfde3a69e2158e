"""The yardstick: the least Textual app that answers a key, by changing one label."""

from textual.app import App
from textual.widgets import Label


class Bare(App):
    presses = 0

    def compose(self):
        yield Label("ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"pressed {self.presses}")


if __name__ == "__main__":
    Bare().run()
