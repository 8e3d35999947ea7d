import pytest
from django.urls import reverse

from ftbl_site.moderation.acting import Operator
from ftbl_site.moderation.models import Report
from tests.support.sessions import client_of


@pytest.fixture
def by(operator):
    return Operator(operator)


@pytest.fixture
def desk(operator):
    """The operator's browser."""
    return client_of(operator)


@pytest.fixture
def league(host, owner, member):
    return host.league(owner, member)


@pytest.fixture
def line(league, member):
    return league.room.chat.create(author=member, text="You <b>donkey</b>")


@pytest.fixture
def report():
    def send(user, kind, subject, note=""):
        return client_of(user).post(reverse("report", args=[kind, subject.pk]), {"note": note})

    return send


@pytest.fixture
def decide(desk):
    """Decides the latest report."""

    def send(**fields):
        address = reverse("operator_decide", args=[Report.objects.latest("pk").pk])
        return desk.post(address, fields, follow=True)

    return send
