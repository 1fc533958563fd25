.PHONY: build test check behaviour bench diagrams clean

build:
	@node scripts/set-up.js --all

# What `npm test` does, with its two halves side by side.
test:
	@npm run --silent pretest
	@$(MAKE) --no-print-directory --jobs 2 check behaviour

check:
	@npm run --silent check

behaviour:
	@npx vitest run

bench:
	@npm run --silent bench -- $(ONLY)

diagrams:
	@node scripts/set-up.js
	@npx tsx scripts/draw-diagrams.ts

clean:
	rm -rf dist
