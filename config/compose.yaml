# With .env filled in, run "docker compose up -d" in the project's root. It needs Compose 2.20 or later.
# docs/operating.md has the rest.
name: last-stick

services:
  bot:
    build: ..
    restart: unless-stopped
    env_file: ../.env
    environment:
      # Where the image's health check asks, whatever .env says.
      LAST_STICK_HTTP: 0.0.0.0:8080
      # JAVA_OPTS: -Xmx512m
    volumes:
      - data:/app/data
      # For config/last-stick.yaml, if there is one.
      - .:/app/config:ro
    # ports:
    #   - 127.0.0.1:8080:8080  # /readyz and /metrics, for this machine
    #   - 127.0.0.1:8443:8443  # Telegram's webhook, with TELEGRAM_WEBHOOK_LISTEN=0.0.0.0:8443
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  # HTTPS for the table. It needs LAST_STICK_TABLE_LISTEN=0.0.0.0:8081, and a LAST_STICK_TABLE_URL with no path.
  caddy:
    profiles: [table]
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${LAST_STICK_TABLE_URL:-}", --to, "bot:8081"]
    ports: ["80:80", "443:443"]
    volumes:
      # Its certificates.
      - caddy:/data
    logging:
      driver: local

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: laststick
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server opens only once its first set-up is done.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, laststick]
      interval: 5s
      retries: 12

volumes:
  caddy:
  data:
  postgres:
