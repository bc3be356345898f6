"""The board: how it is drawn, and how it takes the mouse and the keys."""
