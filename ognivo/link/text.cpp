#include "ognivo/link/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/text.hpp"
#include "ognivo/line_builder.hpp"
#include "ognivo/quote.hpp"

namespace ognivo::link {
namespace {

using target::Line;

constexpr std::size_t kStatementColumn = 8;
constexpr std::size_t kCommentColumn = 32;

LineBuilder label_text(const std::string& label) {
    return {ink::definition(label), label.empty() ? "" : ":"};
}

LineBuilder directive_text(const std::string& label, std::string_view directive) {
    LineBuilder code = label_text(label);
    code.pad_to(kStatementColumn - 1).add({" ", ink::keyword(directive), " "});
    return code;
}

class Writer {
public:
    Writer(const target::Assembly& assembly, const iskra::Sources& sources)
        : addresses_(assembly), fits_(size_of(assembly) <= iskra::kRamSize), sources_(sources) {}

    void write(const Line& line) {
        const bool is_data = line.kind == Line::Kind::Data;
        if (previous_ != nullptr &&
            (is_data ? previous_->kind != Line::Kind::Data
                     : previous_->origin.function != line.origin.function)) {
            add({}, nullptr);
        }
        previous_ = &line;
        switch (line.kind) {
            case Line::Kind::Label: add_statement(label_text(line.label), line); break;
            case Line::Kind::Instruction: write_instruction(line); break;
            case Line::Kind::Data: write_data(line); break;
        }
    }

    Text take() { return std::move(text_); }

private:
    void add(StageLine line, const Line* maker) {
        text_.lines.push_back(std::move(line));
        text_.makers.push_back(maker);
    }

    void add_statement(LineBuilder code, const Line& line, bool with_comment = true) {
        const std::string& comment = line.comment.empty() ? line.trap_cause : line.comment;
        if (with_comment && !comment.empty()) {
            code.pad_to(kCommentColumn - 1)
                .add({" ", ink::comment("; " + iskra::to_printable(comment))});
        }
        add(code.finish(line.origin.span.source_line()), &line);
    }

    void write_instruction(const Line& line) {
        const iskra::SourceLine origin = line.origin.span.source_line();
        if (origin != quoted_ && !sources_[origin.file].line(origin.line).empty()) {
            LineBuilder source{Piece("; " + quote_line(origin, sources_), iskra::Ink::Quote)};
            add(source.finish(origin), nullptr);
            quoted_ = origin;
        }
        const bool has_operand = iskra::size_of(line.op) > 1;
        LineBuilder code;
        code.pad_to(kStatementColumn)
            .add_instruction({line.op, line.a, line.b},
                             has_operand ? operand_text(line.operand) : LineBuilder{});
        add_statement(std::move(code), line);
    }

    // The machine's addresses wrap and the assembler's do not, so a sum may need 256 taken off.
    [[nodiscard]] LineBuilder operand_text(const target::Operand& operand) const {
        int offset = operand.offset;
        const int value = addresses_.value_of(operand).value_or(0);
        if (fits_ && (value < -128 || value > 255)) offset += iskra::to_byte(value) - value;

        if (operand.symbol.empty()) return {ink::number(offset)};
        if (offset == 0) return {ink::symbol(operand.symbol)};
        return {ink::symbol(operand.symbol), offset < 0 ? " - " : " + ",
                ink::number(std::abs(offset))};
    }

    // The assembler refuses to reserve more than all of memory at once.
    void write_zeros(const Line& line) {
        int left = size_of(line);
        do {
            const bool is_first = left == size_of(line);
            const int count = std::min(left, iskra::kMemorySize);
            add_statement(
                directive_text(is_first ? line.label : "", ".space").add({ink::number(count)}),
                line, is_first);
            left -= count;
        } while (left > 0);
    }

    void write_data(const Line& line) {
        constexpr std::size_t kBytesInLine = 12;
        constexpr std::size_t kAddressesInLine = 4;
        const std::size_t size = line.data.size();
        const std::string& base = line.operand.symbol;
        const std::size_t in_line = base.empty() ? kBytesInLine : kAddressesInLine;
        if (size != 1 && base.empty() &&
            std::ranges::count(line.data, 0) == std::ssize(line.data)) {
            return write_zeros(line);
        }
        for (std::size_t start = 0; start < size; start += in_line) {
            LineBuilder code = directive_text(start == 0 ? line.label : "", ".byte");
            for (std::size_t i = start; i < std::min(start + in_line, size); ++i) {
                code.add({i == start ? "" : ", "}).append(operand_text({base, line.data[i]}));
            }
            add_statement(std::move(code), line, start == 0);
        }
    }

    const Addresses addresses_;
    const bool fits_;
    const iskra::Sources& sources_;
    Text text_;
    const Line* previous_ = nullptr;
    iskra::SourceLine quoted_;  // The source line in the latest comment.
};

}  // namespace

Addresses::Addresses(const target::Assembly& assembly) {
    for (const iskra::NamedAddress& named : iskra::kNamedAddresses) {
        labels_.emplace(named.name, named.address);
    }
    int address = 0;
    for (const Line& line : assembly.lines) {
        if (!line.label.empty()) labels_[line.label] = address;
        address += size_of(line);
    }
}

std::optional<int> Addresses::value_of(const target::Operand& operand) const {
    if (operand.symbol.empty()) return operand.offset;
    const auto label = labels_.find(operand.symbol);
    if (label == labels_.end()) return std::nullopt;
    return label->second + operand.offset;
}

Text to_text(const target::Assembly& assembly, const iskra::Sources& sources) {
    Writer writer(assembly, sources);
    for (const Line& line : assembly.lines) writer.write(line);
    return writer.take();
}

}  // namespace ognivo::link
