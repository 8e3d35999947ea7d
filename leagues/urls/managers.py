from django.urls import path

from leagues.views import managers

urlpatterns = [path("managers/<int:user_id>/", managers.manager, name="manager")]
