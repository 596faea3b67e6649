# `docker compose up` serves plain HTTP on port 8000. With TENFOLD_DOMAIN set, the profile `https`
# adds Caddy and more nodes. See docs/deploying.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options:
      max-size: 10m
      max-file: "5"

x-node: &node
  <<: *service
  build: .
  environment:
    TENFOLD_DATABASE_URL: postgresql://tenfold@db/tenfold
    # Apart from the address, where characters such as @ and / would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:-tenfold}
    TENFOLD_PUBLIC_URL: ${TENFOLD_PUBLIC_URL:-${TENFOLD_DOMAIN:+https://${TENFOLD_DOMAIN}}}
    # Docker picks Caddy's address. With a domain, no other machine can reach a node.
    TENFOLD_TRUSTED_PROXIES: ${TENFOLD_TRUSTED_PROXIES:-${TENFOLD_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
    TENFOLD_ADMIN_TOKEN: ${TENFOLD_ADMIN_TOKEN:-}
    TENFOLD_METRICS_TOKEN: ${TENFOLD_METRICS_TOKEN:-}
    TENFOLD_PASSPHRASE: ${TENFOLD_PASSPHRASE:-}
    TENFOLD_KEEP_DAYS: ${TENFOLD_KEEP_DAYS:-}
    TENFOLD_BOT_WORKERS: ${TENFOLD_BOT_WORKERS:-}
    TENFOLD_LOG_FORMAT: ${TENFOLD_LOG_FORMAT:-}
    TENFOLD_LOG_LEVEL: ${TENFOLD_LOG_LEVEL:-}
    TENFOLD_PACKS_DIR: /packs
  volumes:
    - ./packs:/packs:ro
  networks:
    default:
      # Caddy finds the running nodes under this name.
      aliases: [nodes]
  depends_on:
    db:
      condition: service_healthy
  mem_limit: ${TENFOLD_MEMORY:-1g}
  ulimits:
    # A node takes as many connections as it has files for, so this keeps it within its memory.
    nofile: ${TENFOLD_OPEN_FILES:-10000}
  stop_grace_period: 20s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  app:
    <<: *node
    ports:
      # With a domain, only on loopback: there must be no way round HTTPS.
      - "${TENFOLD_DOMAIN:+127.0.0.1:}${TENFOLD_PORT:-8000}:8000"

  # Nodes beside `app`. They publish no port, so there can be any number.
  replica:
    <<: *node
    profiles: [https]
    deploy:
      replicas: ${TENFOLD_REPLICAS:-1}

  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      TENFOLD_DOMAIN: ${TENFOLD_DOMAIN:-localhost}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      app:
        condition: service_healthy
    mem_limit: ${CADDY_MEMORY:-1g}
    healthcheck:
      test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:2019/config/"]
      interval: 15s
      timeout: 5s

  # It publishes no port: only the nodes can reach it.
  db:
    <<: *service
    image: postgres:17-bookworm
    # A node opens 16 connections at most, so this is enough for twelve.
    command: ["postgres", "-c", "max_connections=200"]
    environment:
      POSTGRES_USER: tenfold
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tenfold}
    volumes:
      - database:/var/lib/postgresql/data
    mem_limit: ${POSTGRES_MEMORY:-1g}
    healthcheck:
      # Over TCP, which the server of the first-run set-up does not listen on.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=tenfold"]
      interval: 3s
      timeout: 3s
      retries: 20

volumes:
  certificates:
  database:
