"""Calling the API as a program does."""

import json

from django.test import Client

from ftbl_site.accounts import api_tokens
from ftbl_site.api import ROUTERS

OPERATIONS = {
    f"api:{operation.view_func.__name__}": operation
    for router in ROUTERS
    for address in router.path_operations.values()
    for operation in address.operations
}
# Each is of the right shape, so that a request gets as far as the game's own checks.
BODIES = {
    "api:put_order": {"mini_times": 2},
    "api:put_call": {"call": "press"},
    "api:put_lineup": {"formation": "5-4-1"},
    "api:put_standing_orders": {"mini_times": 2},
    **{f"api:put_{deal}": {"fee": 60_000} for deal in ("bid", "offer", "sale")},
    "api:put_reply": {"accept": True},
    "api:put_training": {"focus": "youth"},
    "api:put_works": {"facility": "treatment_room", "level": 1},
    "api:put_loan": {"owed": 50_000},
}


def call_route(client, name, path, **changes):
    """With the method that the route of this name takes."""
    body = json.dumps(BODIES[name] | changes) if name in BODIES else ""
    return client.generic(OPERATIONS[name].methods[0], path, body, "application/json")


def give_token(client, user):
    """The client now sends it with every request."""
    token = api_tokens.issue(user, "Test")
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    return token


class Program:
    """It has a new token of this user's, or none. CSRF is checked, as it is on a real server."""

    def __init__(self, user=None):
        self.client = Client(enforce_csrf_checks=True)
        self.token = user and give_token(self.client, user)

    def send(self, method, path, body=None, **options):
        data = "" if body is None else json.dumps(body)
        return self.client.generic(method, f"/api/v1{path}", data, "application/json", **options)

    def ask(self, method, path, body=None, **options):
        """The answer to a request that must succeed."""
        answer = self.send(method, path, body, **options)
        assert answer.status_code in (200, 204), answer.text
        return answer.json() if answer.content else None

    def get(self, path):
        return self.ask("GET", path)

    def put(self, path, body=None):
        return self.ask("PUT", path, body)

    def post(self, path, body=None):
        return self.ask("POST", path, body)

    def refusal(self, method, path, body=None, **options):
        """Its status and code."""
        answer = self.send(method, path, body, **options)
        assert answer.json()["detail"]
        return answer.status_code, answer.json()["code"]
