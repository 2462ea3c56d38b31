# gaikou and Redis. docs/going-live.md explains it.
services:
  gaikou:
    build: .
    command: [serve, ., --host, 0.0.0.0, --workers, "2", --channels, channels.yaml]
    user: ${BOT_USER:-1000:1000}  # one who may write to the bot's folder, where lessons go
    env_file: .env
    environment:
      GAIKOU_TOKEN: ${GAIKOU_TOKEN:?set GAIKOU_TOKEN in .env}
      GAIKOU_STORE: redis://redis:6379/0
      # The port is open only to a proxy on this machine, so its word on a visitor's address is taken.
      FORWARDED_ALLOW_IPS: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - ${BOT:?set BOT in .env to the folder of your bot}:/bot
    ports:
      - 127.0.0.1:8000:8000
    depends_on: [redis]
    stop_grace_period: 60s
    restart: unless-stopped

  redis:
    image: redis:7.2-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes:
      - conversations:/data
    restart: unless-stopped

volumes:
  conversations:
