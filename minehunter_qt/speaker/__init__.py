"""The speaker: a small program beside the game, which makes the sounds and plays them.

It is a process and not a thread, because the device must be fed every 15 ms, and the game's interpreter is
busiest just when a game ends. Whatever a sound system prints, and wherever it hangs, the game goes on.
"""
