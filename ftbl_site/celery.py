from celery import Celery

app = Celery("ftbl", amqp="ftbl_site.server.broker:Broker")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Celery's current app is per thread, and views queue tasks from many threads.
app.set_default()
