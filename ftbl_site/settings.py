"""With nothing configured this is one process on SQLite. docs/server.md lists the variables."""

from datetime import timedelta
from pathlib import Path
from typing import Any

from csp.constants import NONE, SELF
from platformdirs import user_data_path

from ftbl_site.server.beat import every
from ftbl_site.server.data_folder import secret_key
from ftbl_site.server.environment import Environment

env = Environment()

PACKAGE = Path(__file__).resolve().parent
# A built package carries templates/ and static/ inside it; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

# The game

FTBL_DATA_DIR = Path(env.str("FTBL_DATA_DIR", "") or user_data_path("ftbl")).expanduser().absolute()
FTBL_CLOCK = env.str("FTBL_CLOCK", "django.utils.timezone.now")
FTBL_SEEDS = env.str("FTBL_SEEDS", "matches.seeds.from_the_system")
FTBL_EXHIBITIONS = env.bool("FTBL_EXHIBITIONS", True)
FTBL_SOCKETS_PER_ADDRESS = env.int("FTBL_SOCKETS_PER_ADDRESS", 200)
FTBL_SOCKETS_PER_ACCOUNT = env.int("FTBL_SOCKETS_PER_ACCOUNT", 20)  # of those with a token
FTBL_PULSE_FILE = env.str("FTBL_PULSE_FILE", "")
FTBL_URL = env.site_address("FTBL_URL")
FTBL_NOTICE_HOSTS = [each.strip() for each in env.list("FTBL_NOTICE_HOSTS", default=[])]
FTBL_METRICS_TOKEN = env.str("FTBL_METRICS_TOKEN", "").strip()
FTBL_HTTPS = env.bool("FTBL_HTTPS", False)
FTBL_PROXIES = env.int("FTBL_PROXIES", 1 if FTBL_HTTPS else 0)
# Those counted by address leave room for an office of 50 behind one.
FTBL_LIMITS = env.rates(
    "FTBL_LIMITS",
    {
        "api": "1200/minute",
        "calls": "60/10 seconds",
        "cards": "30/minute",
        "challenges": "60/hour",
        "chat": "10/30 seconds",
        "codes": "15/hour",
        "confirmations": "3/day",
        "downloads": "10/hour",
        "guests": "200/hour",
        "mail": "20/hour",
        "network_codes": "120/hour",
        "new_leagues": "20/hour",
        "quick_leagues": "120/hour",
        "reactions": "15/10 seconds",
        "reports": "20/hour",
        "room_reactions": "20/second",
        "sign_ups": "100/hour",
        "test_notices": "10/hour",
        "writes": "300/minute",
    },
)

# Django

DEBUG = env.bool("DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "") or secret_key(FTBL_DATA_DIR)
ROOT_URLCONF = "ftbl_site.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
USE_I18N = False

INSTALLED_APPS = [
    "ftbl_site",
    "ftbl_site.accounts",
    "ftbl_site.moderation",
    "ftbl_site.monitoring",
    "ftbl_site.notices",
    "ftbl_site.web",
    "matches",
    "leagues",
    "axes",
    "django_htmx",
    "ninja",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "ftbl_site.server.health.HealthMiddleware",
    "ftbl_site.monitoring.middleware.ScraperMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "ftbl_site.web.screening.ScreeningMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "ftbl_site.server.admission.PassMiddleware",
    "ftbl_site.web.middleware.RefusalMiddleware",
    "ftbl_site.accounts.middleware.TokenMiddleware",
    "ftbl_site.accounts.middleware.LastSeenMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

FORM_RENDERER = "ftbl_site.web.forms.Renderer"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = FTBL_DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "ftbl_site.web.static_files.Storage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": env.str("LOG_LEVEL", "WARNING").upper()},
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        # These would log a webhook's address, which is as good as a password.
        "httpcore": {"level": "WARNING"},
        "httpx": {"level": "WARNING"},
    },
}

# Database

SQLITE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": FTBL_DATA_DIR / "ftbl.sqlite3",
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    },
}
DATABASES = {"default": env.database("DATABASE_URL") or SQLITE.copy()}
if DATABASES["default"]["ENGINE"] == SQLITE["ENGINE"]:
    DATABASES["default"]["OPTIONS"] = SQLITE["OPTIONS"]
    # Opening the file means reading its whole schema, which costs more than most requests.
    DATABASES["default"]["CONN_MAX_AGE"] = None
    CELERY_DB_REUSE_MAX = 10_000
else:
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    DATABASES["default"]["OPTIONS"] = {
        "pool": {
            "min_size": 1,
            "max_size": env.int("DATABASE_POOL_SIZE", 13),
            "timeout": 5,
            # Then the next query tries afresh. Left alone, the pool would back off for minutes.
            "reconnect_timeout": 2,
        },
        "connect_timeout": 3,
    } | DATABASES["default"].get("OPTIONS", {})

# Channels and Celery

REDIS_URL = env.str("REDIS_URL", "")
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
    if REDIS_URL
    else {"BACKEND": "ftbl_site.server.layers.OneProcessChannelLayer"}
}

if REDIS_URL:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
        }
    }

CELERY_IMPORTS = ["ftbl_site.server.pulses"]
CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
# No acknowledgements go to Redis: one that failed would hold a worker's only slot for good.
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"socket_connect_timeout": 1, "max_retries": 0, "ack_emulation": False}
    if REDIS_URL
    else {"polling_interval": 0.02}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_PREFETCH_MULTIPLIER = 1 if REDIS_URL else 0
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_TASK_IGNORE_RESULT = True
# The database holds every deadline, so a lost message is made good by the next tick.
CELERY_TASK_PUBLISH_RETRY = False
# A worker takes from every queue unless it is told which. Each is best given its own.
FTBL_ROUNDS_QUEUE, FTBL_SLOW_QUEUE, FTBL_NOTICES_QUEUE = _QUEUES = "celery", "slow", "notices"
CELERY_TASK_QUEUES = {name: {"routing_key": name} for name in _QUEUES}
CELERY_BEAT_SCHEDULER = "ftbl_site.server.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    # A tick must expire sooner than a lease: see `leagues.matchday.queueing`.
    "tick": {"task": "leagues.tasks.tick", "schedule": every(0.5), "options": {"expires": 3}},
    "slow tick": {
        "task": "leagues.tasks.slow_tick",
        "schedule": every(2),
        "options": {"expires": 3, "queue": FTBL_SLOW_QUEUE},
    },
    "tidy": {
        "task": "leagues.tasks.tidy",
        "schedule": every(3600),
        "options": {"expires": 3600, "queue": FTBL_SLOW_QUEUE},
    },
    "reports": {
        "task": "ftbl_site.moderation.tasks.forget_old_reports",
        "schedule": every(24 * 3600),
        "options": {"queue": FTBL_SLOW_QUEUE},
    },
    "sessions": {
        "task": "ftbl_site.accounts.tasks.clear_expired_sessions",
        "schedule": every(24 * 3600),
        "options": {"queue": FTBL_SLOW_QUEUE},
    },
}
if FTBL_URL:
    CELERY_BEAT_SCHEDULE |= {
        task: {
            "task": task,
            "schedule": every(seconds),
            "options": {"expires": seconds, "queue": FTBL_NOTICES_QUEUE},
        }
        for task, seconds in {
            "ftbl_site.notices.tasks.deliver": 2,
            "ftbl_site.notices.tasks.forget_old_notices": 3600,
            "leagues.tasks.remind": 60,
        }.items()
    }

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "ftbl_site.accounts.backends.Backend",
    "django.contrib.auth.backends.ModelBackend",  # the sessions of version 1.0 name it
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "ftbl_site.accounts.session_store"
SESSION_COOKIE_AGE = 365 * 24 * 3600  # for a guest, the cookie is the account

AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "ftbl_site.web.addresses.client_address"
AXES_LOCKOUT_CALLABLE = "ftbl_site.accounts.passwords.locked_out"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

FTBL_MAIL = bool(env.str("EMAIL_URL", ""))
if FTBL_MAIL:
    globals().update(env.email_url("EMAIL_URL"))
DEFAULT_FROM_EMAIL = env.str("DEFAULT_FROM_EMAIL", "ftbl@localhost")
EMAIL_TIMEOUT = 10

# Security

# A home network reaches the site by any name. Mailed links must not trust the name they are given.
ALLOWED_HOSTS = env.list("ALLOWED_HOSTS", default=[]) or (
    ["localhost", "127.0.0.1"] if FTBL_MAIL or FTBL_HTTPS else ["*"]
)
CSRF_FAILURE_VIEW = "ftbl_site.web.errors.stale_form"
CSRF_TRUSTED_ORIGINS = env.list("CSRF_TRUSTED_ORIGINS", default=[])
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = FTBL_HTTPS
# Browsers complain of this header over plain HTTP.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if FTBL_HTTPS else None
if FTBL_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
