from django.apps.registry import Apps
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations, models


def carry_over(apps: Apps, schema_editor: object) -> None:
    """Version 1.0 kept the choice in each session, where a worker cannot ask for it."""
    stored = apps.get_model("sessions", "Session").objects.values_list("session_data", flat=True)
    users = apps.get_model("accounts", "User").objects
    for session in map(SessionStore().decode, stored.exclude(session_data="").iterator()):
        if session.get("hide_scores") and "_auth_user_id" in session:
            users.filter(pk=session["_auth_user_id"]).update(hides_scores=True)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_username_keys"), ("sessions", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="hides_scores",
            field=models.BooleanField(default=False, help_text="In his news and notices."),
        ),
        migrations.RunPython(carry_over, migrations.RunPython.noop),
    ]
