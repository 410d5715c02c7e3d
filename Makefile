PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: install demo test test-real-model lint generate detector bench soak fuzz lock

install: $(INSTALLED)

$(INSTALLED): pyproject.toml requirements.lock requirements-dev.lock
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("refusalwatch needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --require-hashes -r requirements.lock -r requirements-dev.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	@touch $@

demo: install
	$(BIN)/refusalwatch demo

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

test-real-model: install .real-model/bin/transformers
	$(BIN)/pytest -m real_model

.real-model/bin/transformers:
	$(PYTHON) -m venv .real-model
	.real-model/bin/pip install --quiet torch==2.13.0 'transformers[serving]==5.27.1'

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Committed files that are built from source. A test fails when one is stale.
generate: install
	$(BIN)/python -m dashboards.build
	$(BIN)/python -m tools.references
	$(BIN)/python -m tools.contract

detector: install
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m training.build

bench: install
	$(BIN)/python -m benchmarks.proxy

soak: install
	$(BIN)/python -m benchmarks.soak

fuzz: install
	$(BIN)/python -m pip install --quiet atheris
	$(BIN)/python -m benchmarks.fuzz

# Needs uv.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
lock:
	$(LOCK) pyproject.toml --group build --output-file requirements.lock
	$(LOCK) --group dev --constraints requirements.lock --output-file requirements-dev.lock
