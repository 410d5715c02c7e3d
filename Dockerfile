FROM python:3.11-slim AS build
WORKDIR /src
RUN python -m venv /opt/refusalwatch
COPY requirements.lock ./
RUN /opt/refusalwatch/bin/pip install --no-cache-dir --require-hashes -r requirements.lock
COPY . ./
RUN /opt/refusalwatch/bin/pip install --no-cache-dir --no-deps --no-build-isolation .

FROM python:3.11-slim
COPY --from=build /opt/refusalwatch /opt/refusalwatch
RUN useradd --uid 10001 --user-group --home-dir /tmp --no-create-home refusalwatch \
    && install -d -o 10001 -g 10001 /data
ENV PATH=/opt/refusalwatch/bin:$PATH REFUSALWATCH_DATA_DIR=/data
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /data
EXPOSE 8080
ENTRYPOINT ["refusalwatch"]
CMD ["serve", "--listen", "0.0.0.0:8080"]
