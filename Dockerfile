FROM python:3.15-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/daytally \
    && /opt/daytally/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.15-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data daytally \
    && install --directory --owner daytally --mode 700 /data
COPY --from=build /opt/daytally /opt/daytally
ENV PATH=/opt/daytally/bin:$PATH \
    DAYTALLY_DATABASE_URL=sqlite:////data/daytally.db \
    DAYTALLY_PORT=3000
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['DAYTALLY_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["daytally"]
CMD ["serve"]
