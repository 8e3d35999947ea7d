import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from leagues.hosting import founding
from leagues.models import League

pytestmark = pytest.mark.django_db

FORM = {
    **{"name": "Works League", "format": "wheel", "source": "invented", "clubs": 6, "legs": 1},
    **{"strength": "varied", "access": "public", "level": 1, "pace": "live"},
}
FRIDAYS = {"pace": "scheduled", "weekdays": [4], "times": "16:00", "zone": "UTC", "rounds": 1}


def send(client, route="league_new", **changes):
    return client.post(reverse(route), FORM | changes)


def test_the_page_opens_on_a_league_that_can_be_made_as_it_is(client):
    page = client.get(reverse("league_new"))
    assert not page.context["form"].errors
    assert "6 to 9 minutes" in page.text


def test_a_visitor_becomes_a_guest_who_owns_the_league_he_chose(client):
    choices = {"access": "private", "strength": "even", "level": 7, "management": "on"}
    response = send(client, format="pitch", **choices, **FRIDAYS)
    league = League.objects.get()
    assert response.url == league.get_absolute_url()
    assert league.owner.is_guest
    assert (league.format, league.level, league.legs, league.pace) == ("pitch", 7, 1, "scheduled")
    assert (league.room.public, league.varied_strength, league.management) == (False, False, True)


def test_a_preview_shows_the_clubs_as_text_and_creates_nothing(client, django_user_model):
    page = send(client, "league_preview", source="own", pasted="<img src=x>\nAtlético & Nott'm")
    assert "<li>&lt;img src=x&gt;</li><li>Atlético &amp; Nott&#x27;m</li>" in page.text
    assert (League.objects.count(), django_user_model.objects.count()) == (0, 0)


def test_uploads_become_divisions_in_the_order_of_their_names(client):
    files = [SimpleUploadedFile("2.csv", b"York\nBury"), SimpleUploadedFile("1.csv", b"A\nB")]
    send(client, source="own", files=files)
    clubs = League.objects.get().clubs.values_list("name", "division")
    assert list(clubs) == [("A", 1), ("B", 1), ("York", 2), ("Bury", 2)]


def two_files():
    return [
        SimpleUploadedFile("Championship.csv", b"Div,Home,FT,Away\nE1,York,1-0,Bury"),
        SimpleUploadedFile("Premier.csv", b"Div,Home,FT,Away\nE0,Hull,1-0,Leeds"),
    ]


@pytest.mark.parametrize(
    ("order", "top"),
    [("", "Hull"), ("Championship.csv/Premier.csv", "York"), ("Championship.csv/Old.csv", "Hull")],
    ids=["as the files say", "as chosen", "chosen for other files"],
)
def test_the_top_file_is_the_one_chosen_or_else_the_highest_division(client, order, top):
    send(client, source="own", files=two_files(), order=order)
    assert League.objects.get().clubs.first().name == top


def test_a_code_page_can_be_chosen(client):
    file = SimpleUploadedFile("a.csv", "La Coruña\nAlavés".encode("cp1252"))
    page = send(client, "league_preview", source="own", files=file, code_page="cp1252")
    assert "<li>La Coruña</li>" in page.text
    assert "was read as Western European" in page.text


def test_three_invented_clubs_preview_as_the_league_that_starts(client):
    previewed = send(client, "league_preview", clubs=3).context
    send(client, clubs=3)
    founding.start(league := League.objects.get())
    assert previewed["clubs"] == league.clubs.count() == 4


@pytest.mark.parametrize("field", ["name", "pasted"])
def test_a_huge_text_is_refused_without_being_repeated(client, field):
    page = send(client, source="own", **{field: '"' * 2_400_000})
    assert page.status_code == 400
    assert len(page.content) < 50_000


def test_fields_that_are_out_of_sight_do_not_stand_in_the_way(client):
    send(client, source="england-2002", clubs=99, times="teatime")
    assert League.objects.get().clubs.count() == 92


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": " "}, "Name:"),
        ({"name": "\u200b"}, "at least one character that can be seen"),
        ({"name": "a\u202eb"}, "reverse the direction"),
        ({"clubs": 25}, "less than or equal to 24"),
        ({"clubs": ""}, "Choose 2 to 24"),
        ({"source": "own"}, "Paste your clubs"),
        ({"source": "own", "pasted": "\nYork\nYork"}, "Your list, line 3"),
        ({"source": "own", "files": SimpleUploadedFile("a.csv", b"x" * 2**21)}, "over 1 MB"),
        (FRIDAYS | {"weekdays": []}, "Days:"),
        (FRIDAYS | {"times": "16:00, 25:00"}, "“25:00” is not a time"),
        (FRIDAYS | {"zone": "Mars/Olympus"}, "Time zone:"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_created(client, changes, message):
    page = send(client, **changes)
    assert (page.status_code, League.objects.count()) == (400, 0)
    assert message in page.text
