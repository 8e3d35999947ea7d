HOST ?= 127.0.0.1
PORT ?= 8000
PYTHON ?= python3
# Browser tests often wait, so two cores keep three workers busy.
WORKERS ?= 3

BIN := .venv/bin
OWN_UV := .uv/bin/uv
UV := $(or $(shell command -v uv),$(OWN_UV))
# --inexact, so that `make run` leaves the test tools installed.
SYNC := $(UV) sync --quiet --frozen --inexact --compile-bytecode
# The tests start many processes, and each would compile the game afresh.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest
LOWEST_TESTS ?= tests/ftbl_site tests/matches/live tests/matches/test_api.py \
	tests/leagues/clubfiles tests/leagues/reports/test_diary.py
PRETTIER := npx prettier static eslint.config.js

.PHONY: run bot test test-postgres test-deploy test-lowest lint format

run: | $(UV)
	@test -d .venv || echo "Installing into .venv, this first time only."
	@$(SYNC)
	@exec $(BIN)/ftbl serve --host $(HOST) --port $(PORT)

bot: | $(UV)
	@$(UV) run --quiet --script examples/bot.py

# Left to itself, xdist would save the files of few tests for last, and those are the slowest.
test: | $(UV)
	@$(SYNC) --group test
	$(PYTEST) --ignore tests/deploy --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder

test-postgres:
	FTBL_TEST_DATABASE=postgres $(MAKE) test WORKERS=2

test-deploy: | $(UV)
	@$(SYNC) --group test --group bench
	$(PYTEST) tests/deploy

# The oldest release that pyproject.toml allows of each dependency, under the tests that lean on
# them most. The test tools are the newest that fit.
LOWEST := .venv-lowest
test-lowest: | $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) $(LOWEST)
	$(UV) pip compile --quiet --python $(LOWEST) pyproject.toml --extra uvicorn --no-deps \
		--resolution lowest-direct > $(LOWEST)/oldest.txt
	$(UV) pip install --quiet --python $(LOWEST) --compile-bytecode --editable . --group test \
		--constraints $(LOWEST)/oldest.txt
	PYTHONDONTWRITEBYTECODE= $(LOWEST)/bin/pytest --numprocesses 2 --dist loadfile $(LOWEST_TESTS)

lint: node_modules | $(UV)
	@$(SYNC) --all-groups
	$(UV) lock --check --quiet
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint
	$(PRETTIER) --check

format: node_modules | $(UV)
	@$(SYNC) --group lint
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(PRETTIER) --write --log-level warn

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

$(OWN_UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "FTBL needs Python 3.11 or later. Install it, or name it: make PYTHON=python3.13"; exit 1; }
	@$(PYTHON) -m venv .uv >/dev/null 2>&1 || \
		{ echo "Python's venv module is missing. On Debian or Ubuntu: sudo apt install python3-venv"; exit 1; }
	@echo "Installing uv into .uv, this first time only."
	@.uv/bin/python -m pip install --quiet --disable-pip-version-check uv
