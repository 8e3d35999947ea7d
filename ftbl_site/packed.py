"""A model field for JSON that is large, repetitive and only ever read whole."""

import json
import zlib
from typing import Any

from django.db import models
from pydantic_core import from_json, to_json


class PackedJSONField(models.Field):
    """Holds what a `JSONField` does, compressed with zlib. Queries cannot look inside it."""

    # Text that values are likely to repeat. What was stored with one cannot be read with another.
    dictionary = b""

    def get_internal_type(self) -> str:
        return "BinaryField"

    def from_db_value(self, value: bytes | None, *args: object) -> Any:
        if value is None:
            return None
        return from_json(zlib.decompressobj(zdict=self.dictionary).decompress(value))

    def get_prep_value(self, value: Any) -> bytes | None:
        if value is None:
            return None
        packer = zlib.compressobj(zdict=self.dictionary)
        return packer.compress(to_json(value)) + packer.flush()

    # `dumpdata` and `loaddata` use these two.
    def value_to_string(self, obj: models.Model) -> str:
        return json.dumps(self.value_from_object(obj))

    def to_python(self, value: Any) -> Any:
        return json.loads(value) if isinstance(value, str) else value
