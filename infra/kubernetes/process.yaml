# Merged into each of the four Deployments.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: each
spec:
  replicas: 2
  template:
    spec:
      # The links to the Service "slipway" would set SLIPWAY_PORT.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: slipway
          image: slipway
          env:
            - name: SLIPWAY_REDIS_URL
              value: redis://redis:6379
            - name: SLIPWAY_REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: slipway, key: redis-password }
            - name: SLIPWAY_ENCRYPTION_KEY
              valueFrom:
                secretKeyRef: { name: slipway, key: encryption-key }
          ports: [{ name: http, containerPort: 8080 }]
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1536Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
