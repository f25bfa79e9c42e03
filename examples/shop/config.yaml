apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  CURRENCY: EUR
  GREETING: Welcome to the shop
---
apiVersion: v1
kind: Secret
metadata:
  name: database
stringData:
  DATABASE_URL: postgres://shop:only-an-example@database/shop
