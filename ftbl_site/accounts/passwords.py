"""Django's own sign-in and password views, in the site's words."""

import math
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth import views
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils import timezone

from ftbl_site.accounts.forms import ResetForm, SignInForm
from ftbl_site.web import limits
from ftbl_site.web.addresses import client_address
from ftbl_site.web.errors import refuse
from ftbl_site.web.pages import sign_in_address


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
    form_class = ResetForm
    extra_context = {"heading": "Reset your password", "button": "Send me a link"}
    success_message = "If an account has that address, a link is on its way."

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.FTBL_MAIL:
            return render(request, "accounts/no_mail.html")
        if request.method == "POST":
            limits.spend("mail", client_address(request))
        return super().dispatch(request, *args, **kwargs)

    def get_success_url(self) -> str:
        return sign_in_address(self.request)


class SetNewPassword(SuccessMessageMixin, views.PasswordResetConfirmView):  # type: ignore[type-arg]
    template_name = "accounts/form.html"
    extra_context = {"heading": "Choose a new password", "button": "Set it"}
    success_url = reverse_lazy("sign_in")
    success_message = "Your password is set. Sign in with it."


def locked_out(request: HttpRequest, *args: Any) -> HttpResponse:
    name = (getattr(request, "axes_credentials", None) or {}).get("username")
    attempts = AccessAttempt.objects.filter(username=name, ip_address=client_address(request))
    now = timezone.now()  # axes keeps the real time, not the game's
    began = max(attempts.values_list("attempt_time", flat=True), default=now)
    wait = max(1, math.ceil((began + settings.AXES_COOLOFF_TIME - now).total_seconds()))
    message = (
        f"{settings.AXES_FAILURE_LIMIT} wrong passwords. "
        f"Try again in {limits.spoken(wait)}, or have your password reset."
    )
    return refuse(request, limits.TooMany(message, retry_after=wait))
