"""Telling people things while they are away: one outbox, and a transport for each way."""
