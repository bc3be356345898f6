"""The speaker: a small program beside the game, which makes the sounds and plays them.

It is a process and not a thread, so that whatever a sound system prints, and wherever it hangs, the game goes
on and can quit. Nor do a click and the device ever wait for the same interpreter.
"""
