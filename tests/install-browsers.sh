#!/bin/sh
# Installs the browsers that the tests drive, unless they are here already.
set -eu
has() { for name in "$@"; do command -v "$name" >/dev/null && return 0; done; return 1; }

missing=""
has chromium chromium-browser google-chrome || missing="chromium"
has firefox firefox-esr || missing="$missing firefox-esr"
[ -n "$missing" ] || exit 0

if grep -qs '^ID=debian' /etc/os-release; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing fonts-liberation >/dev/null
else
    case "$missing" in chromium*) playwright install --with-deps chromium ;; esac
    has firefox firefox-esr || { echo "The card tests need Firefox. Install it so that 'firefox' is on PATH." >&2; exit 1; }
fi
