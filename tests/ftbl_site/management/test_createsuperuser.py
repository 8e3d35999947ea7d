import pytest
from django.core.management import CommandError, call_command

from ftbl_site.accounts.models import User


def create(name):
    call_command("createsuperuser", "--no-input", username=name, email="", verbosity=0)


def test_a_free_name_makes_an_admin(db):
    create("Boss")
    assert User.objects.get(username="Boss").is_superuser


@pytest.mark.parametrize("name", ["émile", "ÉMILE"])
def test_a_name_that_differs_only_in_case_is_refused_with_the_one_it_clashes_with(db, name):
    User.objects.create_user("Émile")
    with pytest.raises(CommandError, match="signs in as Émile already"):
        create(name)
