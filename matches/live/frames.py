"""What is written to a socket: ASGI messages, each built once and shared by all who get it."""

import zlib
from collections.abc import Sequence
from enum import IntEnum
from typing import Any

Frame = dict[str, Any]

LONGEST_TEXT = 4096  # characters


class CloseCode(IntEnum):
    """Close codes: 4000 plus the HTTP status that means the same."""

    SIGNED_OUT = 4401
    NOT_ALLOWED = 4403
    GONE = 4404
    TOO_SLOW = 4408
    TOO_LARGE = 4413
    TOO_MANY = 4429
    FAILED = 4500

    @property
    def frame(self) -> Frame:
        reason = self.name.replace("_", " ").lower()
        return {"type": "websocket.close", "code": self.value, "reason": reason}


def text_frame(text: str) -> Frame:
    return {"type": "websocket.send", "text": text}


def compact_frame(text: str) -> Frame:
    """Long text goes compressed, as a binary frame.

    Daphne has no permessage-deflate, which would in any case compress for each socket apart.
    """
    if len(text) <= LONGEST_TEXT:
        return text_frame(text)
    return {"type": "websocket.send", "bytes": zlib.compress(text.encode())}


def size(frames: Sequence[Frame]) -> int:
    return sum(len(frame.get("text") or frame.get("bytes") or "") for frame in frames)
