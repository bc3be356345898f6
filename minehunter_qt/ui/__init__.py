"""The window. It changes a game only through the model."""
