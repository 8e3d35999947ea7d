"""The floor: `websockets.broadcast` on uvloop, with no Django and no database."""

import sys
from contextlib import suppress

import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

viewers: set[ServerConnection] = set()


async def attend(socket: ServerConnection) -> None:
    viewers.add(socket)
    with suppress(ConnectionClosed):
        await socket.send('{"type":"snapshot"}')
        async for event in socket:
            broadcast(viewers, event)
    viewers.discard(socket)


async def main(host: str, port: str) -> None:
    async with serve(attend, host, int(port), compression=None, backlog=2048) as server:
        await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
