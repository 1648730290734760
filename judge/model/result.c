/* What grading found out: the data that every report format is made from. */
#include "model/result.h"

CaseResult *result_first_failure(const Result *result) {
    for (size_t i = 0; i < result->cases.count; i++)
        if (verdict_is_failure(result->cases.items[i].verdict)) return &result->cases.items[i];
    return NULL;
}

const CaseResult *result_slowest(const Result *result) {
    const CaseResult *slowest = NULL;
    for (size_t i = 0; i < result->cases.count; i++) {
        const CaseResult *one = &result->cases.items[i];
        if (one->verdict != VERDICT_SKIPPED && (!slowest || one->cpu_us > slowest->cpu_us))
            slowest = one;
    }
    return slowest;
}

size_t result_count(const Result *result, Verdict verdict) {
    size_t count = 0;
    for (size_t i = 0; i < result->cases.count; i++)
        count += result->cases.items[i].verdict == verdict;
    return count;
}

int64_t result_peak_memory(const Result *result) {
    int64_t peak = 0;
    for (size_t i = 0; i < result->cases.count; i++)
        peak = MAX(peak, result->cases.items[i].memory_bytes);
    return peak;
}

const Failure *result_detail(const Result *result) {
    const CaseResult *failure = result_first_failure(result);
    return failure && !result->detail.message ? &failure->detail : &result->detail;
}

size_t report_data_faults(const Report *report) {
    size_t count = 0;
    for (size_t i = 0; i < report->findings.count; i++)
        count += report->findings.items[i].kind == FINDING_FAULT;
    return count;
}
