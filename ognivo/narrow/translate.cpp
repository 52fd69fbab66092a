#include "ognivo/narrow/translate.hpp"

#include <set>
#include <utility>

#include "ognivo/ir/arithmetic.hpp"
#include "ognivo/narrow/products.hpp"

namespace ognivo::narrow {
namespace {

using ir::Opcode;
using ir::Relation;

bool share_a_byte(const Cells& a, const Cells& b) {
    return std::ranges::find_first_of(a, b) != a.end();
}

// The values that wait on the whole program's stack. One that is only a variable's bytes under
// another name is not copied until that variable could change.
class Waiting {
public:
    Waiting(const std::vector<Value>& values, Writer& out)
        : values_(values), out_(out), bytes_(values.size()) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!values[i].is_joined || values[i].is_stacked) continue;
            for (int n = 0; n < values[i].size; ++n) bytes_[i].push_back(out.new_temporary());
        }
        first_steady_ = static_cast<int>(out.program().variables.size());
    }

    void put(int index, const Number& number) {
        const Value& value = values_[index];
        if (value.is_stacked) return out_.push(number.bytes[0]);
        if (value.is_joined) {
            copy_users_of(bytes_[index]);
            return assign(out_, bytes_[index], number);
        }
        bytes_[index] = bytes_of(out_, number, std::max(value.size, number.size()));
        borrowing_.insert(index);
    }

    /// `ranges` are what the instruction knows of them.
    std::vector<Number> take(const std::vector<int>& indexes, const std::vector<Range>& ranges) {
        std::vector<Number> numbers(indexes.size());
        for (std::size_t i = indexes.size(); i-- > 0;) {
            const Value& value = values_[indexes[i]];
            Cells bytes = value.is_stacked ? Cells{out_.pop()} : bytes_[indexes[i]];
            if (bytes.empty()) bytes = {low_byte(0)};  // Nothing leads here.
            numbers[i] = number_in(held_to(ranges[i], value.range), std::move(bytes));
            borrowing_.erase(indexes[i]);
        }
        return numbers;
    }

    /// Before these variables change.
    void copy_users_of(const Cells& variables) {
        for (const int index : borrowing_) {
            if (share_a_byte(bytes_[index], variables)) copy(bytes_[index]);
        }
    }

    /// Before paths part or meet, and before a call.
    void copy_all() {
        for (const int index : std::exchange(borrowing_, {})) copy(bytes_[index]);
    }

private:
    void copy(Cells& bytes) {
        for (Cell& byte : bytes) {
            if (byte.variable && *byte.variable < first_steady_) byte = out_.copy(byte);
        }
    }

    const std::vector<Value>& values_;
    Writer& out_;
    std::vector<Cells> bytes_;  // By value.
    std::set<int> borrowing_;   // The values whose bytes may still be a variable's.
    int first_steady_ = 0;      // From this variable on, each belongs to one instruction.
};

class Translator {
public:
    Translator(const ir::Program& whole, int function, const Survey& survey, BackEnd back_end,
               Layout& layout, Printing& printing, Writer& out)
        : whole_(whole),
          function_(function),
          code_(whole.functions[function].code),
          survey_(survey),
          layout_(layout),
          printing_(printing),
          out_(out),
          plan_(plan(whole, function, survey.facts[function], layout.sizes, back_end)),
          waiting_(plan_.values, out) {}

    void run() {
        for (; position_ < code_.size(); ++position_) {
            out_.stand_for(instruction());
            const bool are_stacked =
                step().is_bytewise && std::ranges::all_of(step().operands, [&](int value) {
                    return plan_.values[value].is_stacked;
                });
            std::vector<Number> operands;
            if (!are_stacked) operands = waiting_.take(step().operands, facts().operands);
            prepare_for_changes();
            if (step().is_bytewise) {
                for (const Number& operand : operands) out_.push(operand.bytes[0]);
                translate_bytewise();
            } else if (const std::optional<Number> result = translate_whole(operands)) {
                for (const int value : step().results) waiting_.put(value, *result);
            }
        }
    }

private:
    // The latest division, which also answers a `%` or `//` of the same numbers that follows it.
    struct Divided {
        Number a;
        Number b;
        Division results;
    };

    [[nodiscard]] const ir::Instruction& instruction() const { return code_[position_]; }
    [[nodiscard]] const Facts& facts() const { return survey_.facts[function_][position_]; }
    [[nodiscard]] const Step& step() const { return plan_.steps[position_]; }
    [[nodiscard]] Target trap() const { return {.cause = ir::trap_cause(instruction(), whole_)}; }

    void prepare_for_changes() {
        const Opcode opcode = instruction().opcode;
        if (opcode == Opcode::Store) {
            const Cells& stored = layout_.variables[instruction().operand];
            waiting_.copy_users_of(stored);
            if (divided_ && (share_a_byte(divided_->a.bytes, stored) ||
                             share_a_byte(divided_->b.bytes, stored))) {
                divided_.reset();
            }
        } else if (ir::is_jump(opcode) || opcode == Opcode::Label || opcode == Opcode::Call ||
                   opcode == Opcode::CountOn) {
            waiting_.copy_all();
            divided_.reset();
        }
    }

    void translate_bytewise() {
        const ir::Instruction& source = instruction();
        int operand = source.operand;
        if (source.opcode == Opcode::Store) operand = *layout_.variables[operand][0].variable;
        if (source.opcode == Opcode::LoadItem || source.opcode == Opcode::StoreItem)
            operand = layout_.lists[operand][0];
        ir::Instruction& copy = out_.emit(source.opcode, operand);
        copy.relation = source.relation;
        copy.is_zeroing = source.is_zeroing;
        if (source.arithmetic == ir::Arithmetic::Byte)
            copy.wraps_by_design = source.wraps_by_design;
        if (step().results.size() == 1 && !plan_.values[step().results[0]].is_stacked)
            waiting_.put(step().results[0], result_in({out_.pop()}));
    }

    [[nodiscard]] Number result_in(Cells bytes) const {
        return number_in(facts().result, std::move(bytes));
    }

    // A number with the same low bytes, as the result of this instruction.
    Number result_from(const Number& number) {
        return result_in(bytes_of(out_, number, step().size));
    }

    std::optional<Number> translate_whole(const std::vector<Number>& operands) {
        const ir::Instruction& source = instruction();
        const int operand = source.operand;
        switch (source.opcode) {
            case Opcode::Push: return constant(ir::reduce(operand, source.arithmetic));
            case Opcode::Load: return load(operand);
            case Opcode::Store: assign(out_, layout_.variables[operand], operands[0]); break;
            case Opcode::LoadItem: return load_item(operand, operands[0].bytes[0]);
            case Opcode::StoreItem: store_item(operand, operands[0], operands[1].bytes[0]); break;
            case Opcode::Drop: break;
            case Opcode::Dup:
            case Opcode::LowByte: return result_from(operands[0]);
            case Opcode::Abs: return result_from(magnitude(out_, operands[0]));

            case Opcode::CheckDivisor:
                if (facts().can_trap)
                    jump_if(out_, operands[0], Relation::Equal, constant(0), trap());
                return result_from(operands[0]);
            case Opcode::CheckIndex:
            case Opcode::CheckBounds:
                if (facts().can_trap) confine(out_, operands[0], facts().allowed, trap());
                return result_from(operands[0]);

            case Opcode::JumpUnless: jump_unless(operands[0], operands[1]); break;
            case Opcode::CountTest: open_loop(); break;
            case Opcode::CountOn: close_loop(); break;
            case Opcode::Call: return call(operand, operands);
            case Opcode::Return: leave(operands[0]); break;
            case Opcode::PrintNumber:
                printing_.print(operands[0], facts().operands[0], whole_.formats[operand]);
                break;
            default: return result_from(calculate(operands[0], operands[1]));
        }
        return std::nullopt;
    }

    // Even a variable whose value is known is loaded, so that -O0 does as the source says.
    [[nodiscard]] Number load(int variable) const {
        Cells bytes = layout_.variables[variable];
        const bool is_counter =
            whole_.variables[variable].is_temporary &&
            std::ranges::count(whole_.counts, variable, &ir::Count::counter) > 0;
        const Range range =
            is_counter ? facts().result : held_to(facts().result, survey_.variables[variable]);
        if (is_counter) bytes.resize(width(range));  // Only those count along.
        if (range.is_constant()) return {range, {bytes[0]}};
        return number_in(range, std::move(bytes));
    }

    Number load_item(int list, Cell index) {
        Cells bytes;
        for (const int part : layout_.lists[list]) {
            out_.push(index);
            out_.emit(Opcode::LoadItem, part);
            bytes.push_back(out_.pop());
            if (std::ssize(bytes) == step().size) break;
        }
        return number_in(held_to(facts().result, survey_.lists[list]), std::move(bytes));
    }

    void store_item(int list, const Number& value, Cell index) {
        const Cells bytes = bytes_of(out_, value, layout_.sizes.lists[list]);
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            out_.push(bytes[i]);
            out_.push(index);
            out_.emit(Opcode::StoreItem, layout_.lists[list][i]);
        }
    }

    void jump_unless(const Number& a, const Number& b) {
        jump_if(out_, a, ir::opposite(instruction().relation), b, {instruction().operand});
    }

    void open_loop() {
        const ir::Count& count = whole_.counts[instruction().count];
        const auto bytes = [&](const ir::Operand& operand) {
            return operand.variable ? layout_.variables[*operand.variable] : Cells{};
        };
        loop_ends_[instruction().count] = instruction().operand;
        layout_.loops.at(instruction().count)
            .open(out_, {bytes({count.counter}), bytes(count.stop), bytes(count.step)},
                  {instruction().operand});
    }

    // Takes the jump that follows as well.
    void close_loop() {
        const int count = instruction().count;
        layout_.loops.at(count).close(out_, {code_[++position_].operand});
        const int end = loop_ends_.at(count);
        const bool runs_on =
            ir::falls_through(out_.program().functions[function_].code.back().opcode);
        const ir::Instruction& next = code_[position_ + 1];
        if (runs_on && (next.opcode != Opcode::Label || next.operand != end)) out_.jump({end});
    }

    std::optional<Number> call(int function, const std::vector<Number>& arguments) {
        const ir::Function& callee = whole_.functions[function];
        Cells bytes;
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const int size = layout_.sizes.variables[callee.parameters[i]];
            for (const Cell byte : bytes_of(out_, arguments[i], size)) bytes.push_back(byte);
        }
        for (const Cell byte : bytes) out_.push(byte);
        out_.emit(Opcode::Call, function);
        if (!callee.returns_value) return std::nullopt;
        bytes = {out_.pop()};
        for (int i = 1; i < std::min(step().size, layout_.sizes.results[function]); ++i)
            bytes.push_back(out_.copy(layout_.high_results[i - 1]));
        return number_in(held_to(facts().result, survey_.results[function]), std::move(bytes));
    }

    void leave(const Number& result) {
        const Cells bytes = bytes_of(out_, result, layout_.sizes.results[function_]);
        for (std::size_t i = 1; i < bytes.size(); ++i)
            out_.set(layout_.high_results[i - 1], bytes[i]);
        out_.push(bytes[0]);
        out_.emit(Opcode::Return);
    }

    Number calculate(const Number& a, const Number& b) {
        const Opcode operation = instruction().opcode;
        const Wanted wanted =
            facts().can_trap ? Wanted{kWhole.size, facts().allowed, trap()} : Wanted{step().size};
        const auto checked = [&](const Number& result) {
            return confine(out_, result, wanted.allowed, wanted.overflow);
        };
        if (a.range.is_constant() && b.range.is_constant())
            return checked(constant(ir::in_python(operation, a.range.low, b.range.low)));
        switch (operation) {
            case Opcode::Add: return add(out_, a, b, wanted);
            case Opcode::Sub: return subtract(out_, a, b, wanted);
            case Opcode::Mul: return multiply(out_, a, b, wanted);
            case Opcode::Div:
                if (!is_power_of_two(b.range)) return checked(division_of(a, b).quotient);
                return checked(shift_right(out_, a, exponent_of(b)));
            case Opcode::Mod:
                if (!is_power_of_two(b.range)) return checked(division_of(a, b).remainder);
                return combine_bits(out_, Opcode::And, a, constant(b.range.low - 1), wanted);
            case Opcode::Shl: return shift_left(out_, a, b, wanted);
            case Opcode::Shr: return checked(shift_right(out_, a, b));
            case Opcode::Min:
            case Opcode::Max: return checked(choose(out_, operation, a, b));
            default: return combine_bits(out_, operation, a, b, wanted);
        }
    }

    const Division& division_of(const Number& a, const Number& b) {
        if (!divided_ || divided_->a != a || divided_->b != b)
            divided_ = {a, b, divide(out_, a, b)};
        return divided_->results;
    }

    const ir::Program& whole_;
    const int function_;
    const std::vector<ir::Instruction>& code_;
    const Survey& survey_;
    Layout& layout_;
    Printing& printing_;
    Writer& out_;
    const Plan plan_;
    Waiting waiting_;
    std::size_t position_ = 0;
    std::optional<Divided> divided_;
    std::map<int, int> loop_ends_;  // Labels, by the index of the count.
};

}  // namespace

void translate(const ir::Program& whole, int function, const Survey& survey, BackEnd back_end,
               Layout& layout, Printing& printing, Writer& out) {
    out.enter(function);
    Translator(whole, function, survey, back_end, layout, printing, out).run();
}

}  // namespace ognivo::narrow
