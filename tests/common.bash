# Loaded by every test file: the tools on the PATH, the assertions and the sample cartridge.
bats_require_minimum_version 1.5.0
bats_load_library bats-support
bats_load_library bats-assert

ROOT=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
: "${ONSOKU_BUILD:=$ROOT/build}"
export ROOT PATH=$ONSOKU_BUILD/bin:$ONSOKU_BUILD/drivers:$PATH SAMPLE=$ONSOKU_BUILD/sample.gba

# A sanitizer leaves with a status apart from the tools' own 1 and 2, so that no test takes its report for a refusal.
# Under scripts/run-tests it writes the report to a file, named after the test file, the test's number and the program.
sanitizer_options=exitcode=86:print_stacktrace=1
if [[ -n ${SANITIZER_REPORTS-} ]]; then
	sanitizer_options+=":log_exe_name=1:log_path='$SANITIZER_REPORTS/${BATS_TEST_FILENAME##*/}.${BATS_TEST_NUMBER:-0}'"
fi
export ASAN_OPTIONS=${ASAN_OPTIONS-}:$sanitizer_options UBSAN_OPTIONS=${UBSAN_OPTIONS-}:$sanitizer_options
