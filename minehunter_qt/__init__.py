"""Mine Hunter. The commands and file formats are public; the modules are not."""

__version__ = "1.2.0"
