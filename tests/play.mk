# play-plugged, linked with a list of games that also holds those of tests/play/other_game.c.
ifneq ($(HAVE_SDL),)
MORE_DRIVERS += $(BUILD)/drivers/play-other
$(BUILD)/drivers/play-other: TOOL_LIBS = -Wl,--wrap=SDL_PollEvent $(SDL_LIBS)
$(BUILD)/drivers/play-other: $(call objects,tests/play/other_game.c tests/play/plugged.c $(wildcard cmd/onsoku-play/*.c)) $(LIBRARY)
	@mkdir -p $(@D)
	$(link)
endif
