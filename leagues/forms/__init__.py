from typing import Any

from django import forms

from ftbl_site.refusals import BadInput

# Django's messages are written to stand beside their field. These name it instead.
NAMING_THE_FIELD = {
    "required": "The {label} is missing.",
    "invalid_choice": "That {label} is not one of those on offer.",
    "min_value": "The {label} must be at least {limit_value}.",
    "max_value": "The {label} must be at most {limit_value}.",
    "max_length": "The {label} has at most {limit_value} characters.",
}
NOT_A_NUMBER = forms.IntegerField.default_error_messages["invalid"]


def cleaned(form: forms.Form) -> dict[str, Any]:
    """The data of a form that has no page to show its errors on: its first one is a refusal."""
    if form.is_valid():
        return form.cleaned_data
    name, (error, *_) = next(iter(form.errors.as_data().items()))
    words = NAMING_THE_FIELD.get(error.code or "")
    if error.message == NOT_A_NUMBER:
        words = "Enter a whole number for the {label}."
    if words is None or name not in form.fields:
        raise BadInput(error.messages[0])
    raise BadInput(words.format(label=str(form[name].label).lower(), **(error.params or {})))
