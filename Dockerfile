FROM node:26-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node /data
USER node
ENV BOLTHOLE_HOST=0.0.0.0 BOLTHOLE_PORT=4747 BOLTHOLE_DATA=/data
VOLUME /data
EXPOSE 4747
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.BOLTHOLE_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "--no-allocation-site-pretenuring", "dist/cli.js"]
CMD ["serve"]
