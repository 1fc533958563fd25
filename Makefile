.PHONY: build test bench diagrams clean

build:
	@sh scripts/set-up.sh --all

test:
	@npm test

bench:
	@npm run --silent bench -- $(ONLY)

diagrams:
	@sh scripts/set-up.sh
	@npx tsx scripts/draw-diagrams.ts

clean:
	rm -rf dist
