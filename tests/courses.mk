# The zones' test courses, each a small cartridge: see tests/courses/README.md.
COURSES := $(patsubst tests/courses/%/cartridge.art,%,$(wildcard tests/courses/*/cartridge.art))
COURSE_ROMS := $(COURSES:%=$(BUILD)/courses/%.gba)
MORE_DRIVERS += $(COURSE_ROMS)

.PHONY: courses
courses: $(COURSE_ROMS) ## build the zones' test courses into build/courses

$(foreach course,$(COURSES),$(eval $(BUILD)/courses/$(course).gba: $(wildcard tests/courses/$(course)/*.art)))

$(COURSE_ROMS): $(BUILD)/courses/%.gba: $(BUILD)/make-sample $(BUILD)/bin/rompack $(wildcard tests/courses/common/*.art)
	@rm -rf $(@:.gba=)
	$(BUILD)/make-sample tests/courses/$* $(@:.gba=)
	$(BUILD)/bin/rompack -o $@ $(@:.gba=)
