import asyncio

from ftbl_site.server.layers import OneProcessChannelLayer


def test_a_message_from_the_workers_thread_wakes_the_servers_loop():
    layer = OneProcessChannelLayer()

    async def listen():
        await layer.group_add("room.1", "hub")
        sending = asyncio.to_thread(asyncio.run, layer.group_send("room.1", {"type": "hello"}))
        return await asyncio.wait_for(asyncio.gather(layer.receive("hub"), sending), 10)

    assert asyncio.run(listen(), debug=True)[0] == {"type": "hello"}
