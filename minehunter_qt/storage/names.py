"""Players' names as every store keeps them, and the ids that name games and score lines."""

from __future__ import annotations

import os
import re

NAME_LENGTH = 40

# Control characters, line breaks, and halves of a surrogate pair, which UTF-8 cannot hold.
_NOT_IN_A_NAME = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+"


def clean_name(text: str) -> str:
    return re.sub(_NOT_IN_A_NAME, " ", text).strip()[:NAME_LENGTH].rstrip()


def new_id() -> str:
    return os.urandom(16).hex()
