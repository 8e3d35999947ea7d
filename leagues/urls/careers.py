from django.urls import include, path

from leagues.views import careers

office = [
    path("", careers.office, name="career_office"),
    path("progress/", careers.progress, name="career_progress"),
    path("play/", careers.play, name="career_play"),
]

urlpatterns = [
    path("careers/new/", careers.new_career, name="career_new"),
    path("leagues/<slug:slug>/office/", include(office)),
]
