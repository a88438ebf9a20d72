# GNU make. `make help` lists the targets.
VERSION := 0.1.0
BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

AFTER_SETUP := $(if $(filter setup,$(MAKECMDGOALS)),$(filter-out setup,$(MAKECMDGOALS)))
ifneq ($(filter setup,$(MAKECMDGOALS)),)

# The other goals go to a second make, which looks for the libraries once they are installed.
.PHONY: setup after-setup $(AFTER_SETUP)
setup:
	@scripts/setup
after-setup: setup
	@$(MAKE) --no-print-directory $(AFTER_SETUP)
$(AFTER_SETUP): after-setup
	@:

else

PACKAGES := libpng sndfile libarchive zlib libmd jansson soxr
HAVE_SDL ?= $(shell $(PKG_CONFIG) --exists sdl2 && echo 1)
HAVE_MGBA ?= $(shell $(CC) $(CPPFLAGS) -E -include mgba/flags.h -x c /dev/null >/dev/null 2>&1 && echo 1)
LEFT_OUT := $(if $(HAVE_SDL),,onsoku-play) $(if $(HAVE_MGBA),,onsoku-ref)

system_headers = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $1))
OUR_CPPFLAGS := -Icommon -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -DONSOKU_VERSION='"$(VERSION)"' \
	$(call system_headers,$(PACKAGES) $(if $(HAVE_SDL),sdl2))
OUR_CFLAGS := -std=c11 -Wall -Wextra -Werror -pthread
OUR_LIBS := -Wl,--as-needed $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lm -pthread

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
link = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(TOOL_LIBS) $(OUR_LIBS) $(LDLIBS)

# A tool is cmd/NAME.c or the folder cmd/NAME; a test driver is the same under tests/drivers.
programs_in = $(basename $(notdir $(wildcard $1/*.c))) $(notdir $(patsubst %/main.c,%,$(wildcard $1/*/main.c)))
TOOLS := $(filter-out $(LEFT_OUT),$(call programs_in,cmd))
BINS := $(TOOLS:%=$(BUILD)/bin/%)
DRIVERS := $(addprefix $(BUILD)/drivers/,$(call programs_in,tests/drivers))
LIBRARY := $(BUILD)/libonsoku.a
SOURCES := $(sort $(shell find $(wildcard cmd common samples tests) -name '*.c'))

export ONSOKU_BUILD := $(abspath $(BUILD))

.PHONY: all drivers help clean test tidy
all: $(BINS) ## build every tool into build/bin
	@$(if $(HAVE_SDL),:,echo 'left out onsoku-play: SDL2 is missing')
	@$(if $(HAVE_MGBA),:,echo 'left out onsoku-ref: libmgba is missing')

drivers: $(DRIVERS)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(OUR_CPPFLAGS) $(CPPFLAGS) $(OUR_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(LIBRARY): $(call objects,$(filter common/%,$(SOURCES)))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/bin/onsoku-play: TOOL_LIBS = $(shell $(PKG_CONFIG) --libs sdl2)
$(BUILD)/bin/onsoku-ref: TOOL_LIBS = -lmgba

.SECONDEXPANSION:
$(BINS): $(BUILD)/bin/%: $$(call objects,$$(wildcard cmd/$$*.c cmd/$$*/*.c)) $(LIBRARY)
	@mkdir -p $(@D)
	$(link)

$(DRIVERS): $(BUILD)/drivers/%: $$(call objects,$$(wildcard tests/drivers/$$*.c tests/drivers/$$*/*.c)) $(LIBRARY)
	@mkdir -p $(@D)
	$(link)

test: all drivers ## run the tests; they need no ROM
	@bats tests

tidy: ## run clang-tidy on FILES=, or on all
	@printf '%s\n' $(or $(FILES),$(SOURCES)) | xargs -P "$$(nproc)" -I{} \
		clang-tidy --quiet {} -- $(OUR_CPPFLAGS) -std=c11 -fno-caret-diagnostics

clean: ## remove the build folder
	rm -rf $(BUILD)

help: ## list the targets
	@echo 'setup	install the packages that are missing'
	@sed -n 's/^\([a-z-]*\):.* ## /\1	/p' Makefile

-include $(patsubst %.c,$(BUILD)/obj/%.d,$(SOURCES))

endif
