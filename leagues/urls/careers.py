from django.urls import include, path

from leagues.views import careers

office = [
    path("", careers.office, name="career_office"),
    path("progress/", careers.progress, name="career_progress"),
    path("play/", careers.play, name="career_play"),
    path("job/", careers.take_job, name="career_job"),
    path("career/", careers.record, name="career_record"),
    path("career/sackings/", careers.allow_sackings, name="career_sackings"),
    path("career/play-offs/", careers.adopt_play_offs, name="career_play_offs"),
]

urlpatterns = [
    path("careers/new/", careers.new_career, name="career_new"),
    path("leagues/<slug:slug>/office/", include(office)),
]
