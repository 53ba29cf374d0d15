PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test lint test-postgres bench pins

run: $(READY)
	@$(BIN)/daytally start

test: lint
	$(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# pg_virtualenv, from Debian's postgresql-common, starts a server and removes it afterwards.
test-postgres: $(READY)
	DAYTALLY_TEST_POSTGRES=postgresql+psycopg:///postgres \
		pg_virtualenv -t -o fsync=off -o max_connections=200 $(BIN)/pytest -q -n auto

bench: $(READY)
	$(BIN)/python -m tests.benchmarks

pins:
	rm -rf build/pins && $(PYTHON) -m venv build/pins
	build/pins/bin/pip install --quiet --editable '.[dev]'
	build/pins/bin/pip freeze --exclude-editable > constraints.txt

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Daytally needs Python 3.15 or later." if sys.version_info < (3, 15) else 0)'
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@$(BIN)/python -m compileall -q bot domain migrations prompts
	@touch $@
