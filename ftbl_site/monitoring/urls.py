from django.urls import path

from ftbl_site.monitoring import views

urlpatterns = [
    path("operator/", views.overview, name="operator"),
    path("metrics", views.metrics, name="metrics"),
]
