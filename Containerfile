FROM node:22-bookworm-slim AS page
WORKDIR /source
COPY web/.npmrc web/package.json web/package-lock.json web/
RUN npm --prefix web ci --omit=dev
COPY crates/words/locales crates/words/locales
COPY crates/print/art crates/print/art
COPY examples/rules examples/rules
COPY web web
RUN npm --prefix web run build

FROM rust:1.95-bookworm AS program
WORKDIR /source
COPY . .
COPY --from=page /source/web/dist /page
RUN QUADRADOMINO_PAGE=/page cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 quadradomino && install -d -o quadradomino /data
COPY --from=program /source/target/release/quadradomino /usr/local/bin/
USER quadradomino
ENV QUADRADOMINO_DATABASE=sqlite:///data/tables.db
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["quadradomino", "serve", "--host", "0.0.0.0", "--no-open", "--in-container"]
