# Sourced by the commands beside it, which set $root. Written for bash 3.2, which macOS ships.
# Each step records what it installed from once it has succeeded, so an interrupted step is done again.

tools=$root/.tools
export PATH=$tools/env/bin:$PATH
export TURBO_TELEMETRY_DISABLED=1 TURBO_NO_UPDATE_NOTIFIER=1

say() { printf 'slipway: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

# Runs install_STEP unless STEP_in_place. Standard input and output stay the caller's own.
ensure() {
  "$1_in_place" && return
  mkdir -p "$tools"
  (
    lock -n || { say 'Waiting for another set-up to finish.' && lock; }
    cd "$root"
    "$1_in_place" || "install_$1"
  ) 9>"$tools/lock" </dev/null >&2
}

# A kernel lock on descriptor 9, which cannot go stale. macOS has perl but no flock.
lock() {
  if command -v flock >/dev/null; then
    flock "$@" 9
  else
    perl -MFcntl=:flock -e 'open my $f, ">&=", 9; exit !flock $f, LOCK_EX | (@ARGV ? LOCK_NB : 0)' -- "$@"
  fi
}

pins() { sed -n 's/^ *- *\([a-z0-9_-]*=[^[:space:]]*\).*/\1/p' "$root/infra/environment.yml"; }

# Installed programs hold their own path, so a moved checkout needs new ones.
programs_wanted() { echo "$root" && pins; }

programs_in_place() { [[ -f $tools/env/installed && $(<"$tools/env/installed") == "$(programs_wanted)" ]]; }

find_installer() {
  local name
  # A shell set up by conda or mamba may have them only as functions, with the program in a variable.
  for name in micromamba mamba "${MAMBA_EXE:-}" conda "${CONDA_EXE:-}"; do
    type -P "$name" && return
  done
  fail 'Set-up needs micromamba, mamba or conda, and none is on PATH.
  micromamba is one file and needs no root: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
  With Homebrew: brew install micromamba
  Then run this command again.'
}

install_programs() {
  local installer
  installer=$(find_installer)
  say "Installing Node, Redis, etcd and Kubernetes from conda-forge into $tools. This takes a few minutes, once."
  rm -rf "$tools/env"
  "$installer" create --yes --prefix "$tools/env" --override-channels --channel conda-forge $(pins) ||
    fail "$installer could not install the programs in infra/environment.yml. Its reason is above."
  programs_wanted >"$tools/env/installed"
}

libraries_in_place() { cmp -s "$root/pnpm-lock.yaml" "$root/node_modules/.installed-lock.yaml"; }

install_libraries() {
  say 'Installing libraries.'
  # CI keeps pnpm from asking questions.
  CI=true pnpm install --frozen-lockfile || fail 'pnpm could not install the libraries. Its reason is above.'
  cp pnpm-lock.yaml node_modules/.installed-lock.yaml
}

console_in_place() {
  [[ -d $root/packages/console/dist && -f $tools/console-built ]] || return
  [[ -z $(find "$root"/packages/{console,client,contract}/* "$root/pnpm-lock.yaml" \
    \( -name node_modules -o -name dist -o -name .turbo \) -prune -o -newer "$tools/console-built" -print) ]]
}

install_console() {
  say 'Building the console.'
  # Dated from the start of the build, so that an edit made during it counts as newer.
  touch "$tools/console-building"
  pnpm --filter @slipway/console --if-present build || fail 'The console could not be built. The reason is above.'
  mv "$tools/console-building" "$tools/console-built"
}

ensure programs
ensure libraries
