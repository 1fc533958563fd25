.PHONY: build test bench clean

build:
	@sh scripts/set-up.sh --types

test:
	@npm test

bench:
	@npm run --silent bench -- $(ONLY)

clean:
	rm -rf dist
