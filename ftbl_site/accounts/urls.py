from django.urls import path

from ftbl_site.accounts import passwords, programs, views

urlpatterns = [
    path("sign-up/", views.sign_up, name="sign_up"),
    path("sign-in/", passwords.SignIn.as_view(), name="sign_in"),
    path("sign-out/", passwords.SignOut.as_view(), name="sign_out"),
    path("continue/<slug:token>/", views.continue_as_guest, name="continue"),
    path("account/", views.account, name="account"),
    path("account/mute/<int:user_id>/", views.mute, name="mute"),
    path("account/unmute/<int:user_id>/", views.unmute, name="unmute"),
    path("account/tokens/", programs.tokens, name="account_tokens"),
    path("account/tokens/<int:token_id>/revoke/", programs.revoke_token, name="token_revoke"),
    path("account/bots/", programs.new_bot, name="bot_new"),
    path("account/bots/<int:bot_id>/token/", programs.renew_bot_token, name="bot_token"),
    path("account/bots/<int:bot_id>/revoke/", programs.revoke_bot_token, name="bot_revoke"),
    path("account/bots/<int:bot_id>/delete/", programs.delete_bot, name="bot_delete"),
    path("account/download/", views.download, name="account_download"),
    path("account/delete/", views.delete_account, name="account_delete"),
    path("account/password/", passwords.ChangePassword.as_view(), name="password_change"),
    path("password-reset/", passwords.AskForReset.as_view(), name="password_reset"),
    path(
        "password-reset/<uidb64>/<token>/",
        passwords.SetNewPassword.as_view(),
        name="password_reset_confirm",
    ),
]
