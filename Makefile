# GNU make. `make help` lists the targets.
VERSION := 0.1.0
BUILD ?= build$(if $(SANITIZE),/sanitized)
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config

.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

AFTER_SETUP := $(if $(filter setup,$(MAKECMDGOALS)),$(filter-out setup,$(MAKECMDGOALS)))
ifneq ($(filter setup,$(MAKECMDGOALS)),)

# The other goals go to a second make, which looks for the libraries once they are installed.
# A lone goal gets every core; several may rely on their order.
.PHONY: setup after-setup $(AFTER_SETUP)
setup: ## install the packages that are missing
	@scripts/setup
after-setup: setup
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS))$(word 2,$(AFTER_SETUP)),,-j"$$(nproc)") $(AFTER_SETUP)
$(AFTER_SETUP): after-setup
	@:

else

ifdef SANITIZE
override CFLAGS := $(shell scripts/sanitizer-flags '$(CC)')
else ifeq ($(origin CFLAGS),undefined)
# A step of the game crosses many small files, so the default build is optimised across them.
CFLAGS := -O2 -g $(shell scripts/lto-flag '$(CC)' '$(AR)')
# That takes too long for `make check`, which then has a build of its own.
CHECK_BUILD := BUILD=$(BUILD)/check CFLAGS='-O1 -g'
endif

PACKAGES := libpng sndfile libarchive zlib libmd jansson soxr expat libzstd
HAVE_SDL ?= $(shell $(PKG_CONFIG) --exists sdl2 && echo 1)
# mGBA 0.11 has other internals, and no longer has blip_buf.h.
HAVE_MGBA ?= $(shell $(CC) $(CPPFLAGS) -E -include mgba/flags.h -include mgba/core/blip_buf.h -x c /dev/null >/dev/null 2>&1 && echo 1)
LEFT_OUT := $(if $(HAVE_SDL),,onsoku-play) $(if $(HAVE_MGBA),,onsoku-ref)

system_headers = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $1))
OUR_CPPFLAGS := -Icommon -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -DONSOKU_VERSION='"$(VERSION)"' \
	$(call system_headers,$(PACKAGES) $(if $(HAVE_SDL),sdl2))
OUR_CFLAGS := -std=c11 -Wall -Wextra -Werror -pthread
OUR_LIBS := -Wl,--as-needed $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lm -pthread
SDL_LIBS = $(shell $(PKG_CONFIG) --libs sdl2)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
# Link-time optimisation compiles the library again for each program. It pays only in the tools that step the game as
# fast as they can, so they get it, and the drivers that `make bench` times. The others link the ordinary code that a fat
# object holds too.
LTO_TOOLS := onsoku-sim onsoku-route
lto_choice = $(if $(filter $(LTO_TOOLS:%=$(BUILD)/bin/%) $(BENCH_DRIVERS),$@),,$(if $(filter -ffat-lto-objects,$(CFLAGS)),-fno-lto))
link = $(CC) $(CFLAGS) $(lto_choice) $(LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARY) $(TOOL_LIBS) $(OUR_LIBS) $(LDLIBS)

# A tool is cmd/NAME.c or the folder cmd/NAME; a test driver is the same under tests/drivers.
programs_in = $(basename $(notdir $(wildcard $1/*.c))) $(notdir $(patsubst %/main.c,%,$(wildcard $1/*/main.c)))
TOOLS := $(filter-out $(LEFT_OUT),$(call programs_in,cmd))
BINS := $(TOOLS:%=$(BUILD)/bin/%)
DRIVERS := $(addprefix $(BUILD)/drivers/,$(call programs_in,tests/drivers))
# Second copies of the drivers that the scripts in tests/bench name.
BENCH_DRIVERS := $(addprefix $(BUILD)/bench/,$(filter $(notdir $(DRIVERS)),$(sort $(shell grep -rohE '[a-z0-9_-]+' tests/bench))))
LIBRARY := $(BUILD)/libonsoku.a
SOURCES := $(sort $(shell find $(wildcard cmd common samples tests) -name '*.c'))

PLAY_DRIVERS := $(if $(HAVE_SDL),$(BUILD)/drivers/play-pacing $(BUILD)/drivers/play-plugged)
FUZZ_TARGETS := $(filter-out $(if $(HAVE_SDL),,settings),$(call programs_in,tests/fuzz))
FUZZERS := $(addprefix $(BUILD)/fuzzers/,$(or $(TARGETS),$(FUZZ_TARGETS)))
SAMPLE := $(if $(wildcard samples/make/main.c),$(BUILD)/sample.gba)
SAMPLE_SOURCES := $(shell find $(wildcard samples) -name '*.art' -o -name '*.song' -o -name '*.voices')

TESTS := $(filter-out $(if $(HAVE_SDL),,tests/onsoku-play%),$(sort $(wildcard tests/*.bats)))

export TIDY_FLAGS = $(subst ',,$(OUR_CPPFLAGS)) -std=c11
export ONSOKU_BUILD := $(abspath $(BUILD))
export override ROM := $(value ROM)
# For the scripts that a target runs. A ROM's name may hold anything, so it travels in the environment.
with_tools = PATH="$$ONSOKU_BUILD/bin:$$ONSOKU_BUILD/drivers:$$PATH" SAMPLE="$$ONSOKU_BUILD/sample.gba"
need_rom = @test -n "$$ROM" || { echo 'make $@ needs the game: make $@ ROM=game.gba' >&2; exit 2; }

# samples/*.mk and tests/*.mk bring rules of their own, and may use all of the above. They append what `all` builds to
# MORE_ALL, and what `drivers` builds for the tests to MORE_DRIVERS.
.DEFAULT_GOAL := all
MORE_ALL :=
MORE_DRIVERS :=
MORE_RULES := $(sort $(wildcard samples/*.mk tests/*.mk))
include $(MORE_RULES)

.PHONY: all drivers fuzzers objects demo test check check-built verify bench dumps coverage fuzz tidy lint install uninstall dist deb clean help
all: $(BINS) $(SAMPLE) $(MORE_ALL) ## build every tool into build/bin, and the sample cartridge
	@$(if $(HAVE_SDL),:,echo 'left out onsoku-play: SDL2 is missing')
	@$(if $(HAVE_MGBA),:,echo 'left out onsoku-ref: libmgba 0.10 is missing')

drivers: $(DRIVERS) $(PLAY_DRIVERS) $(MORE_DRIVERS)
fuzzers: $(FUZZERS)
objects: $(call objects,$(SOURCES))

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(OUR_CPPFLAGS) $(CPPFLAGS) $(OUR_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(LIBRARY): $(call objects,$(filter common/%,$(SOURCES)))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/make-sample: $(call objects,$(filter samples/make/%,$(SOURCES))) $(LIBRARY)
	$(link)

$(BUILD)/sample.gba: $(BUILD)/make-sample $(BUILD)/bin/rompack $(SAMPLE_SOURCES)
	@rm -rf $(BUILD)/sample
	$(BUILD)/make-sample samples $(BUILD)/sample
	$(BUILD)/bin/rompack -o $@ $(BUILD)/sample

$(FUZZERS): TOOL_LIBS = -fsanitize=fuzzer
$(BUILD)/bin/onsoku-play: TOOL_LIBS = $(SDL_LIBS)
$(BUILD)/bin/onsoku-ref: TOOL_LIBS = -lmgba -ldl

# These link parts of onsoku-play, which are not in the library.
play_parts = $(call objects,$(wildcard $(1:%=cmd/onsoku-play/%.c)))
$(BUILD)/fuzzers/settings: $(call play_parts,settings setting cast bindings)
$(BUILD)/fuzzers/settings: TOOL_LIBS += $(SDL_LIBS)
$(BUILD)/drivers/play-pacing: $(call play_parts,pace queue)
$(BUILD)/drivers/play-plugged: $(call play_parts,*)
$(BUILD)/drivers/play-plugged: TOOL_LIBS = -Wl,--wrap=SDL_PollEvent $(SDL_LIBS)
$(PLAY_DRIVERS): $(BUILD)/drivers/play-%: $(BUILD)/obj/tests/play/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(link)

driver_objects = $(call objects,$(wildcard tests/drivers/$1.c tests/drivers/$1/*.c))

.SECONDEXPANSION:
$(BINS): $(BUILD)/bin/%: $$(call objects,$$(wildcard cmd/$$*.c cmd/$$*/*.c)) $(LIBRARY)
	@mkdir -p $(@D)
	$(link)

$(DRIVERS): $(BUILD)/drivers/%: $$(call driver_objects,$$*) $(LIBRARY)
	@mkdir -p $(@D)
	$(link)

$(BENCH_DRIVERS): $(BUILD)/bench/%: $$(call driver_objects,$$*) $(LIBRARY)
	@mkdir -p $(@D)
	$(link)

$(FUZZERS): $(BUILD)/fuzzers/%: $(BUILD)/obj/tests/fuzz/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(link)

demo: all ## play a route through the sample cartridge, or through ROM=
	@$(with_tools) samples/demo $${ROM:+"$$ROM"}

test: all drivers ## run the tests; they need no ROM
	@scripts/run-tests $(BATSFLAGS) $(TESTS)

check: ## lint what differs from BASE=, or from main, and run the tests that it touches
	@$(MAKE) -s $(if $(filter -j%,$(MAKEFLAGS)),,-j"$$(nproc)") $(CHECK_BUILD) STARTED="$$(date +%s)" check-built

check-built: all drivers $(call objects,$(filter-out $(if $(HAVE_SDL),,tests/fuzz/settings.c),$(filter tests/fuzz/%,$(SOURCES))))
	@scripts/check $(STARTED) $(TESTS)

verify: all drivers ## compare with the original's code in ROM=
	$(need_rom)
	@$(with_tools) tests/verify/run

bench: all drivers $(BENCH_DRIVERS) ## measure speed and memory on the sample cartridge, or on ROM=
	@export $(with_tools); PATH="$$ONSOKU_BUILD/bench:$$PATH"; status=0; for bench in tests/bench/*; do \
		if [ -f "$$bench" ] && [ -x "$$bench" ]; then echo "== $${bench##*/}"; "$$bench" || status=1; fi; \
	done; exit $$status

dumps: all drivers ## make the stored dumps again with the original's code in ROM=, or only those of COURSE=
	$(need_rom)
	@export $(with_tools); \
	if romscan -- "$$ROM" | grep -q '^# code.GM '; then tests/courses/sonic1/remake $$COURSE; else \
		{ test -n "$$COURSE" || tests/runs/remake; } && tests/courses/remake $$COURSE; \
	fi

coverage: ## lines of the game's rules that the stored dumps take, or verify with ROM=
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 --coverage' all drivers
	@ONSOKU_BUILD="$$ONSOKU_BUILD/coverage"; $(with_tools) scripts/coverage

FUZZ_SECONDS ?= 600
fuzz: $(SAMPLE) $(BUILD)/drivers/fakecart $(BUILD)/drivers/mdcart $(BUILD)/drivers/dscart $(BUILD)/drivers/romtool $(BUILD)/bin/romextract ## run each libFuzzer target, or those in TARGETS=, for FUZZ_SECONDS=
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='-O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all' fuzzers
	@$(with_tools) tests/fuzz/run $(FUZZ_SECONDS) $(notdir $(FUZZERS))

lint: ## check format, includes, scripts and man pages
	@scripts/lint

tidy: ## run clang-tidy on FILES=, or on all
	@scripts/tidy $(or $(FILES),$(SOURCES))

install: all ## install under PREFIX=, staged in DESTDIR=
	@scripts/install install "$(DESTDIR)$(PREFIX)" $(TOOLS)

uninstall: ## remove what install put there
	@scripts/install uninstall "$(DESTDIR)$(PREFIX)" $(call programs_in,cmd)

dist: ## pack the sources into a tarball in the build folder
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/onsoku-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --exclude='*.gba' \
		--transform='s,^,onsoku-$(VERSION)/,S' \
		$(wildcard Makefile *.md LICENSE .ci .clang-* .gitignore cmd common docs man samples scripts share tests)

deb: all ## make a Debian package in the build folder
	@scripts/deb $(VERSION) $(TOOLS)

clean: ## remove the build folder
	rm -rf $(BUILD)

help: ## list the targets
	@awk -F ':.* [#]# ' '/^[a-z]+:.* [#]# / { printf "%-10s %s\n", $$1, $$2 }' Makefile $(MORE_RULES)

-include $(patsubst %.c,$(BUILD)/obj/%.d,$(SOURCES))

endif
