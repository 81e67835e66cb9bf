# Any Debian image with Python 3.11 or later will do.
ARG BASE=python:3.12-slim

FROM $BASE AS build
RUN python3 -m venv /opt/cardnight
COPY pyproject.toml README.md /source/
COPY bot /source/bot
COPY cards /source/cards
RUN /opt/cardnight/bin/pip install --no-cache-dir /source

FROM $BASE
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data cardnight \
    && install -d -o cardnight -g cardnight -m 700 /data
COPY --from=build /opt/cardnight /opt/cardnight
# The config, which is optional, and the database both live in /data/cardnight.
ENV PATH=/opt/cardnight/bin:$PATH XDG_CONFIG_HOME=/data XDG_DATA_HOME=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s --retries=3 \
    CMD ["cardnight", "doctor", "--health"]
ENTRYPOINT ["cardnight"]
CMD ["run"]
