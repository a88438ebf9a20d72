# Loaded by every test file: the tools on the PATH, the assertions and the sample cartridge.
bats_require_minimum_version 1.5.0
bats_load_library bats-support
bats_load_library bats-assert

ROOT=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
: "${ONSOKU_BUILD:=$ROOT/build}"
export ROOT PATH=$ONSOKU_BUILD/bin:$ONSOKU_BUILD/drivers:$PATH SAMPLE=$ONSOKU_BUILD/sample.gba
