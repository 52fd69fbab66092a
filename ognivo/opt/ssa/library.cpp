#include "ognivo/opt/ssa/library.hpp"

#include <array>
#include <string_view>

#include "common/memory_map.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

struct Signature {
    std::string_view name;
    int parameters;
};

// In the order of `Routine`.
constexpr std::array kSignatures{
    Signature{"plot", 2},           Signature{"unplot", 2},     Signature{"pixel", 2},
    Signature{"clear", 0},          Signature{"multiply", 2},   Signature{"quotient", 2},
    Signature{"remainder", 2},      Signature{"shift_left", 2}, Signature{"shift_right", 2},
    Signature{"column", 1},         Signature{"print", 2},      Signature{"print_packed", 1},
    Signature{"print_cyrillic", 1},
};

bool is_routine(const Function& fn, Routine routine) {
    return fn.kind == Function::Kind::Library &&
           fn.name == kSignatures[static_cast<std::size_t>(routine)].name;
}

void write_packed_print(Writer& writer, Value start) {
    const int pointer = writer.new_variable(start);
    const BlockId loop = writer.new_block();
    const BlockId done = writer.new_block();
    writer.jump(loop);
    writer.enter(loop);
    const Value packed = writer.emit(Op::Load, writer.get(pointer), {}, kTables);
    writer.set(pointer, writer.emit(Op::Add, writer.get(pointer), number(1)));
    writer.emit(Op::Out, writer.emit(Op::Shr, packed, number(1)), {}, iskra::port::kChar);
    writer.branch({Test::Odd, packed}, loop, done);
    writer.enter(done);
}

void write_cyrillic_print(Writer& writer, Value start) {
    const int pointer = writer.new_variable(start);
    const int first = writer.new_variable();  // Of a letter's two bytes.
    const int last = writer.new_variable();
    const BlockId loop = writer.new_block();
    const BlockId ascii = writer.new_block();
    const BlockId cyrillic = writer.new_block();
    const BlockId even = writer.new_block();
    const BlockId print_first = writer.new_block();
    const BlockId print_last = writer.new_block();
    const BlockId done = writer.new_block();
    writer.jump(loop);
    writer.enter(loop);
    const Value letter = writer.emit(Op::Load, writer.get(pointer), {}, kTables);
    writer.set(pointer, writer.emit(Op::Add, writer.get(pointer), number(1)));
    writer.set(last, letter);
    writer.branch({Test::Less, letter, number(0x80)}, ascii, cyrillic, 0.3);
    writer.enter(ascii);
    writer.branch({Test::Equal, letter, number(0)}, done, print_last, 0.3);

    writer.enter(cyrillic);
    const Value rest = writer.emit(Op::Shr, letter, number(1));
    writer.set(first, number(kFirstCyrillicByte + 1));
    writer.branch({Test::Odd, letter}, print_first, even, 0.5);
    writer.enter(even);
    writer.set(first, number(kFirstCyrillicByte));
    writer.jump(print_first);
    writer.enter(print_first);
    writer.emit(Op::Out, writer.get(first), {}, iskra::port::kChar);
    writer.set(last, writer.emit(Op::Add, rest, number(0x40)));
    writer.jump(print_last);

    writer.enter(print_last);
    writer.emit(Op::Out, writer.get(last), {}, iskra::port::kChar);
    writer.jump(loop);
    writer.enter(done);
}

// Runs `body(address)` for each address from `start` up to `end`.
template <typename Body>
void write_walk(Writer& writer, Value start, Value end, Body body) {
    const int pointer = writer.new_variable(start);
    const BlockId loop = writer.new_block();
    const BlockId done = writer.new_block();
    writer.jump(loop);
    writer.enter(loop);
    const Value address = writer.get(pointer);
    body(address);
    const Value next = writer.emit(Op::Add, address, number(1));
    writer.set(pointer, next);
    writer.branch({Test::Equal, next, end}, done, loop);
    writer.enter(done);
}

Value write_pixel_routine(Writer& writer, Routine routine, Value x, Value y) {
    const Value address = writer.emit(Op::Row, y);
    const Value bit = writer.emit(Op::Column, x);
    const Value row = writer.emit(Op::Load, address, {}, kScreenObject);
    if (routine != Routine::Pixel) {
        const Value lit = writer.emit(Op::Or, row, bit);
        const Value changed = routine == Routine::Plot ? lit : writer.emit(Op::Xor, lit, bit);
        writer.emit(Op::Store, address, changed, kScreenObject);
        return {};
    }
    const Value masked = writer.emit(Op::And, row, bit);
    return writer.emit(Op::Min, masked, number(1));
}

}  // namespace

Value write_routine(Writer& writer, Routine routine, Value a, Value b) {
    switch (routine) {
        case Routine::Multiply: return writer.emit(Op::Mul, a, b);
        case Routine::Quotient: return writer.emit(Op::Div, a, b);
        case Routine::Remainder: return writer.emit(Op::Mod, a, b);
        case Routine::ShiftLeft: return writer.emit(Op::Shl, a, b);
        case Routine::ShiftRight: return writer.emit(Op::Shr, a, b);
        case Routine::Column: return writer.emit(Op::Column, a);
        case Routine::Print:
            write_walk(writer, a, b, [&](Value address) {
                const Value letter = writer.emit(Op::Load, address, {}, kTables);
                writer.emit(Op::Out, letter, {}, iskra::port::kChar);
            });
            return {};
        case Routine::PrintPacked: write_packed_print(writer, a); return {};
        case Routine::PrintCyrillic: write_cyrillic_print(writer, a); return {};
        case Routine::Clear:
            write_walk(writer, number(iskra::kScreen), number(iskra::kFirstPort),
                       [&](Value row) { writer.emit(Op::Store, row, number(0), kScreenObject); });
            return {};
        default: return write_pixel_routine(writer, routine, a, b);
    }
}

bool is_call_of(const Module& module, const Instruction& instruction, Routine routine) {
    return instruction.op == Op::Call && is_routine(module.functions[instruction.subject], routine);
}

bool calls_routine(const Module& module, const Function& fn, Routine routine) {
    bool found = false;
    for_each_instruction(fn, [&](BlockId, InstructionId id) {
        found = found || is_call_of(module, fn[id], routine);
    });
    return found;
}

FunctionId library_routine(Module& module, Routine routine, OriginId first_use) {
    const Signature& signature = kSignatures[static_cast<std::size_t>(routine)];
    for (const FunctionId id : module.callees_first) {
        const Function& fn = module.functions[id];
        fn.meter.spend(1);
        if (is_routine(fn, routine)) return id;
    }

    const auto id = next_id<FunctionId>(module.functions);
    module.callees_first.insert(module.callees_first.begin(), id);
    module.origins.push_back(
        {.span = module.origins[first_use].span, .function = id, .in_library = true});
    Function& fn = module.functions.emplace_back(Function{.name = std::string(signature.name),
                                                          .kind = Function::Kind::Library,
                                                          .meter = module.functions[kMain].meter});
    fn.blocks.emplace_back();

    std::array<Value, 2> parameters{};
    for (int i = 0; i < signature.parameters; ++i) parameters[i] = add_parameter(fn, kEntry);
    fn.origin = count_of(module.origins) - 1;
    Writer writer(fn, kEntry, fn.origin);
    const Value result = write_routine(writer, routine, parameters[0], parameters[1]);
    writer.finish({.kind = Exit::Kind::Return, .result = result});
    fn.returns_value = result.exists();
    promote_variables(fn);
    guess_chances(fn);
    return id;
}

}  // namespace ognivo::opt
