from collections.abc import Callable

from django.forms import Form
from django.http import HttpRequest

from ftbl_site.moderation.acting import Operator
from ftbl_site.refusals import Refusal
from ftbl_site.web.api import caller
from ftbl_site.web.repeats import once


def submit(request: HttpRequest, form: Form, write: Callable[[Operator], None]) -> bool:
    """Make a valid form's write, once, in the sender's name. A refusal joins the form's errors."""
    if not form.is_valid():
        return False
    by = Operator(caller(request), form.cleaned_data.get("reason", ""))

    def act() -> str:
        write(by)
        return "done"

    try:
        once(request, act)
    except Refusal as refusal:
        form.add_error(None, str(refusal))
    return not form.errors
