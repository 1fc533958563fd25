#!/bin/sh
exec node "$(dirname "$0")/set-up.js" "$@"
