"""Compress each match's setup, timeline and plans. A column cannot be cast, so they are copied."""

from typing import Any

from django.db import migrations

import matches.fields

FIELDS = {
    "setup": matches.fields.SetupField(null=True),
    "timeline": matches.fields.TimelineField(
        null=True, help_text="Null after kick-off: played again when read."
    ),
    "plans": matches.fields.PlansField(
        null=True, help_text="By side. Secret until full time."
    ),
}
PLAIN = [f"plain_{name}" for name in FIELDS]
AT_ONCE = 200


def pack(apps: Any, schema_editor: Any) -> None:
    played = apps.get_model("matches", "Match").objects.using(schema_editor.connection.alias)
    played = played.filter(plain_setup__isnull=False).order_by("pk")
    last = 0
    while rows := list(played.filter(pk__gt=last).values_list("pk", *PLAIN)[:AT_ONCE]):
        for last, *values in rows:
            # Emptied now, so that SQLite can use their pages again.
            emptied = dict.fromkeys(PLAIN)
            played.filter(pk=last).update(**dict(zip(FIELDS, values, strict=True)), **emptied)


class Migration(migrations.Migration):
    dependencies = [("matches", "0004_touchline")]

    operations = [
        *(migrations.RenameField("match", name, f"plain_{name}") for name in FIELDS),
        *(migrations.AddField("match", name, field) for name, field in FIELDS.items()),
        migrations.RunPython(pack),
        *(migrations.RemoveField("match", name) for name in PLAIN),
    ]
