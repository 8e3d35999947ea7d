"""static/js/socket.js, against a server that the test plays by hand."""

import json
import zlib
from datetime import UTC, datetime, timedelta

import pytest

NOW = datetime(2027, 3, 28, 12, tzinfo=UTC)
LISTEN = """async () => {
  const { connect } = await import("/static/js/socket.js");
  const { serverNow } = await import("/static/js/clock.js");
  Object.assign(window, { heard: [], statuses: [], serverNow });
  connect("/ws/matches/7/", {
    onMessage: (message) => heard.push(message),
    onStatus: (status) => statuses.push(status),
  });
}"""


class Line:
    def __init__(self, page, url):
        self.page, self.sockets = page, []
        page.clock.install(time=NOW + timedelta(minutes=5))
        page.route_web_socket("**/ws/matches/7/", lambda socket: self.sockets.append(socket))
        page.goto(f"{url}/rules/")
        page.evaluate(LISTEN)
        self.greet(1, events=2)

    def greet(self, number, events):
        """Wait for the page's nth socket, and send it a snapshot."""
        # The wait is short, since after 20 s of silence the page would reconnect anyway.
        for _ in range(200):
            if len(self.sockets) >= number:
                break
            self.page.wait_for_timeout(25)
        assert len(self.sockets) == number
        match = {"id": 7, "events": [{}] * events}
        self.send(type="snapshot", now=NOW.isoformat(), match=match, chat=[{"id": 2}, {"id": 3}])

    def send(self, **message):
        self.sockets[-1].send(json.dumps(message))

    def read(self, expression, count):
        for _ in range(200):
            if len(values := self.page.evaluate(expression)) >= count:
                break
            self.page.wait_for_timeout(25)
        return values

    def heard(self, count):
        return self.read("heard.map((message) => message.seq ?? message.type)", count)


@pytest.fixture
def line(site, visit):
    line = Line(visit(), site.url)
    assert line.heard(1) == ["snapshot"]
    return line


def test_a_gap_a_lost_whistle_a_drop_and_a_sleep_each_end_in_a_new_snapshot(line):
    line.send(type="spin", seq=3)
    assert line.heard(2) == ["snapshot", 3]
    mishaps = [
        lambda: line.send(type="spin", seq=5),
        lambda: line.send(type="heartbeat", now=NOW.isoformat(), seqs={"7": 6}),
        lambda: line.sockets[-1].close(code=4408),
        lambda: line.page.clock.fast_forward(10_000),
    ]
    for number, mishap in enumerate(mishaps, 2):
        mishap()
        line.greet(number, events=5)
        assert line.heard(number + 1)[2:] == ["snapshot"] * (number - 1)
    assert line.page.evaluate("statuses") == ["connecting", "live", *["reconnecting", "live"] * 3]


def test_the_page_has_the_servers_time_and_the_whole_chat_until_it_is_sent_away(line):
    assert line.page.evaluate("serverNow()") / 1000 == pytest.approx(NOW.timestamp(), abs=60)

    line.send(type="chat", added=[{"id": 1}], removed=[2])
    line.heard(2)
    assert line.page.evaluate("heard[1].lines") == [{"id": 1}, {"id": 3}]

    line.sockets[-1].close(code=4403)
    assert line.read("statuses", 3) == ["connecting", "live", "closed"]
    line.page.clock.run_for(30_000)
    assert len(line.sockets) == 1


def test_a_short_message_does_not_overtake_a_long_one_that_must_be_inflated(line):
    long = json.dumps({"type": "spin", "seq": 3, "padding": "x" * 500_000})
    line.sockets[-1].send(zlib.compress(long.encode()))
    line.send(type="spin", seq=4)
    assert line.heard(3) == ["snapshot", 3, 4]
