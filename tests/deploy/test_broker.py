import json
import os
import subprocess
import sys

import kombu
import pytest

from tests.support import ROOT
from tests.support.servers import Redis

PRINT_OPTIONS = """
import json
from ftbl_site import settings
print(json.dumps(settings.CELERY_BROKER_TRANSPORT_OPTIONS))
"""


@pytest.mark.usefixtures("_servers")
def test_a_worker_that_finishes_a_task_after_redis_died_is_free_to_take_another(tmp_path):
    with Redis(tmp_path) as redis:
        env = os.environ | {"REDIS_URL": redis.url}
        printed = subprocess.check_output([sys.executable, "-c", PRINT_OPTIONS], env=env, cwd=ROOT)
        channel = kombu.Connection(redis.url, transport_options=json.loads(printed)).channel()
        channel.basic_qos(prefetch_count=1)
        queue = channel.connection.client.SimpleQueue("tasks", channel=channel)
        queue.put("a task")
        task = queue.get(timeout=5)
        assert not channel.qos.can_consume()

        redis.kill()
        task.ack()
        assert channel.qos.can_consume()
