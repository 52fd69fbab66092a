#include "grader/checks.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "emulator/debug/stop_report.hpp"
#include "grader/fragment.hpp"

namespace iskra::grader {
namespace {

bool continues_character(std::string_view text, std::size_t offset) {
    return offset < text.size() && (to_byte(text[offset]) & 0xC0) == 0x80;
}

// A run may print megabytes, and a grade must stay small.
std::string excerpt(std::string_view text, std::size_t centre) {
    constexpr std::size_t kContext = 200;
    const auto character_start = [&](std::size_t offset) {
        for (int back = 0; back < 3 && offset > 0 && continues_character(text, offset); ++back) {
            --offset;
        }
        return offset;
    };
    const std::size_t start = centre > kContext ? character_start(centre - kContext) : 0;
    const std::size_t end = character_start(std::min(centre + kContext, text.size()));
    return fmt::format("{}{}{}", start > 0 ? "..." : "", text.substr(start, end - start),
                       end < text.size() ? "..." : "");
}

bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r';
}

std::string without_white_space(std::string_view text) {
    std::string rest(text);
    std::erase_if(rest, [](char c) { return is_blank(c) || c == '\n'; });
    return rest;
}

std::string trimmed_lines(std::string_view text) {
    std::string lines;
    const auto trim = [&] {
        while (!lines.empty() && is_blank(lines.back())) lines.pop_back();
    };
    for (const char c : text) {
        if (c == '\n') trim();
        lines += c;
    }
    trim();
    if (lines.ends_with('\n')) lines.pop_back();
    return lines;
}

// Each with a space after it, and no zeros in front. The dash in "3-4" is no sign.
std::string numbers_in(std::string_view text) {
    constexpr std::string_view kDigits = "0123456789";
    std::string numbers;
    for (std::size_t end = 0, start; (start = text.find_first_of(kDigits, end)) != text.npos;) {
        const bool has_sign = start > 0 && text[start - 1] == '-' && (end == 0 || end < start - 1);
        end = std::min(text.find_first_not_of(kDigits, start), text.size());
        while (start + 1 < end && text[start] == '0') ++start;
        if (has_sign && text[start] != '0') numbers += '-';
        numbers.append(text.substr(start, end - start)) += ' ';
    }
    return numbers;
}

Mismatch output_mismatch(std::string_view expected, std::string_view actual) {
    const auto difference = std::ranges::mismatch(expected, actual).in1 - expected.begin();
    return {"output", excerpt(expected, difference), excerpt(actual, difference),
            !actual.empty() && without_white_space(expected) == without_white_space(actual)};
}

}  // namespace

bool outputs_agree(Compare way, std::string_view expected, std::string_view actual) {
    if (expected == actual) return true;
    if (way == Compare::Lines) return trimmed_lines(expected) == trimmed_lines(actual);
    return way == Compare::Numbers && numbers_in(expected) == numbers_in(actual);
}

// A run goes on past the case's own demand, so that a failure can say how long it really took.
RunSettings settings_for(const Case& test, std::uint64_t usual_cycles) {
    const std::uint64_t allowed = test.cycles.exactly.value_or(test.cycles.at_most.value_or(0));
    RunSettings settings = test.settings;
    if (test.status == Status::CycleLimit && allowed > 0) {
        settings.max_cycles = allowed;
    } else {  // A fault needs its turn too.
        settings.max_cycles = usual_cycles == 0 ? 0 : std::max(usual_cycles, allowed + 1);
    }
    return settings;
}

Check check_run(const Program& program, const RunResult& run, const Case& expected,
                Language language) {
    Check check{.name = expected.name,
                .input = expected.settings.input,
                .cycles = run.cycles,
                .terms = expected.terms};
    if (run.status != expected.status) {
        check.mismatches.push_back(
            {"status", std::string(name_of(expected.status)), std::string(name_of(run.status))});
        check.stop = describe_stop(program, run, language);
    }
    if (expected.output && !outputs_agree(expected.compare, *expected.output, run.output)) {
        check.mismatches.push_back(output_mismatch(*expected.output, run.output));
    }
    if (expected.screen && run.screen != *expected.screen) {
        check.mismatches.push_back(
            {"screen", screen_to_text(*expected.screen), screen_to_text(run.screen)});
    }
    if (const auto values = check_values(program, run.machine, expected, language)) {
        check.mismatches.push_back(*values);
    }
    check_budget("cycles", expected.cycles, run.cycles, language, check);
    return check;
}

void check_budget(const std::string& aspect, const Budget& budget, std::uint64_t actual,
                  Language language, Check& check) {
    if (budget.exactly && actual != *budget.exactly) {
        check.mismatches.push_back(
            {aspect, std::to_string(*budget.exactly), std::to_string(actual)});
    } else if (budget.at_most && actual > *budget.at_most) {
        check.mismatches.push_back({aspect, say("at most {number}", *budget.at_most).in(language),
                                    std::to_string(actual)});
    }
}

std::string describe_stop(const Program& program, const RunResult& run, Language language) {
    const std::optional<Diagnostic> stop =
        report_stop(run.status, run.machine, run.devices, CodeMap(program.debug));
    if (!stop) return {};
    if (stop->span.line == 0) return stop->message.in(language);
    return fmt::format("{}:{}: {}", program.debug.sources[stop->span.file].name(), stop->span.line,
                       stop->message.in(language));
}

}  // namespace iskra::grader
