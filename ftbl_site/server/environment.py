"""Reading the settings' variables. A mistake stops any command, with a line that names it."""

import re
import sys
from typing import Any, NoReturn

import environ
import limits


class Environment(environ.Env):  # type: ignore[misc]
    def get_value(self, var: str, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().get_value(var, *args, **kwargs)
        except ValueError as error:
            give_up(f"{var} is not understood: {error}.")

    def rates(self, var: str, defaults: dict[str, str]) -> dict[str, str]:
        """The defaults, with those that the variable changes: `api=600/minute,chat=1/second`."""
        changes: dict[str, str] = self.dict(var, default={})
        for name, rate in changes.items():
            if name not in defaults:
                give_up(f"{var} has no limit called {name}. There are: {', '.join(defaults)}.")
            try:
                limits.parse(rate)
            except ValueError:
                give_up(f"{var}: {name}={rate} is not a rate, such as {defaults[name]}.")
        return defaults | changes

    def site_address(self, var: str) -> str:
        url: str = self.str(var, "").strip().removesuffix("/")
        if url and not re.fullmatch(r"https?://[^/\s?#@]+", url):
            give_up(f"{var} must be the site's own address, such as https://ftbl.example.")
        return url

    def database(self, var: str) -> dict[str, Any] | None:
        if not (url := self.str(var, "")):
            return None
        if not url.startswith(("postgres://", "postgresql://", "sqlite://")):
            give_up(f"{var} must begin with postgres:// or sqlite://.")
        return dict(self.db_url_config(url))


def give_up(message: str) -> NoReturn:
    # Settings are still loading, so Django would bury an exception in a traceback.
    sys.exit(message)
