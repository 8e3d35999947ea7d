import pytest
from django.core.management import CommandError, call_command


def test_runserver_points_to_serve():
    with pytest.raises(CommandError, match="Use `serve`"):
        call_command("runserver", "8000")
