from django.urls import path

from ftbl_site.moderation.views import notice, people, public, queue

urlpatterns = [
    path("report/<slug:kind>/<int:subject_id>/", public.report, name="report"),
    path("site-notice/", public.site_notice, name="site_notice"),
    path("operator/reports/", queue.reports, name="operator_reports"),
    path("operator/reports/<int:report_id>/", queue.decide, name="operator_decide"),
    path("operator/log/", queue.log, name="operator_log"),
    path("operator/people/", people.people, name="operator_people"),
    path("operator/people/<int:user_id>/", people.person, name="operator_person"),
    path("operator/notice/", notice.notice, name="operator_notice"),
    path("operator/notice/down/", notice.take_down, name="operator_notice_down"),
]
