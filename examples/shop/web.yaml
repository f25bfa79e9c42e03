apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    # Slipway infers that it needs the ConfigMap and the Secret, but not that it needs a migrated database.
    slipway/depends-on: Job/migrate
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
      annotations:
        sandbox.slipway/delay-ms: '1200'
    spec:
      containers:
        - name: web
          image: busybox:1.37
          command: [sh, -c, 'echo "$GREETING" > /tmp/index.html; exec httpd -f -p 8080 -h /tmp']
          ports:
            - name: http
              containerPort: 8080
          readinessProbe:
            httpGet:
              port: http
          envFrom:
            - configMapRef:
                name: settings
            - secretRef:
                name: database
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector:
    app: web
  ports:
    - name: http
      port: 80
      targetPort: http
