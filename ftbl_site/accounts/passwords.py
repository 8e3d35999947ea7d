"""Django's own sign-in and password views, in the site's words."""

from typing import Any

from django.conf import settings
from django.contrib.auth import views
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.urls import reverse_lazy

from ftbl_site.accounts.forms import SignInForm
from ftbl_site.refusals import Refusal
from ftbl_site.web import limits
from ftbl_site.web.addresses import client_address
from ftbl_site.web.errors import refuse


class NoMail(Refusal):
    status = 404


class SignIn(views.LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"


class SignOut(views.LogoutView):
    def post(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        rotate_token(request)  # or the next person at this browser could be given its new guest
        return super().post(request, *args, **kwargs)


class ChangePassword(SuccessMessageMixin, views.PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/form.html"
    extra_context = {"heading": "Change your password", "button": "Change it"}
    success_url = reverse_lazy("account")
    success_message = "Your password is changed."


class AskForReset(SuccessMessageMixin, views.PasswordResetView):  # type: ignore[type-arg]
    template_name = "accounts/form.html"
    email_template_name = "accounts/reset_mail.txt"
    subject_template_name = "accounts/reset_subject.txt"
    extra_context = {"heading": "Reset your password", "button": "Send me a link"}
    success_url = reverse_lazy("sign_in")
    success_message = "If an account has that address, a link is on its way."

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.FTBL_MAIL:
            raise NoMail("This site sends no e-mail. Ask whoever runs it to reset your password.")
        if request.method == "POST":
            limits.spend("mail", client_address(request))
        return super().dispatch(request, *args, **kwargs)


class SetNewPassword(SuccessMessageMixin, views.PasswordResetConfirmView):  # type: ignore[type-arg]
    template_name = "accounts/form.html"
    extra_context = {"heading": "Choose a new password", "button": "Set it"}
    success_url = reverse_lazy("sign_in")
    success_message = "Your password is set. Sign in with it."


def locked_out(request: HttpRequest, *args: Any) -> HttpResponse:
    wait = int(settings.AXES_COOLOFF_TIME.total_seconds())
    message = f"{settings.AXES_FAILURE_LIMIT} wrong passwords. Try again in {wait // 60} minutes."
    return refuse(request, limits.TooMany(message, retry_after=wait))
