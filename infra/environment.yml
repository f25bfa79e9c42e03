# The programs that bin/slipway, bin/test and bin/bench install into .tools/. One `name=version` a line.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24.16.0
  - pnpm=10.33.0 # The same as in package.json: a pnpm that has switched versions is one that turbo cannot start.
  - redis-server=8.8.0
  - etcd=3.4.16
  - kubernetes-server=1.34.3
  - kubernetes-client=1.34.3
  - kubernetes-helm=4.2.0
  - docker-compose=5.5.1
  - jaeger=1.31.0
