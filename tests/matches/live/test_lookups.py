import asyncio
from itertools import count

import pytest

from matches.live.lookups import SharedLookups

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_crowd_shares_one_look_up_for_each_url_and_a_latecomer_gets_his_own():
    async def scenario():
        lookups, read = SharedLookups(), count(1).__next__
        crowd = [lookups.look_up(url, read) for url in "aabab"]
        return await asyncio.gather(*crowd), await lookups.look_up("a", read)

    assert asyncio.run(scenario()) == ([1, 1, 2, 1, 2], 3)


def test_one_who_gives_up_does_not_take_the_answer_from_the_others():
    async def scenario():
        lookups = SharedLookups()
        first, second = (asyncio.create_task(lookups.look_up("a", lambda: "found")) for _ in "12")
        await asyncio.sleep(0)
        first.cancel()
        return await second

    assert asyncio.run(scenario()) == "found"
