FROM python:3.13-trixie AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/tilehall && /opt/tilehall/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'
RUN /opt/tilehall/bin/python -I -c 'import tilehall_engine; assert tilehall_engine.COMPILED'

FROM python:3.13-slim-trixie
RUN useradd --uid 10001 tilehall && install -d -o tilehall -m 700 /data
COPY --from=build /opt/tilehall /opt/tilehall
ENV PATH=/opt/tilehall/bin:$PATH TILEHALL_HOST=0.0.0.0 TILEHALL_DATABASE_URL=sqlite:////data/tilehall.db
USER 10001
# The folder, because the latest moves are in a write-ahead log beside the database.
VOLUME /data
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import httpx; from tilehall.server.settings import Settings; httpx.get(f'http://127.0.0.1:{Settings().port}/readyz', trust_env=False).raise_for_status()"]
CMD ["tilehall", "serve"]
