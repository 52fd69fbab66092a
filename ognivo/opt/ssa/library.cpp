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
    Signature{"plot", 2},     Signature{"unplot", 2}, Signature{"pixel", 2}, Signature{"clear", 0},
    Signature{"multiply", 2}, Signature{"column", 1}, Signature{"print", 2},
};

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

// Returns the routine's result, if it has one.
Value write_body(Writer& writer, Routine routine, Value a, Value b) {
    switch (routine) {
        case Routine::Multiply: return writer.emit(Op::Mul, a, b);
        case Routine::Column: return writer.emit(Op::Column, a);
        case Routine::Print: write_print_loop(writer, a, b); return {};
        case Routine::Clear:
            write_walk(writer, number(iskra::kScreen), number(iskra::kFirstPort),
                       [&](Value row) { writer.emit(Op::Store, row, number(0), kScreenObject); });
            return {};
        default: return write_pixel_routine(writer, routine, a, b);
    }
}

}  // namespace

FunctionId library_routine(Module& module, Routine routine, OriginId first_use) {
    const Signature& signature = kSignatures[static_cast<std::size_t>(routine)];
    for (const FunctionId id : module.callees_first) {
        const Function& fn = module.functions[id];
        fn.meter.spend(1);
        if (fn.kind == Function::Kind::Library && fn.name == signature.name) return id;
    }

    const FunctionId id = count_of(module.functions);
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
    const Value result = write_body(writer, routine, parameters[0], parameters[1]);
    writer.finish({.kind = Exit::Kind::Return, .result = result});
    fn.returns_value = result.exists();
    promote_variables(fn);
    guess_chances(fn);
    return id;
}

void write_print_loop(Writer& writer, Value start, Value end) {
    write_walk(writer, start, end, [&](Value address) {
        writer.emit(Op::Out, writer.emit(Op::Load, address, {}, kTables), {}, iskra::port::kChar);
    });
}

}  // namespace ognivo::opt
