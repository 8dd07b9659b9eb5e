PYTHON ?= python3
BIN := .venv/bin
DATA ?= ../shared/data
override PHOTOS := $(patsubst ~/%,$(HOME)/%,$(value PHOTOS))
export PHOTOS

.PHONY: run test starter benchmark

# A name that exists is one path, spaces and all. Anything else is a list or a pattern.
ifneq ($(PHOTOS),)
run: .venv/.base
	@if test -e "$$PHOTOS"; then set -- "$$PHOTOS"; else set -- $$PHOTOS; fi; $(BIN)/lacewing scout $(ARGS) -- "$$@"
else
run: .venv/.web
	@$(BIN)/lacewing serve $(ARGS)
endif

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

starter: .venv/.dev
	$(BIN)/lacewing train "$(DATA)" --sources starter/sources.yaml --recipe starter/recipe.yaml --out .starter/starter --overwrite
	rm .starter/starter/gallery.safetensors
	cp .starter/starter/*.onnx .starter/starter/*.safetensors .starter/starter/*.json .starter/starter/*.yaml src/lacewing/starter/

benchmark: .venv/.base
	$(BIN)/python benchmarks/speed.py $(ARGS)

$(BIN)/python:
	@$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml | $(BIN)/python
	@echo "Installing Lacewing into .venv" >&2
	@$(BIN)/python -m pip install --quiet --editable . >&2
	@touch $@

.venv/.web: pyproject.toml | $(BIN)/python
	@echo "Installing Lacewing and its app into .venv" >&2
	@$(BIN)/python -m pip install --quiet --editable ".[web]" >&2
	@touch $@ .venv/.base

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[cluster,train,video,web,dev]"
	@touch $@ .venv/.base .venv/.web
