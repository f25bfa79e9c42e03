# What the four have in common is in process.yaml.
apiVersion: v1
kind: Service
metadata:
  name: slipway
spec:
  selector: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: api }
  ports: [{ name: http, port: 80, targetPort: http }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: api }
  template:
    metadata:
      labels: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: api }
    spec:
      # It talks to no cluster.
      automountServiceAccountToken: false
      containers:
        - name: slipway
          args: [serve, --only, api]
          env:
            - name: SLIPWAY_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: { name: slipway, key: admin-token }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: planner
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: planner }
  template:
    metadata:
      labels: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: planner }
    spec:
      serviceAccountName: slipway
      containers:
        - name: slipway
          args: [serve, --only, planner]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: preflight
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: preflight }
  template:
    metadata:
      labels: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: preflight }
    spec:
      serviceAccountName: slipway
      containers:
        - name: slipway
          args: [serve, --only, preflight]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: applier
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: applier }
  template:
    metadata:
      labels: { app.kubernetes.io/name: slipway, app.kubernetes.io/component: applier }
    spec:
      serviceAccountName: slipway
      containers:
        - name: slipway
          args: [serve, --only, applier]
