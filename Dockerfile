# gaikou with no domain of its own: mount your bot's folder at /bot. docs/going-live.md explains it.
FROM python:3.12-slim

COPY pyproject.toml README.md LICENSE /source/
COPY engine /source/engine
COPY rules /source/rules
COPY domains /source/domains
RUN pip install --no-cache-dir /source && rm -r /source && useradd --create-home --uid 1000 gaikou

USER gaikou
WORKDIR /bot
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as it; it.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["gaikou"]
CMD ["serve", ".", "--host", "0.0.0.0"]
