FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/ftbl UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# The dependencies come first, so that a change to the game does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-default-groups --extra uvicorn --no-install-project
COPY . .
RUN uv sync --frozen --no-default-groups --extra uvicorn --no-editable

FROM python:3.13-slim
RUN useradd --system --uid 10001 --create-home --home-dir /data ftbl
COPY --from=build /opt/ftbl /opt/ftbl
ENV PATH=/opt/ftbl/bin:$PATH FTBL_DATA_DIR=/data PYTHONUNBUFFERED=1
USER ftbl
WORKDIR /data
VOLUME /data
EXPOSE 8000
# By itself the image is the one-process site. docker-compose.yml gives it its other roles.
CMD ["ftbl", "serve", "--host", "0.0.0.0"]
