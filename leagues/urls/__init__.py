from django.urls import URLResolver, include, path

AREAS: list[str] = [
    "careers",
    "club",
    "competitions",
    "friendlies",
    "managers",
    "parties",
    "rules",
    "hosting",
    "field",
    "watching",
]

urlpatterns: list[URLResolver] = [path("", include(f"leagues.urls.{area}")) for area in AREAS]
