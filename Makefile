.PHONY: build test bench diagrams clean

build:
	@node scripts/set-up.js --all

test:
	@npm test

bench:
	@npm run --silent bench -- $(ONLY)

diagrams:
	@node scripts/set-up.js
	@npx tsx scripts/draw-diagrams.ts

clean:
	rm -rf dist
