"""Celery's connection to the broker, made quick to come back."""

from typing import Any

import kombu
from celery.app.amqp import AMQP

RETRY_SECONDS = 1


class SteadyConnection(kombu.Connection):
    """Celery has no setting for its pause between tries, which would grow to 30 seconds."""

    def ensure_connection(self, *args: Any, **options: Any) -> Any:
        options |= {"interval_start": RETRY_SECONDS, "interval_step": 0}
        return super().ensure_connection(*args, **options)


class Broker(AMQP):
    Connection = SteadyConnection
