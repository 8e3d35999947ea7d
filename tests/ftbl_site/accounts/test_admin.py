import pytest

from ftbl_site.accounts.models import User

PASSWORD = "four-four-two"


def test_the_operator_can_find_open_and_add_people(admin_client, owner):
    assert owner.name in admin_client.get("/admin/accounts/user/?q=oli").text
    assert admin_client.get(f"/admin/accounts/user/{owner.pk}/change/").status_code == 200
    form = {"username": "Sam", "password1": PASSWORD, "password2": PASSWORD}
    admin_client.post("/admin/accounts/user/add/", form)
    assert User.objects.filter(name="Sam").exists()


def test_a_guests_link_cannot_be_spelt_out_by_filtering_the_admin(admin_client):
    assert admin_client.get("/admin/accounts/user/?guest_token__startswith=a").status_code == 400
    assert admin_client.get("/admin/accounts/user/?is_guest__exact=1").status_code == 200


@pytest.mark.parametrize("name", ["ÉMILE", "éMILE"])
def test_the_admin_compares_names_as_the_site_does(admin_client, make_user, name):
    make_user("Émile")
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert "Somebody has that name" in admin_client.post("/admin/accounts/user/add/", form).text
