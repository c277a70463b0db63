# Needs BuildKit, which is the default from Docker 23 on.
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn -B -q -Dquick package

FROM eclipse-temurin:17-jre
WORKDIR /app
RUN install -d -o 10001 -g 10001 data
COPY --from=build --chmod=644 /source/config/jvm.options /source/app/target/last-stick.jar ./
USER 10001:10001
VOLUME /app/data
ENV LAST_STICK_HTTP=0.0.0.0:8080 MALLOC_ARENA_MAX=2
EXPOSE 8080
# Bash can make the request, so the image needs no curl. A standby is healthy, though it is not ready.
HEALTHCHECK --start-period=20s --timeout=5s CMD ["bash", "-c", \
    "at=${LAST_STICK_HTTP%% *}; exec 3<>/dev/tcp/127.0.0.1/${at##*:} && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '^ok' <&3"]
ENTRYPOINT ["sh", "-c", "exec java @jvm.options $JAVA_OPTS -jar last-stick.jar \"$@\"", "last-stick"]
CMD ["serve"]
