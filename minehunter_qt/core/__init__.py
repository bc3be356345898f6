"""The state behind the window: the game, the stage, commands, settings and jobs. Qt, but no widgets."""
