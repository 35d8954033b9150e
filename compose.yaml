services:
  tilehall:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:8000:8000
    environment:
      TILEHALL_DATABASE_URL: postgresql://tilehall@database/tilehall
      TILEHALL_CREATE_KEY: ${TILEHALL_CREATE_KEY:-}
      TILEHALL_TRUSTED_PROXIES: ${TILEHALL_TRUSTED_PROXIES:-}
      TILEHALL_ROOT_PATH: ${TILEHALL_ROOT_PATH:-}
      TILEHALL_WORKERS: ${TILEHALL_WORKERS:-2}
      # Apart from the URL, so that any character may be in it.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tilehall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of the first start does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tilehall]
      interval: 2s
      retries: 30

volumes:
  database:
