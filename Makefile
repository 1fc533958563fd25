.PHONY: build test bench clean

build:
	@sh scripts/set-up.sh --all

test:
	@npm test

bench:
	@npm run --silent bench -- $(ONLY)

clean:
	rm -rf dist
