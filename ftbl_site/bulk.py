from collections.abc import Iterable, Sequence

from django.db.models import Model


def save_all(rows: Iterable[Model], fields: Sequence[str]) -> None:
    """Store some fields of existing rows. An upsert, as bulk_update is some forty times slower."""
    if rows := list(rows):
        type(rows[0])._default_manager.bulk_create(
            rows, update_conflicts=True, unique_fields=["id"], update_fields=fields
        )
