"""Why it is so: proofs, hints and verdicts, with their words and diagrams."""
