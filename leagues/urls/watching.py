from django.urls import path

from leagues.views import predictions, reactions, screen

urlpatterns = [
    path("leagues/<slug:slug>/screen/", screen.big_screen, name="screen"),
    path("leagues/<slug:slug>/predictions/", predictions.coupon, name="league_predictions"),
    path("leagues/<slug:slug>/predict/", predictions.predict, name="league_predict"),
    path("leagues/<slug:slug>/react/", reactions.react, name="league_react"),
]
