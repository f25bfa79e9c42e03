# Redis, the four services and Jaeger. docs/running.md says how to make the .env file that this needs.
name: slipway

x-environment: &environment
  SLIPWAY_REDIS_URL: redis://redis:6379
  SLIPWAY_REDIS_PASSWORD: ${SLIPWAY_REDIS_PASSWORD:?make one with openssl rand -hex 32}
  SLIPWAY_ENCRYPTION_KEY: ${SLIPWAY_ENCRYPTION_KEY:?make one with openssl rand -hex 32}
  SLIPWAY_INSTALLATION: ${SLIPWAY_INSTALLATION:-slipway}
  SLIPWAY_KUBECONFIG: /run/secrets/kubeconfig
  OTEL_EXPORTER_OTLP_ENDPOINT: http://jaeger:4318

x-service: &service
  image: slipway
  pull_policy: build
  build: { context: ., dockerfile: infra/Dockerfile }
  environment: *environment
  secrets: [kubeconfig]
  # Whoever owns the kubeconfig, which is mounted with the mode that it has.
  user: ${SLIPWAY_UID:-1000}
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  restart: unless-stopped
  depends_on:
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8080/readyz']
    interval: 5s
    start_period: 20s

services:
  api:
    <<: *service
    command: [serve, --only, api]
    environment:
      <<: *environment
      SLIPWAY_ADMIN_TOKEN: ${SLIPWAY_ADMIN_TOKEN:?make one with openssl rand -hex 32}
    ports: ['127.0.0.1:8080:8080']
  planner:
    <<: *service
    command: [serve, --only, planner]
  preflight:
    <<: *service
    command: [serve, --only, preflight]
  applier:
    <<: *service
    command: [serve, --only, applier]

  redis:
    image: redis:8.8-alpine
    user: redis
    # The password comes on standard input, where no process list shows it.
    command:
      - sh
      - -c
      - |
        exec redis-server - --appendonly yes --appendfsync always --maxmemory-policy noeviction --save '' <<END
        requirepass "$$REDISCLI_AUTH"
        END
    environment:
      REDISCLI_AUTH: ${SLIPWAY_REDIS_PASSWORD:?make one with openssl rand -hex 32}
    volumes: [redis:/data]
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  jaeger:
    image: jaegertracing/all-in-one:1.76.0
    environment:
      MEMORY_MAX_TRACES: '10000'
      COLLECTOR_OTLP_HTTP_HOST_PORT: 0.0.0.0:4318
    ports: ['127.0.0.1:16686:16686']
    restart: unless-stopped
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:14269/']
      interval: 5s

secrets:
  kubeconfig:
    file: ${SLIPWAY_KUBECONFIG:?name a kubeconfig for the home cluster}

volumes:
  redis:
