# Needs BuildKit, which is the default from Docker 23 on, or Buildah, which drops the health check without --format docker.
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn -B -q -Dquick package

FROM eclipse-temurin:17-jre
WORKDIR /app
# The program is laid out as in a release, but not in /app, where Compose mounts the operator's config/.
RUN install -d -o 10001 -g 10001 data /var/cache/last-stick && install -d /opt/last-stick/config \
    && ln -s /opt/last-stick/last-stick.jar .
COPY --from=build --chmod=755 /source/last-stick /opt/last-stick/
COPY --from=build --chmod=644 /source/app/target/last-stick.jar /opt/last-stick/
COPY --from=build --chmod=644 /source/config/jvm.options /opt/last-stick/config/
USER 10001:10001
VOLUME /app/data
ENV LAST_STICK_HTTP=0.0.0.0:8080 CACHE_DIRECTORY=/var/cache/last-stick
EXPOSE 8080
# Bash can make the request, so the image needs no curl. A standby is healthy, though it is not ready.
HEALTHCHECK --start-period=20s --timeout=5s CMD ["bash", "-c", \
    "at=${LAST_STICK_HTTP%% *}; exec 3<>/dev/tcp/127.0.0.1/${at##*:} && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '^ok' <&3"]
ENTRYPOINT ["/opt/last-stick/last-stick"]
CMD ["serve"]
