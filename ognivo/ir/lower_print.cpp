// Lowering's part for `print`.
//
// Python evaluates every argument before it prints any. Holding a value costs bytes, so that is
// done only where it could be noticed; any other value is worked out just as it is printed.

#include <algorithm>

#include "common/memory_map.hpp"
#include "ognivo/ir/lower_expressions.hpp"

namespace ognivo::ir {
namespace {

using check::Builtin;
using front::Expression;
using Kind = Expression::Kind;

// A longer separator is kept once, and not copied into the text around it.
constexpr std::size_t kLongestCopiedSeparator = 8;

/// A number, and the text that follows it. The first piece has no number, and nor has one that
/// starts with a long separator.
struct Piece {
    const Expression* value = nullptr;
    int separator = check::kNone;  // As an index into the texts.
    std::string text{};
    bool is_early = false;         // Evaluated before anything is printed.
    int temporary = check::kNone;  // Where an early value waits, unless that is on the stack.
};

void append(const Expression& printed, std::vector<Piece>& pieces) {
    if (printed.kind == Kind::Text) {
        pieces.back().text += printed.text;
    } else if (printed.kind == Kind::Format) {
        for (const Expression& part : printed.operands) append(part, pieces);
    } else {
        pieces.push_back({.value = &printed});
    }
}

std::vector<Piece> pieces_of(const Expression& call, Builder& builder) {
    std::string separator = " ";
    std::string end = "\n";
    for (const Expression& argument : call.operands) {
        if (argument.kind != Kind::Keyword) continue;
        (argument.text == "sep" ? separator : end) = argument.operands[0].text;
    }
    std::vector<Piece> pieces(1);
    int kept_separator = check::kNone;
    for (const Expression& argument : call.operands) {
        if (argument.kind == Kind::Keyword) break;
        const bool is_first = &argument == call.operands.data();
        if (!is_first && separator.size() <= kLongestCopiedSeparator) {
            pieces.back().text += separator;
        } else if (!is_first) {
            if (kept_separator == check::kNone) kept_separator = builder.index_of_text(separator);
            pieces.push_back({.separator = kept_separator});
        }
        append(argument, pieces);
    }
    pieces.back().text += end;
    return pieces;
}

}  // namespace

// Whether it reads a port, calls a function or may trap.
bool ExpressionLowering::has_effects(const Expression& expression) const {
    bool found = calls_function(expression);
    for_each_expression(expression, [&](const Expression& part) {
        found = found || facts_.calls(part, Builtin::Read) || facts_.calls(part, Builtin::Keys) ||
                facts_.calls(part, Builtin::Random) ||
                (part.kind == Kind::Item && needs_check(part.operands[0]));
        for (std::size_t i = 0; i < part.operators.size(); ++i) {
            const front::Operator op = part.operators[i].op;
            const bool divides = op == front::Operator::Divide || op == front::Operator::Remainder;
            found = found || (divides && needs_check(part.operands[i + 1]));
        }
    });
    return found;
}

void ExpressionLowering::print(const Expression& call) {
    std::vector<Piece> pieces = pieces_of(call, builder_);

    std::vector<Piece*> early;  // The last comes first.
    bool function_follows = false;
    for (std::size_t i = pieces.size() - 1; i > 0; --i) {
        if (pieces[i].value == nullptr) continue;
        const Expression& value = *pieces[i].value;
        const bool is_local =
            value.kind == Kind::Name && facts_.symbol(value)->owner != check::kTopLevel;
        const bool may_change = function_follows && !is_local && !facts_.constant(value);
        pieces[i].is_early = may_change || has_effects(value);
        if (pieces[i].is_early) early.push_back(&pieces[i]);
        function_follows = function_follows || calls_function(value);
    }
    std::for_each(early.rbegin(), early.rend(), [&](const Piece* piece) { push(*piece->value); });
    for (Piece* piece : early) {
        if (piece == early.back()) break;
        piece->temporary = builder_.take_temporary(piece->value->span);
        builder_.emit(Opcode::Store, piece->value->span, piece->temporary);
    }

    for (Piece& piece : pieces) {
        if (piece.value != nullptr) {
            if (!piece.is_early) push(*piece.value);
            if (piece.temporary != check::kNone) {
                builder_.emit(Opcode::Load, piece.value->span, piece.temporary);
                builder_.release(piece.temporary);
            }
            const bool ends_line = piece.text.starts_with('\n');
            if (ends_line) piece.text.erase(0, 1);
            builder_.emit(Opcode::WritePort, call.span,
                          ends_line ? iskra::port::kOut : iskra::port::kDigits);
        }
        if (piece.separator != check::kNone) {
            builder_.emit(Opcode::PrintText, call.span, piece.separator);
        }
        if (!piece.text.empty()) {
            builder_.emit(Opcode::PrintText, call.span, builder_.index_of_text(piece.text));
        }
    }
}

}  // namespace ognivo::ir
