# The tools as they are, linked with a list of games that also holds the tiny one of tests/tiny.
TINY_TOOLS := $(addprefix $(BUILD)/tiny/,romscan romextract rompack songrender onsoku-sim onsoku-route)
MORE_DRIVERS += $(TINY_TOOLS)

.SECONDEXPANSION:
$(TINY_TOOLS): $(BUILD)/tiny/%: $$(call objects,tests/tiny/game.c $$(wildcard cmd/$$*.c cmd/$$*/*.c)) $(LIBRARY)
	@mkdir -p $(@D)
	$(link)
