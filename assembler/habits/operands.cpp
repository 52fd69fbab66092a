#include "assembler/habits/operands.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "assembler/habits/notation.hpp"
#include "assembler/habits/words.hpp"
#include "assembler/spelling.hpp"

namespace iskra::assembler::habits {
namespace {

// An operand as a hint shows it.
struct Shown {
    Shape shape;
    std::string text;  // Without its square brackets.
    bool is_name = false;

    [[nodiscard]] bool is_register() const { return shape == Shape::Register; }
    [[nodiscard]] bool is_memory() const {
        return shape == Shape::Address || shape == Shape::Indirect;
    }
    /// Many assemblers take a variable's bare name for its value.
    [[nodiscard]] bool may_be_variable() const { return is_memory() || is_name; }
};

Shown show(const Operand& operand) {
    Tokens tokens = operand.tokens;
    if (!operand.expression) return {operand.shape, fmt::format("R{}", operand.register_number)};
    Shown shown{operand.shape, ""};
    if (tokens.size() == 3 && tokens[0].is("(") && !tokens[0].is_implied) {
        tokens = tokens.subspan(1, 1);
        shown.shape = Shape::Address;
    }
    for (const Token& token : tokens) {
        const bool is_infix = token.kind == Token::Kind::Sign && !token.is("(") && !token.is(")") &&
                              !token.is("$") && !shown.text.empty() && !shown.text.ends_with(' ');
        shown.text += is_infix ? fmt::format(" {} ", token.text) : std::string(token.text);
    }
    shown.text = shortened(shown.text);
    shown.is_name = shown.shape == Shape::Value && tokens.size() == 1 && tokens[0].is_name();
    return shown;
}

std::string load(const std::string& to, const Shown& from) {
    if (from.is_memory()) return fmt::format("LD {}, [{}]\n", to, from.text);
    return fmt::format("{} {}, {}\n", from.is_register() ? "MOV" : "LDI", to, from.text);
}

std::string store(const std::string& from, const Shown& to) {
    return fmt::format("ST {}, [{}]\n", from, to.text);
}

Shown in_memory(const Shown& address) {
    return {Shape::Address, address.text};
}

// A last line for a hint whose code has loaded `from` as a number.
Message unless_variable(const std::string& to, const Shown& from) {
    if (!from.is_name) return {};
    return say("if {name} is a variable, load it with LD {register}, [{name}]", from.text, to);
}

// Whether a store names its place first, unlike ST: `ST x, R0`, `ST [x], 5`, `ST x, 5`.
bool is_place_first(const Shown& first, const Shown& second) {
    if (first.is_register() || second.is_memory()) return false;
    return second.is_register() || first.is_memory() || (first.is_name && !second.is_name);
}

class Rewriter {
public:
    Rewriter(Op op, std::span<const Operand> operands) : op_(op), name_(info(op).mnemonic) {
        for (const Operand& operand : operands) {
            operands_.push_back(show(operand));
            if (!operand.expression) std::erase(spare_, operands_.back().text);
        }
    }

    [[nodiscard]] Message hint() const {
        const Form form = info(op_).form;
        if (form == Form::Address || op_ == Op::Ret) return jump();
        for (const Shown& operand : operands_) {
            Message hint = operand.is_name ? hint_for_register(operand.text) : Message();
            if (!hint.empty()) return hint;
        }
        Message hint =
            operands_[0].is_name ? hint_for_likely_register(operands_[0].text) : Message();
        if (!hint.empty()) return hint;
        if (form == Form::None) return {};
        if (form == Form::Reg) return one_register();
        return form == Form::RegReg && op_ != Op::Mov ? arithmetic() : transfer();
    }

private:
    // MOV, LDI, LD and ST
    [[nodiscard]] Message transfer() const {
        if (operands_.size() != 2) return {};
        const bool is_store = op_ == Op::St || op_ == Op::StIndirect;
        const bool is_backwards =
            is_store ? !is_place_first(operands_[0], operands_[1])
                     : !operands_[0].may_be_variable() && !operands_[0].is_register();
        const Shown& to = operands_[is_backwards ? 1 : 0];
        const Shown& from = operands_[is_backwards ? 0 : 1];
        if (is_store || !to.is_register()) {
            if (!from.is_register()) {
                return lines_of(
                    {with_code(say("only a register can be written to memory, so use a spare one:"),
                               load(spare_[0], from) + store(spare_[0], to)),
                     unless_variable(spare_[0], from)});
            }
            Message storing =
                with_code(say("to write a register to memory, write:"), store(from.text, to));
            if (is_store || op_ == Op::Mov) return storing;
            return lines_of(
                {storing, with_code(say("to load the register, name it first:"),
                                    load(from.text, op_ == Op::Ldi ? to : in_memory(to)))});
        }
        const bool is_load = op_ == Op::Ld || op_ == Op::LdIndirect;
        if (!from.is_memory() && (is_load || from.is_name)) {
            return lines_of(
                {with_code(say("to load the byte at that address, write:"),
                           load(to.text, in_memory(from))),
                 with_code(say("to load the value itself, write:"), load(to.text, from))});
        }
        return with_code(from.is_memory()     ? say("to load a byte from memory, write:")
                         : from.is_register() ? say("to copy a register, write:")
                                              : say("to load a number, write:"),
                         load(to.text, from));
    }

    // ADD, SUB, AND, OR, XOR and CMP
    [[nodiscard]] Message arithmetic() const {
        const Shown& to = operands_.front();
        const Shown& right = operands_.back();
        const bool has_three = operands_.size() == 3 && to.is_register() && op_ != Op::Cmp;
        if (!has_three && (operands_.size() != 2 || !(to.is_register() || to.may_be_variable()))) {
            return {};
        }
        if (!has_three && to.is_register() && right.shape == Shape::Value && right.text == "1" &&
            (op_ == Op::Add || op_ == Op::Sub)) {
            return with_code(say("a step of 1 has its own instruction:"),
                             fmt::format("{} {}", op_ == Op::Add ? "INC" : "DEC", to.text));
        }
        const bool moves_left =
            has_three && (!operands_[1].is_register() || operands_[1].text != to.text);
        const bool overwrites_right = moves_left && right.text == to.text;
        const bool moves_right = !right.is_register() || overwrites_right;
        const std::string& a = to.is_register() ? to.text : spare_[1];
        const std::string& b = moves_right ? spare_[0] : right.text;

        std::string code = moves_right ? load(b, right) : "";
        if (moves_left) code += load(a, operands_[1]);
        if (!to.is_register()) code += load(a, in_memory(to));
        code += fmt::format("{} {}, {}\n", name_, a, b);
        if (!to.is_register() && op_ != Op::Cmp) code += store(a, to);

        return lines_of(
            {with_code(has_three ? say("the first register is also the left operand, so write:")
                                 : say("arithmetic works only on registers, so use a spare one:"),
                       code),
             unless_variable(b, right)});
    }

    // SHL, SHR, INC, DEC, PUSH and POP
    [[nodiscard]] Message one_register() const {
        const Shown& first = operands_[0];
        const std::string on_spare = fmt::format("{} {}\n", name_, spare_[0]);
        if (operands_.size() > 1) {
            if (!first.is_register() || (op_ != Op::Shl && op_ != Op::Shr)) return {};
            return lines_of({with_code(say("a shift goes by one place, so write it once for each:"),
                                       fmt::format("{} {}", name_, first.text)),
                             with_code(say("the library shifts R0 by R1 places:"),
                                       op_ == Op::Shl ? "CALL __shl" : "CALL __shr")});
        }
        constexpr Phrase kAdvice = phrase("this works only on a register, so use a spare one:");
        if (op_ == Op::Push) {
            return lines_of({with_code(kAdvice, load(spare_[0], first) + on_spare),
                             unless_variable(spare_[0], first)});
        }
        if (!first.may_be_variable()) return {};
        return with_code(kAdvice, (op_ == Op::Pop ? "" : load(spare_[0], in_memory(first))) +
                                      on_spare + store(spare_[0], first));
    }

    // JMP, JZ, JNZ, JC, CALL and RET
    [[nodiscard]] Message jump() const {
        const Shown& first = operands_[0];
        const bool is_last = operands_.size() == 1;
        if (first.is_name && is_among(first.text, "z nz c nc") && is_last == (op_ == Op::Ret)) {
            return hint_for_word(op_ == Op::Call || op_ == Op::Ret ? "cz" : "jp");
        }
        if (op_ == Op::Ret) {
            return say("a routine leaves its result in a register, usually R0, before a plain RET");
        }
        if (operands_.size() == 2 && first.is_register() && (op_ == Op::Jz || op_ == Op::Jnz) &&
            operands_[1].shape == Shape::Value) {
            return with_code(
                say("a jump tests the flags, so set them from the register first:"),
                fmt::format("OR {0}, {0}\n{1} {2}", first.text, name_, operands_[1].text));
        }
        if (!is_last) return {};
        if (first.shape == Shape::Address) {
            return lines_of({with_code(say("the label of a jump needs no brackets:"),
                                       fmt::format("{} {}", name_, first.text)),
                             with_code(say("to go to an address that is stored there, write:"),
                                       load(spare_[0], first) + jump_through(spare_[0]))});
        }
        return with_code(say("to go to the address in a register, use PUSH and RET:"),
                         jump_through(first.text));
    }

    [[nodiscard]] std::string jump_through(const std::string& address) const {
        if (op_ == Op::Jmp) return fmt::format("PUSH {}\nRET", address);
        return fmt::format("{} .through\nJMP .after\n.through: PUSH {}\nRET\n.after:", name_,
                           address);
    }

    Op op_;
    std::string_view name_;
    std::vector<Shown> operands_;
    std::vector<std::string> spare_{"R3", "R2", "R1", "R0"};  // Those that no operand names.
};

}  // namespace

Message hint_for_operands(Op op, std::span<const Operand> operands) {
    if (operands.empty() || operands.size() > 3) return {};
    return Rewriter(op, operands).hint();
}

}  // namespace iskra::assembler::habits
