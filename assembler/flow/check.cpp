#include "assembler/flow/check.hpp"

#include <algorithm>
#include <utility>

#include "assembler/flow/walk.hpp"
#include "assembler/spelling.hpp"

namespace iskra::assembler::flow {
namespace {

// Lines of hints.
constexpr Phrase kAddHlt = phrase("put HLT after this line to stop the program");
constexpr Phrase kAddRet = phrase("put RET after this line to return from the routine");
constexpr Phrase kAddRetToLabel = phrase("put RET after the label to return from the routine");
constexpr Phrase kMoveData = phrase("move the data below the last instruction, or JMP over it");
constexpr Phrase kOrMoveData = phrase("or move the data below the last instruction");
constexpr Phrase kMeantToRun = phrase("if the data is meant to run, put .runnable above it");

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
                reporter_.error(
                    label->span,
                    say("Ognivo calls '{name}', but it has no instructions", shortened(name.text)),
                    say("write the routine after its label, and end it with RET"));
            } else if (first.role == Cell::Role::Data && !first.is_runnable) {
                reporter_.error(label->span,
                                say("Ognivo calls '{name}', but it is data", shortened(name.text)),
                                lines_of({say("to hand Ognivo a byte, write a routine that loads "
                                              "it into R0 and ends with RET"),
                                          kMeantToRun}));
            } else if (std::ranges::count(routines, label->value) == 0) {
                routines.push_back(static_cast<int>(label->value));
            }
        }
        return routines;
    }

    [[nodiscard]] Diagnostic explain(const Mishap& mishap) const {
        using enum Mishap::Kind;
        const auto [kind, from, to, is_in_call] = mishap;
        switch (kind) {
            case StartsInData: return explain_data_at_start();
            case StartsBeforeCode: return explain_empty_start();
            case RunsIntoData: return explain_run_into_data(mishap);
            case RunsIntoLibrary:
                return at(
                    from,
                    say("the code runs on into the library's '{name}', which is linked after it",
                        shortened(makers_[to]->placement.function)),
                    ending(mishap));
            case RunsIntoNextFile:
                return with_note(
                    at(from, say("the code runs on into the next file"), ending(mishap)), to,
                    say("this would run next"));
            case RunsIntoRoutine: return explain_shared_end(mishap);
            case RunsIntoGap:
                return with_note(
                    at(from,
                       say("the program stops in the empty memory after this, before its end"),
                       say("a zero byte is HLT: JMP over the gap, or put HLT here if stopping is "
                           "meant")),
                    plan_.next_code(to), say("this never runs"));
            case NeverReturns:
                return at(from,
                          say("the routine ends without RET, so the whole program stops here"),
                          ending(mishap));
            case MayNotReturn: return explain_missing_return(mishap);
            case JumpsToGap:
                return with_note(
                    at(from, say("this leads to empty memory, so the program stops before its end"),
                       say("name the label of an instruction; a label goes below its '.org'")),
                    to, say("this never runs"));
            case JumpsToData: return explain_jump_to_data(mishap);
            case JumpsToNothing:
                return at(from, say("this leads to a place where the file has no instruction"),
                          is_in_call ? Message(kAddRetToLabel)
                                     : say("put HLT after the label to stop the program"));
            case JumpsToLibrary:
                return at(from,
                          say("'{name}' ends with RET, and has nowhere to return to",
                              shortened(makers_[to]->placement.function)),
                          say("use CALL for a routine"));
            case ReturnsIntoData: break;
        }
        return with_note(
            at(from, say("the routine changes its return address, and returns into data"),
               lines_of({say("make it skip all the data after this CALL"), kMeantToRun})),
            to, say("the data is here"));
    }

    [[nodiscard]] Diagnostic explain_run_into_data(const Mishap& mishap) const {
        const std::string label = shortened(layout_.label_at(mishap.to));
        const Message message = label.empty()
                                    ? say("the code runs on into data")
                                    : say("the code runs on into the data at '{label}'", label);
        const Message cure = splits_code(mishap.to) ? Message(kMoveData) : ending(mishap);
        return with_note(at(mishap.from, message, lines_of({cure, kMeantToRun})), mishap.to,
                         say("the data is here"));
    }

    [[nodiscard]] Diagnostic explain_jump_to_data(const Mishap& mishap) const {
        const std::string label = shortened(layout_.label_at(mishap.to));
        const Message message =
            label.empty()
                ? say("this leads to data, not to an instruction")
                : say("this leads to the data at '{label}', not to an instruction", label);
        const Message hint =
            lines_of({say("name the label of an instruction; one that ends the program needs a HLT "
                          "after it"),
                      say("to read the data, write LD R0, [address]"), kMeantToRun});
        return with_note(at(mishap.from, message, hint), mishap.to, say("the data is here"));
    }

    [[nodiscard]] Diagnostic explain_data_at_start() const {
        const Message cure = plan_.next_code(0) == kRamSize
                                 ? say("put the program's instructions above it")
                                 : lines_of({jump_to_start(), kOrMoveData});
        return at(0, say("the machine starts at address 0, and this data is there"),
                  lines_of({cure, kMeantToRun}));
    }

    [[nodiscard]] Diagnostic explain_empty_start() const {
        const int code = plan_.next_code(0);
        const bool is_reserved = makers_[0] != nullptr;
        // Without its `.org`, the code would follow whatever the file has placed before it.
        const Message move_code = makers_[code] == &layout_.chunks().front()
                                      ? say("a program needs no '.org': remove it")
                                      : say("change this to .org 0");
        return {.span = is_reserved ? makers_[0]->span : makers_[code]->org,
                .message =
                    say("the machine starts at address 0, and stops there before any instruction"),
                .hint = is_reserved ? lines_of({jump_to_start(), kOrMoveData})
                                    : lines_of({move_code, or_jump_to_start()})};
    }

    // A routine may mean to end the program on one branch, but more often it has lost a RET.
    [[nodiscard]] Diagnostic explain_missing_return(const Mishap& mishap) const {
        const bool jumps =
            plan_.cells[mishap.from].aims_at_nothing && image_.bytes[mishap.from + 1] == mishap.to;
        Diagnostic warning = at(
            mishap.from, say("the routine can end here without RET, which stops the whole program"),
            lines_of(
                {jumps ? kAddRetToLabel : kAddRet, say("if stopping is meant, put HLT there")}));
        warning.severity = Severity::Warning;
        return warning;
    }

    // Two routines may share their end, but more often the first has lost its RET.
    [[nodiscard]] Diagnostic explain_shared_end(const Mishap& mishap) const {
        Diagnostic warning =
            at(mishap.from, say("the routine runs on into another one that Ognivo calls"),
               lines_of({ending(mishap),
                         say("if that is meant, put .runnable above the second routine")}));
        warning.severity = Severity::Warning;
        return with_note(std::move(warning), mishap.to, say("this would run next"));
    }

    // The global label of the first instruction; empty if it has none.
    [[nodiscard]] std::string start_label() const {
        const std::string_view label = layout_.label_at(plan_.next_code(0));
        return label.starts_with('.') ? "" : shortened(label);
    }

    [[nodiscard]] Message jump_to_start() const {
        const std::string label = start_label();
        if (label.empty()) {
            return say(
                "begin the file with JMP start, and put the label 'start:' where the program "
                "begins");
        }
        return say("begin the file with JMP {label}, if the program begins there", label);
    }

    // The same advice, for a line that follows another cure.
    [[nodiscard]] Message or_jump_to_start() const {
        const std::string label = start_label();
        if (label.empty()) {
            return say(
                "or begin the file with JMP start, and put the label 'start:' where the program "
                "begins");
        }
        return say("or begin the file with JMP {label}, if the program begins there", label);
    }

    [[nodiscard]] Message ending(const Mishap& mishap) const {
        const Phrase cure = mishap.is_in_call ? kAddRet : kAddHlt;
        const std::optional<Op> last = op_at(mishap.from);
        if (last > Op::Jmp && last <= Op::Jc) {
            return lines_of(
                {cure, say("if this jump is always taken, write JMP, which costs the same")});
        }
        return cure;
    }

    // Whether the instruction after this data has no label, so that it was meant to run next.
    [[nodiscard]] bool splits_code(int data) const {
        const int code = plan_.next_code(data);
        return code < kRamSize && plan_.cells[code].unit == plan_.cells[data].unit &&
               !plan_.cells[code].has_label;
    }

    [[nodiscard]] Diagnostic at(int address, Message message, Message hint) const {
        return {Severity::Error, makers_[address]->span, std::move(message), std::move(hint)};
    }

    [[nodiscard]] Diagnostic with_note(Diagnostic diagnostic, int address, Message note) const {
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
