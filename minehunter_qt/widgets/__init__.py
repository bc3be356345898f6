"""The one kit of widgets, and the themes that colour it."""
