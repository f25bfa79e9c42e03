# docker build --file infra/Dockerfile --tag slipway .
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN node infra/package/prepare.js

FROM node:24-alpine
COPY --from=build /source/package.json /slipway/
COPY --from=build /source/dist /slipway/dist
# A number, so that Kubernetes can tell that it is not root.
USER 1000:1000
ENV SLIPWAY_HOST=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["node", "/slipway/dist/slipway.js"]
CMD ["serve"]
