"""The state behind the window, as QObjects that signal their changes. QtCore only."""
