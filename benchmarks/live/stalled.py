"""One viewer stops reading, in a room flooded with chat. What does it cost the others?

python -m benchmarks.live.stalled [--server daphne|uvicorn]
"""

import argparse
import asyncio
import socket
import time

import uvloop
from asgiref.sync import sync_to_async

from benchmarks.live import crowd, rig
from ftbl_site.accounts.models import User
from matches import chat, rooms
from matches.models import ChatLine, Match
from tests.support.matches import live_match
from tests.support.processes import HOST
from tests.support.setups import pitch_setup

OTHERS = 20
LONGEST_WAIT = 75  # seconds


@sync_to_async
def flood(match: Match) -> None:
    """Replace all the chat on show with the longest lines that there can be."""
    author, _ = User.objects.get_or_create(username="chatterbox")
    text = "\N{GOAL NET}" * ChatLine.MAX_LENGTH
    lines = (ChatLine(room=match.room, author=author, text=text) for _ in range(chat.SHOWN))
    ChatLine.objects.bulk_create(lines)
    rooms.announce_chat(match.room_id)


async def measure(server: rig.Server) -> None:
    match = await sync_to_async(live_match)(setup=pitch_setup())
    url = server.url(f"/ws/matches/{match.pk}/")
    others = await crowd.gather(url, OTHERS)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect((HOST, server.port))
    stalled = await crowd.open_socket(url, sock=line)
    stalled.transport.pause_reading()
    port, began, memory = line.getsockname()[1], time.monotonic(), [server.memory()]
    while server.is_connected_to(port) and time.monotonic() - began < LONGEST_WAIT:
        await flood(match)
        await asyncio.sleep(0.5)
        memory.append(server.memory())
    delays = [delay for viewer in others for _, _, delay in viewer.events()]
    fate = "still open" if server.is_connected_to(port) else "closed"
    print(
        f"The stalled socket was {fate} after {time.monotonic() - began:.0f} s. "
        f"The server grew by {(max(memory) - memory[0]) / 1e6:.1f} MB at most, "
        f"{(memory[-1] - memory[len(memory) * 3 // 4]) / 1e6:.1f} MB of it in the last quarter. "
        f"The other {OTHERS}: {crowd.describe(delays)}."
    )
    crowd.disperse(others)
    stalled.transport.abort()


def main() -> None:
    servers = {"daphne": rig.daphne, "uvicorn": rig.uvicorn}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", choices=servers, default="daphne")
    with rig.Server(servers[parser.parse_args().server]("ftbl_site.asgi:application")) as server:
        uvloop.run(measure(server))


if __name__ == "__main__":
    main()
