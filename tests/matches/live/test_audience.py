import asyncio

from matches.live.audience import Audience, Viewer
from matches.live.frames import CloseCode, text_frame
from tests.support.matches import live_match


class Line:
    """A socket that can stall or break."""

    def __init__(self):
        self.got, self.flowing, self.broken = [], asyncio.Event(), False
        self.flowing.set()
        self.viewer = Viewer(self.send, None)

    async def send(self, frame):
        await self.flowing.wait()
        if self.broken and "text" in frame:
            raise OSError
        self.got.append(frame.get("text") or frame["code"])


async def gather(size):
    audience, lines = Audience(), [Line() for _ in range(size)]
    for line in lines:
        await audience.admit(line.viewer, text_frame("snapshot"))
    return audience, lines


async def tell(audience, count):
    for number in range(count):
        audience.tell([text_frame(str(number))])
    await settle(count + 50)
    return ["snapshot", *map(str, range(count))]


async def settle(turns=5):
    for _ in range(turns):
        await asyncio.sleep(0)


def test_stalled_viewers_delay_nobody_and_catch_up_in_order():
    async def scenario():
        audience, lines = await gather(20)
        for line in lines[::2]:
            line.flowing.clear()
        everything = await tell(audience, 5)
        assert [line.got for line in lines] == [["snapshot"], everything] * 10
        for line in lines:
            line.flowing.set()
        await settle()
        assert [line.got for line in lines] == [everything] * 20

    asyncio.run(scenario())


def test_a_viewer_who_stays_stalled_is_dropped_with_his_backlog(monkeypatch):
    monkeypatch.setattr("matches.live.audience.MAX_BACKLOG", 20)

    async def scenario():
        audience, (stalled, other) = await gather(2)
        stalled.flowing.clear()
        assert other.got == await tell(audience, 40)
        assert len(stalled.viewer.backlog) == 1
        stalled.flowing.set()
        await settle()
        assert stalled.got == ["snapshot", "0", CloseCode.TOO_SLOW]

    asyncio.run(scenario())


def test_a_socket_whose_write_fails_is_closed_and_the_rest_go_on():
    async def scenario():
        audience, lines = await gather(10)
        for line in lines[:5]:
            line.broken = True
        everything = await tell(audience, 3)
        assert [line.got for line in lines[5:]] == [everything] * 5
        assert [line.got for line in lines[:5]] == [["snapshot", CloseCode.FAILED]] * 5

    asyncio.run(scenario())


def test_a_match_goes_on_for_others_while_one_socket_is_stalled(web, clock):
    path = f"/ws/matches/{live_match().pk}/"
    stalled, other = web.connect(path), web.connect(path)
    for socket in stalled, other:
        socket.next("snapshot")  # or it might be made after the clock has moved
    stalled.stall()
    clock.advance(600)
    events = [each for each in other.until("full_time") if "seq" in each]
    stalled.resume()
    assert [each for each in stalled.until("full_time") if "seq" in each] == events
