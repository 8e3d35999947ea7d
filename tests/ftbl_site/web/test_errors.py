from django.test import Client
from django.urls import reverse

from ftbl_site.refusals import Refusal
from ftbl_site.web import errors


def is_styled(response):
    return 'class="masthead"' in response.text


def test_a_missing_page_is_in_the_sites_style(client, db):
    response = client.get("/no/such/page/")
    assert response.status_code == 404
    assert is_styled(response)


def test_a_missing_api_route_answers_in_json(client):
    assert "nothing here" in client.get("/api/v1/nothing").json()["detail"]


def test_htmx_gets_a_refusal_as_a_toast_of_plain_text(rf):
    response = errors.refuse(rf.post("/", HTTP_HX_REQUEST="true"), Refusal("<b>No</b>"))
    assert (response.status_code, response.text) == (409, "<b>No</b>")
    assert response["Content-Type"].startswith("text/plain")
    assert not is_styled(response)


def test_a_form_without_its_token_says_what_to_do(db):
    response = Client(enforce_csrf_checks=True).post(reverse("play_now"))
    assert response.status_code == 403
    assert "Reload it" in response.text


def test_an_oversized_form_is_refused_as_such(client, db):
    response = client.post(reverse("sign_up"), {"username": "x" * 3_000_000})
    assert response.status_code == 413
    assert is_styled(response)


def test_an_unknown_host_name_names_the_setting(client, settings):
    settings.ALLOWED_HOSTS = ["ftbl.example"]
    response = client.get("/", HTTP_HOST="other.example")
    assert response.status_code == 400
    assert "ALLOWED_HOSTS" in response.text


def test_the_server_error_page_needs_no_database(rf):
    response = errors.server_error(rf.get("/"))
    assert response.status_code == 500
    assert is_styled(response)
