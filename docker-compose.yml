services:
  app:
    build: .
    restart: unless-stopped
    ports:
      - "${TENFOLD_PORT:-8000}:8000"
    environment:
      TENFOLD_DATABASE_URL: postgresql://tenfold@db/tenfold
      # Apart from the address, where characters such as @ and / would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-tenfold}
      TENFOLD_PUBLIC_URL: ${TENFOLD_PUBLIC_URL:-}
      TENFOLD_KEEP_DAYS: ${TENFOLD_KEEP_DAYS:-}
      TENFOLD_PACKS_DIR: /packs
    volumes:
      - ./packs:/packs:ro
    depends_on:
      db:
        condition: service_healthy

  # It publishes no port: only the app can reach it.
  db:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: tenfold
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tenfold}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server of the first-run set-up does not listen on.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=tenfold"]
      interval: 3s
      timeout: 3s
      retries: 20

volumes:
  database:
