# Two servers that share their tables through PostgreSQL, behind one address: http://localhost:8080
# Start it with: POSTGRES_PASSWORD=$(openssl rand -hex 16) docker compose up --build, and keep that password.
# For anyone but this computer, add --public-url to the command below.

x-server: &server
  build: { context: ., dockerfile: Containerfile }
  command: [--behind-proxy, --log, json]
  environment:
    QUADRADOMINO_DATABASE: postgres://quadradomino:${POSTGRES_PASSWORD:?choose a password}@database/quadradomino
  depends_on:
    database: { condition: service_healthy }
  restart: unless-stopped

services:
  server-1: *server
  server-2: *server

  proxy:
    image: caddy:2
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro"]
    ports: ["8080:8080"]
    depends_on: [server-1, server-2]
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: quadradomino
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: ["tables:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, quadradomino]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  tables:
