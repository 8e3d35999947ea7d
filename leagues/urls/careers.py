from django.urls import path

from leagues.views import careers

urlpatterns = [
    path("careers/new/", careers.new_career, name="career_new"),
    path("leagues/<slug:slug>/office/", careers.office, name="career"),
    path("leagues/<slug:slug>/office/progress/", careers.progress, name="career_progress"),
    path("leagues/<slug:slug>/office/play/", careers.play, name="career_play"),
]
