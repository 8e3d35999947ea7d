from collections import Counter
from typing import Any

from django.db import migrations

from ftbl_site.names import name_key


def fill_keys(apps: Any, schema_editor: Any) -> None:
    """Accounts whose names now count as the same are all kept, numbered from the oldest."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    seen: Counter[str] = Counter()
    for pk, username in list(users.order_by("pk").values_list("pk", "username")):
        key = name_key(username)
        users.filter(pk=pk).update(username_key=key, namesake=seen[key])
        seen[key] += 1


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_names_guests_and_mail")]

    operations = [migrations.RunPython(fill_keys, migrations.RunPython.noop)]
