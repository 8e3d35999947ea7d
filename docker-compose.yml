# docker compose up --build --scale web=3 --scale worker=2
# Settings go in a .env file beside this one: see docs/server.md.

x-ftbl: &ftbl
  build: .
  init: true
  restart: unless-stopped
  volumes: ["data:/data"]
  environment:
    FTBL_DATA_DIR: /data
    DATABASE_URL: postgres://ftbl@postgres:5432/ftbl
    PGPASSFILE: /data/pgpass
    REDIS_URL: redis://redis:6379/0
    FTBL_PULSE_FILE: /tmp/pulse
    FTBL_PROXIES: ${FTBL_PROXIES:-1}
    FTBL_HTTPS: ${FTBL_HTTPS:-false}
    FTBL_EXHIBITIONS: ${FTBL_EXHIBITIONS:-true}
    FTBL_LIMITS: ${FTBL_LIMITS:-}
    FTBL_SOCKETS_PER_ADDRESS: ${FTBL_SOCKETS_PER_ADDRESS:-200}
    FTBL_METRICS_TOKEN: ${FTBL_METRICS_TOKEN:-}
    FTBL_URL: ${FTBL_URL:-}
    FTBL_NOTICE_HOSTS: ${FTBL_NOTICE_HOSTS:-}
    ALLOWED_HOSTS: ${ALLOWED_HOSTS:-}
    DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-13}
    EMAIL_URL: ${EMAIL_URL:-}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:-ftbl@localhost}
    LOG_LEVEL: ${LOG_LEVEL:-WARNING}
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-checked: &checked
  interval: 5s
  timeout: 10s
  retries: 3
  start_period: 60s

x-pulse: &pulse
  <<: *checked
  test: [CMD-SHELL, "find /tmp/pulse -newermt '10 seconds ago' | grep -q ."]

services:
  secrets:
    <<: *ftbl
    command: [ftbl, make_secrets]
    restart: "no"
    depends_on: {}

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: ftbl
      POSTGRES_DB: ftbl
      POSTGRES_PASSWORD_FILE: /data/database-password
    volumes: ["postgres:/var/lib/postgresql/data", "data:/data:ro"]
    depends_on:
      secrets: { condition: service_completed_successfully }
    healthcheck:
      <<: *checked
      # Over TCP, since the server that sets up a new volume listens only on a socket file.
      test: [CMD, pg_isready, --host=127.0.0.1, --port=5432, --username=ftbl]

  redis:
    image: redis:7
    restart: unless-stopped
    # Redis holds nothing that must last, so it saves nothing.
    command: [redis-server, --port, "6379", --save, "", --appendonly, "no"]
    healthcheck:
      <<: *checked
      test: [CMD, redis-cli, -p, "6379", ping]

  migrate:
    <<: *ftbl
    command: [ftbl, migrate, --no-input]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *ftbl
    command:
      - daphne
      - --endpoint=tcp:port=8000:interface=0.0.0.0:backlog=2048
      - --websocket_connect_timeout=20
      # The limit on messages holds both ways, and that on frames only for what comes in.
      - --websocket-max-message-size=8388608
      - --websocket-max-frame-size=4096
      - --verbosity=0
      - ftbl_site.asgi:application
    ulimits:
      nofile: 65536
    healthcheck:
      <<: *checked
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/healthz")

  worker:
    <<: *ftbl
    command:
      [celery, --app=ftbl_site, worker, --queues=celery, --pool=solo, --without-mingle, --without-gossip]
    healthcheck: *pulse

  # Skipped seasons, tidying and mail, so that none of them delays a kick-off.
  slow_worker:
    <<: *ftbl
    command:
      [celery, --app=ftbl_site, worker, --queues=slow, --pool=solo, --without-mingle, --without-gossip]
    healthcheck: *pulse

  # Notices wait on other people's servers, so they hold up nothing but each other.
  notice_worker:
    <<: *ftbl
    command:
      [celery, --app=ftbl_site, worker, --queues=notices, --pool=solo, --without-mingle, --without-gossip]
    healthcheck: *pulse

  beat:
    <<: *ftbl
    command: [celery, --app=ftbl_site, beat]
    healthcheck: *pulse

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      FTBL_SITE: ${FTBL_SITE:-:80}
    ports: ["${FTBL_HTTP_PORT:-8000}:80", "${FTBL_HTTPS_PORT:-8443}:443"]
    networks: [arrivals, default]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    ulimits:
      nofile: 65536
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      <<: *checked
      test: [CMD, nc, -z, 127.0.0.1, "80"]

networks:
  # Without IPv6 of its own, the proxy would see every IPv6 visitor at the gateway's address,
  # and they would all share one set of limits.
  arrivals:
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${FTBL_IPV6_SUBNET:-fd5c:7b1e:94a3::/64}

volumes:
  certificates:
  data:
  postgres:
