#include "assembler/flow/check.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "assembler/flow/walk.hpp"
#include "assembler/spelling.hpp"

namespace iskra::assembler::flow {
namespace {

// Lines of hints.
constexpr std::string_view kAddHlt = "put HLT after this line to stop the program";
constexpr std::string_view kAddRet = "put RET after this line to return from the routine";
constexpr std::string_view kAddRetToLabel = "put RET after the label to return from the routine";
constexpr std::string_view kMoveData = "move the data below the last instruction, or JMP over it";
constexpr std::string_view kMeantToRun = "if the data is meant to run, put .runnable above it";

class Checker {
public:
    Checker(const Image& image, const Layout& layout, const SymbolTable& symbols,
            Reporter& reporter)
        : image_(image), layout_(layout), symbols_(symbols), reporter_(reporter) {}

    void run(const std::optional<std::vector<Token>>& imports) {
        for (const Chunk& chunk : layout_.chunks()) add_bytes(chunk);
        for (const Chunk& chunk : layout_.chunks()) add_references(chunk);
        for (int address = 0; address < kRamSize; ++address) {
            plan_.cells[address].has_label = !layout_.label_at(address).empty();
            plan_.cells[address].is_runnable = layout_.is_runnable(address);
        }
        if (imports) plan_.routines = routines_among(*imports);
        for (const Mishap& mishap : find_mishaps(image_, plan_)) reporter_.report(explain(mishap));
    }

private:
    void add_bytes(const Chunk& chunk) {
        const Placement& place = chunk.placement;
        if (place.address >= kRamSize || place.size == 0) return;
        const bool is_code = place.kind == Placement::Kind::Code;
        const Cell::Role role = chunk.author == Author::Compiler  ? Cell::Role::Compiled
                                : chunk.author == Author::Library ? Cell::Role::Library
                                : is_code                         ? Cell::Role::Code
                                                                  : Cell::Role::Data;
        std::fill_n(&plan_.cells[place.address], place.size, Cell{role, chunk.unit});
        std::fill_n(&makers_[place.address], place.size, &chunk);
        plan_.cells[place.address].starts_instruction = is_code;
    }

    void add_references(const Chunk& chunk) {
        const int address = chunk.placement.address;
        if (chunk.author != Author::User || address >= kRamSize) return;
        const bool is_data = chunk.placement.kind == Placement::Kind::Data;
        for (const Fixup& fixup : chunk.fixups) {
            if (fixup.value.postfix.size() != 1) continue;
            const std::optional<Definition> label = symbols_.definition_of(fixup.value.postfix[0]);
            if (!label || !label->unit || label->value >= kRamSize) continue;
            if (fixup.value.is_jump_target) {
                plan_.cells[address].aims_at_nothing = names_nothing(*label);
            } else if (is_data || op_at(address) == Op::Ldi) {
                plan_.cells[label->value].is_pointed_at = true;
            }
        }
    }

    [[nodiscard]] bool names_nothing(const Definition& label) const {
        const Chunk* maker = makers_[label.value];
        return maker == nullptr || (label.unit && maker->unit != label.unit);
    }

    // Nothing unless an instruction of the source starts there.
    [[nodiscard]] std::optional<Op> op_at(int address) const {
        if (address >= kRamSize || !plan_.cells[address].starts_instruction) return std::nullopt;
        return decode(image_.bytes[address]).value_or(Instruction{}).op;
    }

    // Reports the names that are no routines.
    std::vector<int> routines_among(const std::vector<Token>& imports) {
        std::vector<int> routines;
        for (const Token& name : imports) {
            const std::optional<Definition> label = symbols_.definition_of(name);
            if (!label) continue;
            const bool is_in_ram = label->value >= 0 && label->value < kRamSize;
            const Cell first = is_in_ram ? plan_.cells[label->value] : Cell{};
            if (!is_in_ram || names_nothing(*label)) {
                reporter_.error(label->span,
                                fmt::format("Ognivo calls {}, but it has no instructions",
                                            in_quotes(name.text)),
                                "write the routine after its label, and end it with RET");
            } else if (first.role == Cell::Role::Data && !first.is_runnable) {
                reporter_.error(
                    label->span,
                    fmt::format("Ognivo calls {}, but it is data", in_quotes(name.text)),
                    lines("to hand Ognivo a byte, write a routine that loads it into R0 and ends "
                          "with RET",
                          kMeantToRun));
            } else if (std::ranges::count(routines, label->value) == 0) {
                routines.push_back(static_cast<int>(label->value));
            }
        }
        return routines;
    }

    [[nodiscard]] Diagnostic explain(const Mishap& mishap) const {
        using enum Mishap::Kind;
        const auto [kind, from, to, is_in_call] = mishap;
        const std::string_view label = layout_.label_at(to);
        switch (kind) {
            case StartsInData:
                return at(0, "the machine starts at address 0, and this data is there",
                          plan_.next_code(0) == kRamSize
                              ? lines("put the program's instructions above it", kMeantToRun)
                              : lines(jump_to_start(),
                                      "or move the data below the last instruction", kMeantToRun));
            case StartsBeforeCode: return explain_empty_start();
            case RunsIntoData:
                return with_note(
                    at(from,
                       label.empty()
                           ? "the code runs on into data"
                           : fmt::format("the code runs on into the data at {}", in_quotes(label)),
                       lines(splits_code(to) ? std::string(kMoveData) : ending(mishap),
                             kMeantToRun)),
                    to, "the data is here");
            case RunsIntoLibrary:
                return at(from,
                          fmt::format("the code runs on into the library's {}, which is linked "
                                      "after it",
                                      in_quotes(makers_[to]->placement.function)),
                          ending(mishap));
            case RunsIntoNextFile:
                return with_note(at(from, "the code runs on into the next file", ending(mishap)),
                                 to, "this would run next");
            case RunsIntoRoutine: return explain_shared_end(mishap);
            case RunsIntoGap:
                return with_note(
                    at(from, "the program stops in the empty memory after this, before its end",
                       "a zero byte is HLT: JMP over the gap, or put HLT here if stopping is "
                       "meant"),
                    plan_.next_code(to), "this never runs");
            case NeverReturns:
                return at(from, "the routine ends without RET, so the whole program stops here",
                          ending(mishap));
            case MayNotReturn: return explain_missing_return(mishap);
            case JumpsToGap:
                return with_note(
                    at(from, "this leads to empty memory, so the program stops before its end",
                       "name the label of an instruction; a label goes below its '.org'"),
                    to, "this never runs");
            case JumpsToData:
                return with_note(
                    at(from,
                       label.empty() ? "this leads to data, not to an instruction"
                                     : fmt::format("this leads to the data at {}, not to an "
                                                   "instruction",
                                                   in_quotes(label)),
                       lines("name the label of an instruction; one that ends the program needs a "
                             "HLT after it",
                             "to read the data, write LD R0, [address]", kMeantToRun)),
                    to, "the data is here");
            case JumpsToNothing:
                return at(from, "this leads to a place where the file has no instruction",
                          is_in_call ? std::string(kAddRetToLabel)
                                     : "put HLT after the label to stop the program");
            case JumpsToLibrary:
                return at(from,
                          fmt::format("{} ends with RET, and has nowhere to return to",
                                      in_quotes(makers_[to]->placement.function)),
                          "use CALL for a routine");
            case ReturnsIntoData: break;
        }
        return with_note(at(from, "the routine changes its return address, and returns into data",
                            lines("make it skip all the data after this CALL", kMeantToRun)),
                         to, "the data is here");
    }

    [[nodiscard]] Diagnostic explain_empty_start() const {
        const int code = plan_.next_code(0);
        const bool is_reserved = makers_[0] != nullptr;
        // Without its `.org`, the code would follow whatever the file has placed before it.
        const std::string_view move_code = makers_[code] == &layout_.chunks().front()
                                               ? "a program needs no '.org': remove it"
                                               : "change this to .org 0";
        return {
            .span = is_reserved ? makers_[0]->span : makers_[code]->org,
            .message = "the machine starts at address 0, and stops there before any instruction",
            .hint = is_reserved
                        ? lines(jump_to_start(), "or move the data below the last instruction")
                        : lines(move_code, "or " + jump_to_start())};
    }

    // A routine may mean to end the program on one branch, but more often it has lost a RET.
    [[nodiscard]] Diagnostic explain_missing_return(const Mishap& mishap) const {
        const bool jumps =
            plan_.cells[mishap.from].aims_at_nothing && image_.bytes[mishap.from + 1] == mishap.to;
        Diagnostic warning =
            at(mishap.from, "the routine can end here without RET, which stops the whole program",
               lines(jumps ? kAddRetToLabel : kAddRet, "if stopping is meant, put HLT there"));
        warning.severity = Severity::Warning;
        return warning;
    }

    // Two routines may share their end, but more often the first has lost its RET.
    [[nodiscard]] Diagnostic explain_shared_end(const Mishap& mishap) const {
        Diagnostic warning =
            at(mishap.from, "the routine runs on into another one that Ognivo calls",
               lines(ending(mishap), "if that is meant, put .runnable above the second routine"));
        warning.severity = Severity::Warning;
        return with_note(std::move(warning), mishap.to, "this would run next");
    }

    [[nodiscard]] std::string jump_to_start() const {
        const std::string_view label = layout_.label_at(plan_.next_code(0));
        if (label.empty() || label.starts_with('.')) {
            return "begin the file with JMP start, and put the label 'start:' where the program "
                   "begins";
        }
        return fmt::format("begin the file with JMP {}, if the program begins there",
                           shortened(label));
    }

    [[nodiscard]] std::string ending(const Mishap& mishap) const {
        const std::string_view cure = mishap.is_in_call ? kAddRet : kAddHlt;
        const std::optional<Op> last = op_at(mishap.from);
        if (last > Op::Jmp && last <= Op::Jc) {
            return lines(cure, "if this jump is always taken, write JMP, which costs the same");
        }
        return std::string(cure);
    }

    // Whether the instruction after this data has no label, so that it was meant to run next.
    [[nodiscard]] bool splits_code(int data) const {
        const int code = plan_.next_code(data);
        return code < kRamSize && plan_.cells[code].unit == plan_.cells[data].unit &&
               !plan_.cells[code].has_label;
    }

    template <typename... Rest>
    [[nodiscard]] static std::string lines(std::string_view first, const Rest&... rest) {
        std::string text(first);
        (text.append("\n").append(rest), ...);
        return text;
    }

    [[nodiscard]] Diagnostic at(int address, std::string message, std::string hint) const {
        return {Severity::Error, makers_[address]->span, std::move(message), std::move(hint)};
    }

    [[nodiscard]] Diagnostic with_note(Diagnostic diagnostic, int address, std::string note) const {
        const Span span = makers_[address]->span;
        if (span != diagnostic.span) diagnostic.notes.push_back({span, std::move(note)});
        return diagnostic;
    }

    const Image& image_;
    const Layout& layout_;
    const SymbolTable& symbols_;
    Reporter& reporter_;
    Plan plan_;
    std::array<const Chunk*, kRamSize> makers_{};
};

}  // namespace

void check(const Image& image, const Layout& layout, const SymbolTable& symbols,
           const std::optional<std::vector<Token>>& imports, Reporter& reporter) {
    if (imports && imports->empty()) return;
    Checker(image, layout, symbols, reporter).run(imports);
}

}  // namespace iskra::assembler::flow
