# The Mega Drive sample, and Sonic 1's test courses: see samples/README.md and tests/courses/README.md.
MD_COURSES := $(patsubst tests/courses/sonic1/%/cartridge.art,$(BUILD)/courses/sonic1/%.md,$(wildcard tests/courses/sonic1/*/cartridge.art))
MORE_ALL += $(BUILD)/sample.md $(BUILD)/routes
MORE_DRIVERS += $(BUILD)/sample.md $(MD_COURSES)
courses: $(MD_COURSES)

$(BUILD)/sample.md: $(BUILD)/make-sample $(SAMPLE_SOURCES)
	$(BUILD)/make-sample -m samples/md $@

# onsoku-play looks for the routes beside the samples.
$(BUILD)/routes:
	@mkdir -p $(@D)
	@ln -sfn "$$PWD/samples/routes" $@

$(MD_COURSES): $(BUILD)/courses/sonic1/%.md: $(BUILD)/make-sample $(wildcard samples/md/*.art tests/courses/sonic1/*.art tests/courses/sonic1/*/*.art)
	@mkdir -p $(@D)
	$(BUILD)/make-sample -m tests/courses/sonic1/$* $@
