apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  backoffLimit: 1
  template:
    metadata:
      annotations:
        # The sandbox runs no container. This tells its simulated node how long the pod takes.
        sandbox.slipway/delay-ms: '2000'
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: busybox:1.37
          command: [sh, -c, 'echo migrating; sleep 2']
          envFrom:
            - secretRef:
                name: database
