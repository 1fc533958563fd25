#!/bin/sh
# Some tests need real programs. As root on Debian (a container, CI) this installs the missing ones.
# Anywhere else it does nothing, and the tests say what they skipped.
set -e
exec >&2
missing=
found() { for name in "$@"; do command -v "$name" >/dev/null && return; done; return 1; }
found chromium-headless-shell || missing="$missing chromium-headless-shell"
found firefox-esr firefox || missing="$missing firefox-esr"
found initdb /usr/lib/postgresql/*/bin/initdb || missing="$missing postgresql"
found pgbouncer /usr/sbin/pgbouncer || missing="$missing pgbouncer"
found nginx /usr/sbin/nginx || missing="$missing nginx-light"
found openssl || missing="$missing openssl"
found python3 || missing="$missing python3"
found git || missing="$missing git"
found bwrap || missing="$missing bubblewrap"

if [ -n "$missing" ] && [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ]; then
  echo "Installing for the tests:$missing"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >/dev/null
fi
