FROM node:22-bookworm-slim AS node

FROM python:3.11-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
    && python -m venv /opt/tenfold
WORKDIR /source
COPY . .
RUN /opt/tenfold/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-log-init tenfold && install -d -o tenfold -m 700 /data
COPY --from=build /opt/tenfold /opt/tenfold
# A container's own address is of no use to anyone outside it.
ENV PATH=/opt/tenfold/bin:$PATH \
    TENFOLD_DATA_DIR=/data \
    TENFOLD_LAN_LINKS=off
USER 10001
# For backups, and for the database itself when it is SQLite.
VOLUME /data
WORKDIR /data
EXPOSE 8000
# An upgrade first copies the whole database.
HEALTHCHECK --interval=15s --timeout=5s --start-period=30m \
    CMD ["python", "-c", "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
CMD ["tenfold", "serve", "--host", "0.0.0.0", "--port", "8000"]
