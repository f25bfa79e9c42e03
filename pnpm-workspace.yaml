packages:
  - packages/*
  - services/*
  - infra/sandbox
  - app
  - test

# All three work without their install scripts.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
  protobufjs: false
