#!/bin/sh
# Installs and builds whatever is missing or out of date. --all adds the library, which playing does not need.
set -e
exec >&2
cd "$(dirname "$0")/.."
root=.
. scripts/stale.sh

if ! node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b < 20019 ? 1 : 0)'; then
  echo "Battleship needs Node.js 20.19 or later: https://nodejs.org"
  exit 1
fi

# npm writes node_modules/.package-lock.json last, so it marks a finished install.
installed=node_modules/.package-lock.json
if [ ! -x node_modules/.bin/vite ] || [ ! -f $installed ] ||
  { [ "$npm_lifecycle_event" != prepare ] && [ package-lock.json -nt $installed ]; }; then
  echo "Installing dependencies..."
  npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
fi

PATH=$PWD/node_modules/.bin:$PATH
if stale dist/cli/.built; then
  echo "Building..."
  vite build --config vite.node.config.ts --logLevel warn
  vite build --config vite.web.config.ts --logLevel warn
  chmod +x dist/cli/main.cjs
  # A short game of each kind shows which functions a start needs. Without their bytecode it only starts later.
  BATTLESHIP_KEEP_BYTECODE=1 node dist/cli/main.cjs run examples/win.txt >/dev/null || true
  echo A1 | BATTLESHIP_KEEP_BYTECODE=1 node dist/cli/main.cjs play >/dev/null || true
  touch dist/cli/.built
fi
if [ "$1" = --all ] && stale dist/library/.built; then
  vite build --config vite.node.config.ts --mode library --logLevel warn
  tsc --project tsconfig.types.json
  touch dist/library/.built
fi
