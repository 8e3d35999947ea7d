"""Django's database sessions, for `SESSION_ENGINE`, read with a query that is compiled once."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.db.models.functions import Now

from ftbl_site.prepared import Parameter, prepared


# Django signs a session with the name of this class, so it must keep the name of Django's own.
class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        session = _current.first(self.session_key)
        if session is None:
            self._session_key = None  # so that a key which the visitor made up is never adopted
        return session


@prepared
def _current(key: Parameter) -> QuerySet[Session]:
    return Session.objects.filter(pk=key, expire_date__gt=Now())
