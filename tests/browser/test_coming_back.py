"""An absent manager: the notices that reach him, and what he finds when he returns."""

import json
from datetime import time

import pytest
from playwright.sync_api import expect

from leagues.rules.timetable import Timetable
from tests.support.accessibility import faults
from tests.support.field import wait_in
from tests.support.processes import wait_for
from tests.support.receivers import Browser

# A real one would come from the browser's maker.
SUBSCRIBE = "PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({}) }});"


@pytest.fixture
def weekly(site, host, owner):
    return host.league(owner, timetable=Timetable((4,), (time(20),), "UTC"))


def test_a_missed_match_is_offered_as_a_replay_and_then_goes_from_every_tab(
    visit, host, clock, owner, weekly
):
    host.play_round(weekly, 2)
    clock.advance(3600)
    home, field = visit(owner, phone=True), visit(owner)
    home.goto("/")
    field.goto(weekly.get_absolute_url())
    expect(field.locator(".missed")).to_be_visible()
    expect(field.locator(".stage[data-revealed]")).to_be_visible()
    assert faults(field) == []

    home.get_by_role("button", name="Watch the replay").click()
    expect(home.locator("#replay")).to_be_visible()
    expect(field.locator(".missed")).to_have_count(0)


def titles_shown(chromium):
    """A list that fills. `getNotifications` can lose one that is being shown as it asks."""
    titles, notifications = [], {"service": "notifications"}

    def note(said):
        event = said["backgroundServiceEvent"]
        if event["eventName"] == "Notification displayed":
            titles.extend(
                each["value"] for each in event["eventMetadata"] if each["key"] == "Title"
            )

    chromium.on("BackgroundService.backgroundServiceEventReceived", note)
    chromium.send("BackgroundService.setRecording", notifications | {"shouldRecord": True})
    chromium.send("BackgroundService.startObserving", notifications)
    return titles


def test_a_browser_that_turns_notices_on_is_sent_one_that_it_shows(
    visit_in_whole_chromium, owner, service, serve
):
    own = Browser(service.address("/push"))
    page = visit_in_whole_chromium(owner, permissions=["notifications"])
    page.add_init_script(SUBSCRIBE.format(json.dumps({"endpoint": own.endpoint, "keys": own.keys})))
    chromium, workers = page.context.new_cdp_session(page), []
    chromium.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    chromium.send("ServiceWorker.enable")
    with serve(**service.environment) as site:
        page.goto(f"{site.url}/account/notices/")
        assert faults(page) == []
        page.get_by_role("button", name="Turn on in this browser").click()
        expect(page.get_by_role("heading", name="This browser", exact=True)).to_be_visible()
        wait_for(lambda: service.posts, "the worker's post", 30)

        push = {"origin": site.url, "registrationId": workers[0]["registrationId"]}
        push["data"] = json.dumps(own.read(service.posts[0]))
        titles = titles_shown(chromium)
        chromium.send("ServiceWorker.deliverPushMessage", push)
        assert wait_in(page, lambda: titles, "the notice") == ["Notices are on"]
        page.close()
