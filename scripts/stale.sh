# stale STAMP: true if STAMP is missing, or older than anything that the build reads under $root.
stale() {
  [ ! -f "$1" ] ||
    [ -n "$(find "$root/src" "$root/package.json" "$root/package-lock.json" "$root"/vite*.config.ts \
      -newer "$1" -print -quit)" ]
}
