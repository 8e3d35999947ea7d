import json
import zlib

from matches.reveal import Json


def message_in(frame: str | bytes) -> Json:
    """A socket's long messages come compressed."""
    message: Json = json.loads(zlib.decompress(frame) if isinstance(frame, bytes) else frame)
    return message
