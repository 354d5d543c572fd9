FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# npm keeps these two as optional peers of @nestjs/terminus, but the build has its own copies.
RUN npm run prepare && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -rf node_modules/typeorm node_modules/@grpc

# The image holds no PostgreSQL: give it DATABASE_URL.
FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/apps/cli/src/main.js /usr/local/bin/adtill \
  && install -d -o node -g node -m 700 /var/lib/adtill
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 ADTILL_DATA_DIR=/var/lib/adtill
# Clicks wait here while the database is away.
VOLUME /var/lib/adtill
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["adtill"]
CMD ["serve", "--migrate"]
