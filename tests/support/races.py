import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from ftbl_site.refusals import Refusal


def at_once(*writes):
    """Run each on a connection of its own, and give what it returned or its refusal.

    Each pauses after every query, so that any two that no lock keeps apart do interleave.
    """
    together = Barrier(len(writes))

    def run(write):
        try:
            connection.ensure_connection()
            together.wait()
            with connection.execute_wrapper(_then_pause):
                return write()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(writes)) as pool:
        return list(pool.map(run, writes))


def _then_pause(execute, *query):
    result = execute(*query)
    time.sleep(0.003)
    return result
