#!/bin/sh
# Runs a command confined, on Linux with bubblewrap. `battleship arena --folder` starts each bot through it.
# It sees the system's programs and the folder that it was started in. It sees no other file, no network, no other
# process and none of your environment, and all that it starts ends with it.
set -eu

# A bot from --folder starts in a throw-away copy, which it may change. Any other folder is read-only.
if [ -n "${BATTLESHIP_COPY:-}" ]; then bind=--bind; else bind=--ro-bind; fi

# For each process: 1 GiB of data, files of 64 MiB, and no core dumps.
ulimit -d 1048576
ulimit -f 131072
ulimit -c 0

# Your own Node, as from nvm, serves where the system has none.
# For any other program outside /usr, add a --ro-bind for its folder, and put its bin on the PATH.
exec bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL \
  --ro-bind /usr /usr --ro-bind-try /bin /bin --ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64 \
  --ro-bind-try /etc/alternatives /etc/alternatives --ro-bind-try /etc/ld.so.cache /etc/ld.so.cache \
  --ro-bind-try "$(command -v node || echo /usr/bin/node)" /opt/bin/node \
  --proc /proc --remount-ro /proc --dev /dev --size 67108864 --tmpfs /tmp \
  "$bind" "$PWD" /bot --chdir /bot --remount-ro / \
  --clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin:/opt/bin --setenv HOME /tmp \
  --setenv LANG C.UTF-8 --setenv PYTHONHASHSEED 0 \
  -- "$@"
