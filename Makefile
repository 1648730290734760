# `make judge` builds the runner and judges every solution. `make help` lists the rest.

BUILD  ?= build
PREFIX ?= /usr/local
# sh and zsh leave the ~ of PREFIX=~/.local to us.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))

# PORTABLE=1 builds the POSIX back end, which is the default off Linux.
# STRICT=1 makes warnings errors. SANITIZE=1 builds with ASan and UBSan.
PORTABLE ?= $(if $(filter Linux,$(shell uname -s)),,1)
UNUSED_BACK_END := $(if $(filter 1,$(PORTABLE)),linux,posix)

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wvla -Wundef $(if $(filter 1,$(STRICT)),-Werror)
SANITIZERS := -g -fsanitize=address,undefined -fno-sanitize-recover=all
BASE_FLAGS := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Ijudge
COMPILE := $(CC) $(BASE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) \
           $(if $(filter 1,$(SANITIZE)),$(SANITIZERS))

# Optimising takes more than half of a build's time, and most folders gain nothing from it.
# FASTEST see every byte of test data. UNOPTIMISED read small files, print, or wait for the system.
# Any other folder gets -O1. If CFLAGS is set, it alone decides.
FASTEST     := base compare
UNOPTIMISED := archive cli compile exec explain grade language listen model os parse prepare \
               problem report statement stress suggest tests verify
is_in        = $(filter $(1),$(subst /, ,$(<D)))
level        = $(if $(call is_in,$(FASTEST)),-O2,$(if $(call is_in,$(UNOPTIMISED)),-O0,-O1))

LINK = $(COMPILE) $(LDFLAGS) -o $@ $^ -lm

FOLDERS := $(wildcard $(shell sed -n 's|^\([a-z]*\) .*|judge/\1|p' judge/folders.txt))
SOURCES := $(sort $(shell find $(FOLDERS) -name '*.c' ! -path '*/support/*'))
CLI     := $(filter judge/cli/%,$(SOURCES))
LIBRARY := $(filter-out $(CLI) %_$(UNUSED_BACK_END).c,$(SOURCES))
SUPPORT := $(sort $(shell find $(FOLDERS) -type f -path '*/support/*' ! -path '*/__pycache__/*'))
UNIT    := $(wildcard judge/tests/unit/*.c)
REFEREE := judge/bench/accuracy/referee.c
objects  = $(patsubst judge/%.c,$(BUILD)/objects/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY)) $(BUILD)/objects/embedded.o
ALL_OBJECTS     := $(call objects,$(SOURCES) $(UNIT) $(REFEREE))

JUDGE := JUDGE_CACHE_DIR="$${JUDGE_CACHE_DIR:-$(BUILD)/cache}" $(BUILD)/judge
RELEASE = judge-$(shell sed -n 's/.*JUDGE_VERSION "\(.*\)"/\1/p' judge/cli/help.h)
install_file = @mkdir -p "$(DESTDIR)$(PREFIX)/$(dir $(3))" && \
               install -m $(1) $(2) "$(DESTDIR)$(PREFIX)/$(3)" && echo "$(DESTDIR)$(PREFIX)/$(3)"

# On a terminal, a count that overwrites itself. In a log, a line for every 50 files.
progress = compiled $(words $(COMPILED))/$(words $(LIBRARY) $(CLI))
show_progress = $(eval COMPILED += $<) if [ -t 2 ]; then printf '$(progress)\r' >&2; \
                elif [ $$(($(words $(COMPILED)) % 50)) -eq 0 ]; then echo '$(progress)' >&2; fi

# One goal builds on every core. Several, as in `make clean test`, must go in order.
ifeq ($(word 2,$(MAKECMDGOALS))$(filter -j%,$(MAKEFLAGS))$(filter-out 0,$(MAKELEVEL)),)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif

NAMED_PROBLEM := $(filter $(notdir $(wildcard testdata/*)),$(word 2,$(MAKECMDGOALS)))
ifneq ($(and $(NAMED_PROBLEM),$(filter judge verify prepare,$(firstword $(MAKECMDGOALS)))),)
$(error $(NAMED_PROBLEM) is a problem and not a goal; write PROBLEM=$(NAMED_PROBLEM))
endif

.PHONY: all judge verify prepare test lint format bench accuracy fuzz install uninstall dist clean help FORCE

all: $(BUILD)/judge ## build build/judge

judge: $(BUILD)/judge ## judge every solution; PROBLEM=boj1194 picks one, ARGS='...' adds options
	@$(JUDGE) run $(if $(PROBLEM),"$$PROBLEM") $(ARGS)

verify: $(BUILD)/judge ## check that the test data is valid, right and strong
	@$(JUDGE) verify $(if $(PROBLEM),"$$PROBLEM") $(ARGS)

prepare: $(BUILD)/judge ## check PROBLEM=... as its site would, and print the text to paste
	@$(JUDGE) prepare $(if $(PROBLEM),"$$PROBLEM") $(ARGS)

test: $(BUILD)/judge $(BUILD)/unit-tests $(BUILD)/referee ## run every test; ONLY=word picks some by name
	@sh judge/tests/run.sh $(BUILD) $(ONLY)

lint: ## run the formatter's check, the linters and the include check; FILES='...' picks some
	@LINT_FLAGS='$(BASE_FLAGS)' sh scripts/lint.sh $(FILES)

format: ## format the C and C++ sources in place; FILES='...' picks some
	@find $(or $(FILES),judge solutions testdata) \( -name '*.[ch]' -o -name '*.[ch]pp' \) \
	    -exec clang-format -i {} +

bench: $(BUILD)/judge ## measure speed and memory against their targets; ONLY=word picks some
	@sh scripts/bench.sh $(BUILD) $(ONLY)

accuracy: $(BUILD)/judge $(BUILD)/referee ## measure the searches on the problems in CORPUS=DIR; QUICK=1 takes a few
	@sh scripts/accuracy.sh $(BUILD) "$$CORPUS"

fuzz: ## fuzz each parser with libFuzzer for FUZZ_SECONDS (20); ONLY=word picks some
	+@sh scripts/fuzz.sh $(BUILD) $(ONLY)

install: $(BUILD)/judge ## install the program, its manual page and completions under PREFIX
	$(call install_file,755,$(BUILD)/judge,bin/judge)
	$(call install_file,644,judge/share/judge.1,share/man/man1/judge.1)
	$(call install_file,644,judge/share/judge.bash,share/bash-completion/completions/judge)
	$(call install_file,644,judge/share/judge.zsh,share/zsh/site-functions/_judge)

uninstall: ## remove them again
	@for file in bin/judge share/man/man1/judge.1 share/bash-completion/completions/judge \
	    share/zsh/site-functions/_judge; do rm -f "$(DESTDIR)$(PREFIX)/$$file"; done

dist: ## pack the sources as build/judge-VERSION.tar.gz
	@rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	@cp -R Makefile README.md judge scripts solutions testdata .ci .clang-* .gitattributes \
	    .gitignore $(BUILD)/$(RELEASE)
	@cd $(BUILD) && tar -czf $(RELEASE).tar.gz $(RELEASE) && rm -r $(RELEASE)
	@echo $(BUILD)/$(RELEASE).tar.gz

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /\1 /p' Makefile | while read -r name text; do \
	    printf '  make %-10s %s\n' "$$name" "$$text"; done

# The build talks on stderr, so that what a command prints can be piped.
$(BUILD)/judge: $(LIBRARY_OBJECTS) $(call objects,$(CLI))
$(BUILD)/unit-tests: $(LIBRARY_OBJECTS) $(call objects,$(UNIT))
$(BUILD)/referee: $(LIBRARY_OBJECTS) $(call objects,$(REFEREE))
# Static where that works: the judge starts sooner, and its workers are small enough not to show in
# the peak memory of the solutions that they start.
$(BUILD)/judge $(BUILD)/unit-tests $(BUILD)/referee:
	@$(if $(findstring -fsanitize,$(COMPILE)),,$(LINK) -static 2>/dev/null ||) $(LINK)
	@printf '%s\n' $(^:$(BUILD)/objects/%=%) >$@.objects # for tests that link a variant
	@echo "built $@" >&2

$(BUILD)/library.a: $(LIBRARY_OBJECTS)
	@rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/objects/%.o: judge/%.c $(BUILD)/flags
	@$(COMPILE) $(if $(CFLAGS),,$(level)) -MMD -MP -c -o $@ $<
	@$(if $(filter $<,$(SOURCES)),$(show_progress))

# A folder's date changes when a file leaves it.
$(BUILD)/objects/embedded.o: judge/base/embed.sh $(SUPPORT) $(sort $(dir $(SUPPORT))) $(BUILD)/flags
	@sh judge/base/embed.sh $(SUPPORT) >$(@:.o=.c)
	@$(COMPILE) -c -o $@ $(@:.o=.c)

# Changes only when the compiler, a flag or the back end does, and then rebuilds everything.
$(BUILD)/flags: export SETTINGS := $(COMPILE) $(LDFLAGS) $(UNUSED_BACK_END) \
                                   $(FASTEST), $(UNOPTIMISED)
$(BUILD)/flags: FORCE
	@mkdir -p $(sort $(dir $(ALL_OBJECTS)))
	@echo "$$SETTINGS" | cmp -s - $@ || { echo "$$SETTINGS" >$@; echo "building with $(CC)" >&2; }

-include $(patsubst %.o,%.d,$(ALL_OBJECTS))
