from copy import copy

import segno
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts import downloads, guests
from ftbl_site.accounts.forms import DeleteForm, ProfileForm, SignUpForm
from ftbl_site.accounts.models import NAME_TAKEN, User
from ftbl_site.refusals import BadInput
from ftbl_site.web import limits, repeats
from ftbl_site.web.addresses import client_address
from ftbl_site.web.api import caller
from ftbl_site.web.pages import form_page, from_htmx, next_or


@form_page
def sign_up(request: HttpRequest) -> HttpResponse:
    guest = request.user if isinstance(request.user, User) else None
    if guest and not guest.is_guest:
        return next_or(request, "account")
    form = SignUpForm(request.POST or None, instance=copy(guest))
    if form.is_bound and (user := _make_account(request, form)):
        guests.sign_in(request, user)
        messages.success(request, f"Your account is ready. Sign in anywhere as {user.username}.")
        return next_or(request, "home")
    return render(request, "accounts/sign_up.html", {"form": form})


@form_page
@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    form = ProfileForm(request.POST or None, instance=copy(user))
    if form.is_valid():
        # Only these fields, or it could undo a password that another device has just set.
        form.instance.save(update_fields=list(form.fields))
        messages.success(request, "Saved.")
        return next_or(request, "account")
    context: dict[str, object] = {
        "form": form,
        "muted": user.muted.all(),
        "guests_left": user.guests_left.filter(is_guest=True, is_active=True),
    }
    if user.guest_token:
        link = request.build_absolute_uri(reverse("continue", args=[user.guest_token]))
        context |= {"link": link, "code": segno.make(link).svg_data_uri(scale=4, light="white")}
    return render(request, "accounts/account.html", context)


@require_POST
def mute(request: HttpRequest, user_id: int) -> HttpResponse:
    other, user = get_object_or_404(User, pk=user_id), guests.ensure_user(request)
    if other == user:
        raise BadInput("You cannot mute yourself.")
    user.muted.add(other)
    return HttpResponse(status=204) if from_htmx(request) else next_or(request, "manager", other.pk)


@require_POST
@login_required
def unmute(request: HttpRequest, user_id: int) -> HttpResponse:
    caller(request).muted.remove(get_object_or_404(User, pk=user_id))
    return next_or(request, "account")


@form_page
def continue_as_guest(request: HttpRequest, token: str) -> HttpResponse:
    """Asks first: a chat app's preview, or another site's image, must not sign anybody in."""
    guest = get_object_or_404(User, guest_token=token, is_guest=True, is_active=True)
    if request.method == "POST":
        guests.sign_in(request, guest)
        return redirect("home")
    return render(request, "accounts/continue.html", {"guest": guest})


@require_safe
@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponse:
    limits.spend("downloads", request.user.pk)
    return JsonResponse(
        downloads.all_about(caller(request)),
        json_dumps_params={"ensure_ascii": False, "indent": 1},
        headers={"Content-Disposition": 'attachment; filename="ftbl-data.json"'},
    )


@form_page
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    form = DeleteForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        user.delete()
        logout(request)
        messages.success(request, "Your account is deleted.")
        return redirect("home")
    return render(request, "accounts/delete.html", {"form": form})


def _make_account(request: HttpRequest, form: SignUpForm) -> User | None:
    if not form.is_valid():
        # The name may have been taken by the first of his own two taps.
        return User.objects.filter(pk=repeats.earlier_outcome(request)).first()
    limits.spend("sign_ups", client_address(request))
    user = form.save(commit=False)  # hashing is slow, so it stays outside the transaction

    def save() -> int:
        user.save()
        return user.pk

    try:
        return User.objects.filter(pk=repeats.once(request, save)).first()
    except IntegrityError:
        form.add_error("username", NAME_TAKEN)
        return None
