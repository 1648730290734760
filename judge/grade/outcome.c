/* Carries a CaseOutcome from a worker to the judge. */
#include "grade/case.h"

static void excerpt_wire(Wire *wire, Excerpt *excerpt) {
    wire_str(wire, &excerpt->text);
    WIRE_NUMBER(wire, excerpt->first_line);
    WIRE_NUMBER(wire, excerpt->focus);
    WIRE_NUMBER(wire, excerpt->whole_bytes);
    WIRE_NUMBER(wire, excerpt->shortened);
    WIRE_NUMBER(wire, excerpt->continues);
}

static void evidence_wire(Wire *wire, const Evidence **evidence) {
    bool present = *evidence != NULL;
    WIRE_NUMBER(wire, present);
    if (!present) return;
    Evidence copy = wire->sent && *evidence ? **evidence : (Evidence){0};
    excerpt_wire(wire, &copy.input);
    excerpt_wire(wire, &copy.expected);
    excerpt_wire(wire, &copy.actual);
    WIRE_NUMBER(wire, copy.located);
    wire_str(wire, &copy.errors);
    wire_str(wire, &copy.conversation);
    if (wire->sent) return;
    Evidence *kept = NEW(wire->arena, Evidence, 1);
    *kept = copy;
    *evidence = kept;
}

void outcome_wire(Wire *wire, CaseOutcome *outcome) {
    CaseResult *result = &outcome->result;
    if (!wire->sent) *outcome = (CaseOutcome){0};
    WIRE_NUMBER(wire, result->verdict);
    WIRE_NUMBER(wire, result->unchecked);
    WIRE_NUMBER(wire, result->cpu_us);
    WIRE_NUMBER(wire, result->wall_us);
    WIRE_NUMBER(wire, result->memory_bytes);
    WIRE_NUMBER(wire, result->error_bytes);
    WIRE_NUMBER(wire, result->award_kind);
    WIRE_NUMBER(wire, result->award);
    wire_failure(wire, &result->detail);
    evidence_wire(wire, &result->evidence);
    WIRE_NUMBER(wire, outcome->needs_retiming);
    wire_text(wire, &outcome->crash);
    WIRE_NUMBER(wire, outcome->crash_line);
    WIRE_NUMBER(wire, outcome->signal);
    wire_text(wire, &outcome->refusal);
}
