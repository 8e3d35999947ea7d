from django.urls import path

from leagues.views import rules

urlpatterns = [path("rules/", rules.rules, name="rules")]
