from typing import Any

from django.forms import Form

from ftbl_site.refusals import BadInput


def cleaned(form: Form) -> dict[str, Any]:
    """The data of a form that has no page to show its errors on: its first one is a refusal."""
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        raise BadInput(f"{field}: {errors[0]}")
    return form.cleaned_data
