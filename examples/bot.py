# /// script
# dependencies = ["httpx", "websockets>=14"]
# ///
"""Plays a season of Play now, calling whatever beats its rival's favourite call."""

import json
import os
import sys
from collections.abc import Iterable
from typing import Any

import httpx
from websockets.sync.client import connect

BEATEN_BY = {"keep": "press", "counter": "keep", "press": "counter"}


def choose(event: dict[str, Any], side: str, rival: dict[str, Any]) -> str | None:
    """A call, or None to leave it to the assistant, whom nobody can read."""
    other = "away" if side == "home" else "home"
    lead = event["score"][other] - event["score"][side]
    standing = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
    seen = rival["calls"][standing]
    favourite = rival["habit"][standing] if rival["habit"] else max(seen, key=seen.get)
    if favourite == event["barred"][other] or BEATEN_BY[favourite] == event["barred"][side]:
        return None
    return BEATEN_BY[favourite]


def play(api: httpx.Client, league: str, messages: Iterable[dict[str, Any]]) -> None:
    sides = {}  # by match
    for message in messages:
        if message["type"] in ("snapshot", "board"):
            if message["board"]["stage"] == "finished":
                return
            me = api.get(f"/leagues/{league}/me").raise_for_status().json()
            sides[me["match"]] = me["side"]
            if me["stage"] == "orders" and me["fixture"]:
                api.put(f"/fixtures/{me['fixture']}/order", json={"ready": True})
        elif message.get("match") == me["match"] and message["type"] == "calls_open":
            if call := choose(message, me["side"], me["rival"]):
                api.put(f"/matches/{me['match']}/calls/{message['spell']}", json={"call": call})
        elif message["type"] == "full_time" and message["match"] in sides:
            print(f"Full time, playing {sides[message['match']]}:", message["score"], flush=True)


if __name__ == "__main__":
    site = os.environ.get("FTBL_URL", "http://127.0.0.1:8000").rstrip("/")
    token = os.environ.get("FTBL_TOKEN", "").strip() or sys.exit("Set FTBL_TOKEN to a bot's token.")
    headers = {"Authorization": f"Bearer {token}"}
    api = httpx.Client(base_url=f"{site}/api/v1", headers=headers, timeout=20)
    seat = api.post("/play", json={"rules": "touchline"}).json()
    league = seat.get("league") or sys.exit(seat["detail"])
    print(f"Watch at {site}/leagues/{league}/", flush=True)
    address = f"{site.replace('http', 'ws', 1)}/ws/leagues/{league}/data/"
    with connect(address, additional_headers=headers) as socket:
        play(api, league, map(json.loads, socket))
    for line in api.get(f"/leagues/{league}").json()["table"]:
        print(line["place"], line["name"], line["points"], "<-" * (line["club"] == seat["club"]))
