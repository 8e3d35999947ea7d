"""The operator's figures, as a page and for Prometheus. It reads every app, and none reads it."""
