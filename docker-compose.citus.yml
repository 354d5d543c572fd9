# echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env && docker compose -f docker-compose.citus.yml up

x-password: &password '${POSTGRES_PASSWORD:?choose one and put it in .env, as docs/operate/citus.md shows}'

x-node: &node
  image: citusdata/citus:13.2.0
  restart: unless-stopped
  stop_grace_period: 1m
  shm_size: 256mb
  command: >-
    postgres -c shared_buffers=512MB -c max_wal_size=4GB -c jit=off
    -c max_connections=300 -c wal_level=logical -c citus.recover_2pc_interval=2s
  environment:
    POSTGRES_USER: adtill
    POSTGRES_PASSWORD: *password
    POSTGRES_INITDB_ARGS: --data-checksums
    # With this the nodes connect to each other.
    PGPASSWORD: *password
  healthcheck:
    # Over TCP, because the server that sets up a new volume already answers on the socket.
    test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=adtill']
    interval: 2s
    timeout: 5s
    retries: 30
    start_period: 1m

x-adtill: &adtill
  build: .
  init: true
  environment:
    DATABASE_URL: postgres://adtill@coordinator:5432/adtill
    PGPASSWORD: *password
    ADTILL_PUBLIC_URL: ${ADTILL_PUBLIC_URL:-}
    ADTILL_CLOSE_AFTER_DAYS: ${ADTILL_CLOSE_AFTER_DAYS:-}

services:
  adtill:
    <<: *adtill
    restart: unless-stopped
    stop_grace_period: 45s
    ports:
      - '127.0.0.1:3000:3000'
    volumes:
      - data:/var/lib/adtill
    depends_on:
      distribute:
        condition: service_completed_successfully

  # This and add-workers run at every start, and change nothing the second time.
  distribute:
    <<: *adtill
    command: distribute
    depends_on:
      add-workers:
        condition: service_completed_successfully

  add-workers:
    image: citusdata/citus:13.2.0
    command:
      - psql
      - postgres://adtill@coordinator:5432/adtill
      - --set=ON_ERROR_STOP=on
      - --command=SELECT citus_set_coordinator_host('coordinator', 5432)
      - --command=SELECT citus_add_node(host, 5432) FROM unnest(ARRAY['worker-1', 'worker-2']) AS host
    environment:
      PGPASSWORD: *password
    depends_on:
      coordinator: { condition: service_healthy }
      worker-1: { condition: service_healthy }
      worker-2: { condition: service_healthy }

  coordinator:
    <<: *node
    volumes:
      - coordinator:/var/lib/postgresql/data

  worker-1:
    <<: *node
    volumes:
      - worker-1:/var/lib/postgresql/data

  worker-2:
    <<: *node
    volumes:
      - worker-2:/var/lib/postgresql/data

# Fixed names, so that a checkout in another folder finds the same books.
volumes:
  data: { name: adtill-citus-data }
  coordinator: { name: adtill-citus-coordinator }
  worker-1: { name: adtill-citus-worker-1 }
  worker-2: { name: adtill-citus-worker-2 }
