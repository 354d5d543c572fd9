# echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env && docker compose up

x-password: &password '${POSTGRES_PASSWORD:?choose one and put it in .env, as docs/operate/running.md shows}'

services:
  adtill:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 45s
    environment:
      DATABASE_URL: postgres://adtill@postgres:5432/adtill
      # Apart from the URL, a password needs no escaping.
      PGPASSWORD: *password
      ADTILL_PUBLIC_URL: ${ADTILL_PUBLIC_URL:-}
      ADTILL_CLOSE_AFTER_DAYS: ${ADTILL_CLOSE_AFTER_DAYS:-}
    ports:
      - '127.0.0.1:3000:3000'
    volumes:
      - data:/var/lib/adtill
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    stop_grace_period: 1m
    shm_size: 256mb
    command: postgres -c shared_buffers=512MB -c max_wal_size=4GB -c jit=off
    environment:
      POSTGRES_USER: adtill
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume already answers on the socket.
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=adtill']
      interval: 2s
      timeout: 5s
      retries: 30
      start_period: 1m

volumes:
  data:
    # Clicks wait here while the database is away.
    name: adtill-data
  postgres:
    # A fixed name, so that a checkout in another folder finds the same books.
    name: adtill-postgres
