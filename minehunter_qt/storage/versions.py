"""What the stored formats share about their versions."""

from minehunter_qt.engine.messages import ExplainedError


class NewerVersionError(ExplainedError):
    """A later release wrote the file. It is not damaged, and must be left as it is."""
