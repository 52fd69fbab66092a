#include "ognivo/wraps/shadow.hpp"

#include <cstdlib>
#include <utility>

#include "common/trap_cause.hpp"
#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::wraps {
namespace {

using ir::Arithmetic;
using ir::NumberType;
using ir::Opcode;
using ir::Relation;

constexpr int kByteValues = 256;

// Of two causes, the one to tell of: a wrap before a negative constant, and then the earlier.
bool explains_better(const Origin& a, const Origin& b) {
    return std::pair(a.opcode == Opcode::Push, a.step) <=
           std::pair(b.opcode == Opcode::Push, b.step);
}

// At least one must be there.
Drift merged(const std::optional<Drift>& a, const std::optional<Drift>& b) {
    if (!a || !b) return a ? *a : *b;
    const bool a_leads = explains_better(a->origin, b->origin);
    Drift drift = a_leads ? *a : *b;
    for (const Holder holder : (a_leads ? b : a)->trail.holders) drift.trail.add(holder);
    return drift;
}

std::optional<Drift> unless_same(const Drift& drift, int actual) {
    return drift.python.exact() == actual ? std::nullopt : std::optional(drift);
}

Holder either(Holder first, Holder second) {
    return first != kNoHolder ? first : second;
}

}  // namespace

Shadow::Shadow(const ir::Interpreter& interpreter, const Holders& holders)
    : interpreter_(interpreter),
      program_(interpreter.program()),
      holders_(holders),
      names_(program_.variables.size()),
      variables_(program_.variables.size()),
      lists_(program_.lists.size()) {
    // The checker sees to it that a table is assigned before the program reads it.
    for (const ir::Name& name : program_.names) {
        const bool is_table =
            name.shape.kind == ir::Shape::Kind::List || name.shape.kind == ir::Shape::Kind::Tuple;
        if (is_table || name.slots.empty() || !name.slots.front().variable) continue;
        names_[*name.slots.front().variable] = &name;
        variables_[*name.slots.front().variable].is_assigned = name.function != ir::kMain;
    }

    for (int index = 0; index < std::ssize(program_.lists); ++index) {
        const ir::List& list = program_.lists[index];
        for (int place = 0; place < std::ssize(list.initial); ++place) {
            const int item = list.initial[place];
            if (item == interpreter.list(index)[place]) continue;
            Drift drift{item, {.result = iskra::to_byte(item), .a = item, .line = list.span.line}};
            drift.trail.add(holders.of_list(index));
            lists_[index].emplace(place, drift);
        }
    }
}

bool Shadow::follow(const ir::Instruction& instruction) {
    const int operand = instruction.operand;
    switch (instruction.opcode) {
        case Opcode::Push:
            stack_.emplace_back();
            if (instruction.arithmetic == Arithmetic::Byte && operand != iskra::to_byte(operand)) {
                stack_.back().drift = {operand, origin_here(Opcode::Push, operand, 0, kNoHolder)};
            }
            break;
        case Opcode::Load: load(operand); break;
        case Opcode::Store:
            put_in(holders_.of_variable(operand), 0);
            variables_[operand] = stack_.back();
            variables_[operand].is_assigned = !instruction.is_zeroing;
            drop(1);
            break;
        case Opcode::LoadItem: load_item(operand); break;
        case Opcode::StoreItem: store_item(operand); break;
        case Opcode::Dup: stack_.push_back(stack_.back()); break;
        case Opcode::Drop: drop(1); break;

        case Opcode::CheckIndex: check_index(top(), operand); break;
        case Opcode::CheckDivisor: check_test(top(), Relation::Equal, constant(0)); break;
        case Opcode::CheckBounds: check_bounds(program_.bounds[operand]); break;
        case Opcode::JumpUnless:
            if (guards_index()) {
                check_index(top(1), top().actual);
            } else {
                check_test(top(1), instruction.relation, top());
            }
            drop(2);
            break;
        case Opcode::CountTest: check_count(program_.counts[instruction.count]); break;
        case Opcode::CountOn: count_on(program_.counts[instruction.count]); break;
        case Opcode::Call: call(operand); break;
        case Opcode::Return: leave(); break;

        case Opcode::Plot:
        case Opcode::Unplot:
        case Opcode::Pixel:
            check_same_modulo(top(1), iskra::kScreenSize);
            check_same_modulo(top(), iskra::kScreenSize);
            drop(2);
            if (instruction.opcode == Opcode::Pixel) stack_.emplace_back();
            break;
        case Opcode::ReadPort: stack_.emplace_back(); break;
        case Opcode::WritePort:
        case Opcode::PrintNumber:
            if (instruction.opcode == Opcode::WritePort && operand == iskra::port::kFrame) {
                check_same_modulo(top(), kByteValues);
            } else {
                check_same(top());
            }
            drop(1);
            break;

        case Opcode::Abs:
        case Opcode::LowByte: convert(instruction.opcode); break;
        case Opcode::Label:
        case Opcode::Jump:
        case Opcode::Trap:
        case Opcode::Clear:
        case Opcode::PrintText: break;
        default: arithmetic(instruction); break;
    }
    return has_meaning_ && !parting_;
}

// Python stops at the very read of a name that has no value, whatever was to become of it.
void Shadow::load(int variable) {
    Cell& cell = stack_.emplace_back(variables_[variable]);
    cell.source = either(holders_.of_variable(variable), cell.source);
    if (!cell.is_assigned && names_[variable] != nullptr) {
        parting_ = {
            .kind = Parting::Kind::Unassigned, .span = here(), .unassigned = names_[variable]};
    }
}

void Shadow::load_item(int list) {
    const int place = top().actual;
    check_same(top());
    has_meaning_ = 0 <= place && place < std::ssize(interpreter_.list(list));

    stack_.back() = {.source = holders_.of_list(list)};
    const auto found = lists_[list].find(place);
    if (found != lists_[list].end()) stack_.back().drift = found->second;
}

void Shadow::store_item(int list) {
    const int place = top().actual;
    check_same(top());
    has_meaning_ = 0 <= place && place < std::ssize(interpreter_.list(list));

    put_in(holders_.of_list(list), 1);
    if (program_.lists[list].is_screen) {
        check_same_modulo(top(1), kByteValues);
    } else if (const std::optional<Drift>& drift = top(1).cell.drift) {
        lists_[list].insert_or_assign(place, *drift);
    } else {
        lists_[list].erase(place);
    }
    drop(2);
}

// The value at `depth` in the stack goes to `holder`.
void Shadow::put_in(Holder holder, int depth) {
    if (holder == kNoHolder) return;
    if (!iskra::fits(top(depth).actual, holders_.type(holder))) has_meaning_ = false;
    Cell& cell = stack_[stack_.size() - 1 - depth];
    cell.source = holder;
    if (cell.drift) cell.drift->trail.add(holder);
}

void Shadow::call(int function) {
    for (const int local : interpreter_.locals(function)) {
        saved_.push_back(std::exchange(variables_[local], plain_));
    }
    const std::vector<int>& parameters = program_.functions[function].parameters;
    const int count = static_cast<int>(parameters.size());
    for (int depth = 0; depth < count; ++depth) {
        const int parameter = parameters[count - 1 - depth];
        put_in(holders_.of_variable(parameter), depth);
        variables_[parameter] = top(depth).cell;
    }
    drop(parameters.size());
}

void Shadow::leave() {
    put_in(holders_.of_result(interpreter_.function()), 0);
    const std::vector<int>& locals = interpreter_.locals(interpreter_.function());
    for (auto local = locals.rbegin(); local != locals.rend(); ++local) {
        variables_[*local] = saved_.back();
        saved_.pop_back();
    }
}

void Shadow::arithmetic(const ir::Instruction& instruction) {
    const Opcode operation = instruction.opcode;
    const Value a = top(1);
    const Value b = top();
    if (operation == Opcode::Div || operation == Opcode::Mod) {
        check_test(b, Relation::Equal, constant(0));
        has_meaning_ = b.actual != 0;
    } else if (operation == Opcode::Shl || operation == Opcode::Shr) {
        check_test(b, Relation::Less, constant(0));
        has_meaning_ = b.actual >= 0;
    }
    if (parting_ || !has_meaning_) return;

    const Integer whole = ir::in_python(operation, a.actual, b.actual);
    const int actual = ir::reduce(whole, instruction.arithmetic);
    const bool overflows = whole != actual && (instruction.arithmetic == Arithmetic::Exact ||
                                               instruction.arithmetic == Arithmetic::Unchecked);
    // What Masked arithmetic loses, its mask would take from Python's value too.
    const bool wraps = whole != actual && instruction.arithmetic == Arithmetic::Byte;

    std::optional<Drift> drift;
    if (wraps || a.cell.drift || b.cell.drift) {
        const Number python = calculate(operation, a.python(), b.python());
        if (overflows) {
            const iskra::NumberTypeInfo& exact = info(NumberType::Exact);
            check(lies_within(python, exact.low, exact.high), false, a, b);
        }
        if (python.exact() != actual) drift = drift_of(operation, a, b, python);
    }
    has_meaning_ = !overflows;
    const Holder source = either(a.cell.source, b.cell.source);
    drop(1);
    stack_.back() = {.source = source, .drift = drift};
}

// Of a result that is not Python's.
Drift Shadow::drift_of(Opcode operation, const Value& a, const Value& b,
                       const Number& python) const {
    const Holder operand = either(a.cell.source, b.cell.source);
    if (!a.cell.drift && !b.cell.drift) {
        return {python, origin_here(operation, a.actual, b.actual, operand)};
    }
    Drift drift = merged(a.cell.drift, b.cell.drift);
    drift.python = python;
    // `x + dx` is meant to work for a `dx` of -1, so it is the sum that is to blame if it does not.
    if (drift.origin.opcode == Opcode::Push && operation < Opcode::Min) {
        drift.origin = origin_here(operation, static_cast<int>(*a.python().exact()),
                                   static_cast<int>(*b.python().exact()), operand);
    }
    return drift;
}

// Abs or LowByte.
void Shadow::convert(Opcode opcode) {
    const int before = top().actual;
    const int after = opcode == Opcode::Abs ? std::abs(before) : iskra::to_byte(before);
    Cell& cell = stack_.back();
    if (cell.drift) {
        Drift drift = *cell.drift;
        if (opcode == Opcode::Abs) {
            drift.python =
                calculate(Opcode::Max, drift.python, calculate(Opcode::Sub, 0, drift.python));
        }
        cell.drift = unless_same(drift, after);
    } else if (opcode == Opcode::LowByte && after != before) {
        cell.drift = {before, origin_here(opcode, before, 0, kNoHolder)};
    }
}

void Shadow::count_on(const ir::Count& count) {
    const Value counter = value_of({.variable = count.counter});
    const Value step = value_of(count.step);
    if (!counter.cell.drift && !step.cell.drift) return;
    Drift drift = merged(counter.cell.drift, step.cell.drift);
    drift.python = calculate(Opcode::Add, counter.python(), step.python());
    variables_[count.counter].drift = unless_same(drift, counter.actual + step.actual);
}

// Where a table's length is not fixed, a jump over a trap does the work of CheckIndex.
bool Shadow::guards_index() const {
    if (!top(1).cell.drift) return false;
    const std::vector<ir::Instruction>& code = program_.functions[interpreter_.function()].code;
    if (interpreter_.position() + 1 == code.size()) return false;
    const ir::Instruction& next = code[interpreter_.position() + 1];
    return next.opcode == Opcode::Trap &&
           program_.texts[next.operand] == iskra::kIndexOutOfRange.english;
}

void Shadow::check_index(const Value& index, int length) {
    if (!index.cell.drift) return;
    const bool traps = index.actual < 0 || index.actual >= length;
    if (traps) {
        check(lies_within(index.python(), -length, length - 1), false, index, index);
    } else {
        check_same(index);
    }
    if (parting_ && lies_within(index.python(), -length, -1) == true) {
        parting_->kind = Parting::Kind::IndexFromEnd;
    }
}

void Shadow::check_bounds(const ir::Bounds& bounds) {
    const Value value = top();
    if (!value.cell.drift) return;
    const bool passes = bounds.low <= value.actual && value.actual <= bounds.high;
    // Python knows no overflow: it would go on just as we do.
    if (passes && program_.texts[bounds.cause] == iskra::kOverflow.english) return;
    check(lies_within(value.python(), bounds.low, bounds.high), passes, value, value);
}

void Shadow::check_test(const Value& a, Relation relation, const Value& b) {
    if (!a.cell.drift && !b.cell.drift) return;
    check(compare(a.python(), relation, b.python()), ir::holds(relation, a.actual, b.actual), a, b);
}

void Shadow::check_count(const ir::Count& count) {
    variables_[count.counter].source = kNoHolder;  // Declaring a bound does not declare the items.
    const Value counter = value_of({.variable = count.counter});
    const Value stop = value_of(count.stop);
    const Value step = value_of(count.step);
    const auto goes_on = [](bool is_upwards) {
        return is_upwards ? Relation::Less : Relation::Greater;
    };
    if (!step.cell.drift) return check_test(counter, goes_on(step.actual > 0), stop);

    const std::optional<bool> is_upwards = compare(step.python(), Relation::Greater, 0);
    check(
        is_upwards ? compare(counter.python(), goes_on(*is_upwards), stop.python()) : std::nullopt,
        ir::holds(goes_on(step.actual > 0), counter.actual, stop.actual), step, step);
}

void Shadow::check_same(const Value& value) {
    check_test(value, Relation::Equal, constant(value.actual));
}

void Shadow::check_same_modulo(const Value& value, int modulus) {
    if (!value.cell.drift) return;
    const Number rest = calculate(Opcode::Mod, value.python(), modulus);
    check(compare(rest, Relation::Equal, floor_remainder(value.actual, modulus)), true, value,
          value);
}

// Some question about `a` and `b` has these two answers.
void Shadow::check(std::optional<bool> in_python, bool actual, const Value& a, const Value& b) {
    if (in_python == actual || parting_) return;
    Drift drift = merged(a.cell.drift, b.cell.drift);
    drift.origin.operand = either(drift.origin.operand, either(a.cell.source, b.cell.source));
    parting_ = {.span = here(),
                .is_certain = in_python.has_value(),
                .origin = drift.origin,
                .trail = drift.trail};
}

Origin Shadow::origin_here(Opcode opcode, int a, int b, Holder operand) const {
    const Integer result = ir::is_arithmetic(opcode) ? ir::in_python(opcode, a, b) : a;
    return {.opcode = opcode,
            .result = iskra::to_byte(result),
            .a = a,
            .b = b,
            .line = here().line,
            .operand = operand,
            .step = static_cast<std::uint32_t>(interpreter_.steps())};
}

Shadow::Value Shadow::top(int depth) const {
    const std::size_t place = stack_.size() - 1 - depth;
    return {interpreter_.stack()[place], stack_[place]};
}

Shadow::Value Shadow::value_of(const ir::Operand& operand) const {
    if (!operand.variable) return constant(operand.number);
    return {interpreter_.variable(*operand.variable), variables_[*operand.variable]};
}

}  // namespace ognivo::wraps
