// Random programs of whole numbers, with branches, loops, lists and calls, against their byte IR.

#include <array>
#include <cstdlib>
#include <random>

#include "common/memory_map.hpp"
#include "tests/ognivo/narrow/sketch.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

using ir::Arithmetic;
using ir::NumberType;
using ir::Opcode;

class ProgramMaker {
public:
    explicit ProgramMaker(unsigned seed) : random_(seed) {}

    ir::Program make() && {
        for (int i = 0; i < 4; ++i) variables_.push_back(out_.new_variable(any_type()));
        for (int i = 0; i < 2; ++i) {
            const NumberType type = any_type();
            ir::List& list =
                out_.program.lists.emplace_back(ir::List{"a" + std::to_string(i), type});
            for (int n = 0; n < kListLength; ++n)
                list.initial.push_back(std::clamp(any_constant(), info(type).low, info(type).high));
        }
        for (int i = below(3); i > 0; --i) add_function();
        out_.function = ir::kMain;
        for (const int global : variables_) {
            out_.emit(Opcode::ReadPort, iskra::port::kRandom);
            out_.emit(Opcode::Push, 1 + below(127));
            out_.emit(Opcode::And);
            store(global);
        }
        block(3);
        block(3);
        return std::move(out_.program);
    }

private:
    static constexpr int kListLength = 4;

    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    NumberType any_type() { return static_cast<NumberType>(below(4)); }
    int any_variable() { return variables_[below(variables_.size())]; }

    int any_constant() {
        constexpr std::array kLarge{-32768, -300, -128, 100,   127,  128,
                                    255,    256,  1000, 32767, 65535};
        return below(4) == 0 ? kLarge[below(kLarge.size())] : below(14) - 3;
    }

    // Most values are brought into the type, or few programs would get far.
    void convert(NumberType type) {
        const narrow::Range range = narrow::range_of(type);
        if (type == NumberType::Byte) {
            out_.emit(Opcode::LowByte);
        } else if (below(3) == 0) {
            out_.check(range, below(4) > 0);
        } else {
            clamp(range);
        }
    }

    void clamp(narrow::Range range) {
        out_.emit(Opcode::Push, static_cast<int>(range.low));
        out_.emit(Opcode::Max);
        out_.emit(Opcode::Push, static_cast<int>(range.high));
        out_.emit(Opcode::Min);
    }

    void store(int variable) {
        convert(out_.program.variables[variable].type);
        out_.emit(Opcode::Store, variable);
    }

    void index(int depth) {
        expression(depth);
        if (below(8) > 0) {
            out_.emit(Opcode::Push, kListLength);
            out_.emit(Opcode::Mod);
        }
        out_.emit(Opcode::CheckIndex, kListLength);
    }

    // It calls only itself, with a smaller first argument, and those made before it.
    void add_function() {
        const int function = out_.function = static_cast<int>(out_.program.functions.size());
        out_.program.functions.push_back(
            {.name = "f" + std::to_string(function), .returns_value = true, .result = any_type()});
        const std::vector<int> globals = variables_;
        std::vector<int> parameters;
        for (int i = below(3); i >= 0; --i)
            variables_.push_back(parameters.emplace_back(out_.new_variable(any_type())));
        out_.program.functions[function].parameters = parameters;
        const int is_last = out_.new_label();
        if (below(2) == 0) {
            out_.emit(Opcode::Load, parameters[0]);
            out_.emit(Opcode::Push, 0);
            out_.jump_unless(ir::Relation::Greater, is_last);
            expression(1);
            for (const int parameter : parameters) {
                out_.emit(Opcode::Load, parameter);
                out_.emit(Opcode::Push, 3);
                out_.emit(Opcode::Div);
            }
            out_.emit(Opcode::Call, function);
            out_.emit(Opcode::Add);
            leave();
        }
        out_.emit(Opcode::Label, is_last);
        block(1);
        expression(2);
        leave();
        variables_ = globals;
        callable_ = function;
    }

    void leave() {
        convert(out_.program.functions[out_.function].result);
        out_.emit(Opcode::Return);
    }

    void call(int depth) {
        const int callee = 1 + below(callable_);
        for (const int parameter : std::vector(out_.program.functions[callee].parameters)) {
            expression(depth);
            convert(out_.program.variables[parameter].type);
        }
        out_.emit(Opcode::Call, callee);
    }

    void operation(int depth) {
        const auto opcode =
            static_cast<Opcode>(static_cast<int>(Opcode::Add) + below(below(2) == 0 ? 12 : 2));
        const bool is_plain = below(6) == 0;
        for (int side = 0; side < 2; ++side) {
            expression(depth);
            if (is_plain) out_.emit(Opcode::LowByte);
        }
        if (opcode == Opcode::Div || opcode == Opcode::Mod) out_.emit(Opcode::CheckDivisor);
        if (opcode == Opcode::Shl || opcode == Opcode::Shr) clamp({0, below(20)});
        const bool is_masked = !is_plain && below(4) == 0;
        out_.emit(opcode, 0,
                  is_plain    ? Arithmetic::Byte
                  : is_masked ? Arithmetic::Masked
                              : Arithmetic::Exact);
    }

    void test(int depth, int otherwise) {
        expression(depth);
        expression(depth);
        out_.jump_unless(static_cast<ir::Relation>(below(6)), otherwise);
    }

    void choice(int depth, const Sketch::Code& branch) {
        const int otherwise = out_.new_label();
        const int end = out_.new_label();
        test(depth, otherwise);
        branch();
        out_.emit(Opcode::Jump, end);
        out_.emit(Opcode::Label, otherwise);
        branch();
        out_.emit(Opcode::Label, end);
    }

    // `a or b`.
    void alternative(int depth) {
        const int end = out_.new_label();
        expression(depth);
        out_.emit(Opcode::Dup);
        out_.emit(Opcode::Push, 0);
        out_.jump_unless(ir::Relation::Equal, end);
        out_.emit(Opcode::Drop);
        expression(depth);
        out_.emit(Opcode::Label, end);
    }

    void counting_loop(const std::function<void(int, int)>& body, const Sketch::Code& otherwise) {
        const auto bound = [&](bool is_step) -> ir::Operand {
            if (below(3) < (is_step ? 2 : 1)) {
                const int number = is_step && below(2) == 0 ? 1 : any_constant();
                return {.number = is_step && number == 0 ? -1 : number};
            }
            expression(1);
            if (is_step) out_.emit(Opcode::CheckDivisor);
            return out_.keep();
        };
        expression(below(2));
        const ir::Operand stop = bound(false);
        out_.count(stop, bound(true), body, otherwise);
    }

    void expression(int depth) {
        switch (depth-- <= 0 ? below(3) : below(16)) {
            case 0: out_.emit(Opcode::Push, any_constant()); return;
            case 1:
            case 2: out_.emit(Opcode::Load, any_variable()); return;
            case 3:
                index(depth);
                out_.emit(Opcode::LoadItem, below(2));
                return;
            case 4:
                expression(depth);
                out_.emit(Opcode::Abs);
                return;
            case 5: return choice(0, [&] { expression(depth); });
            case 6: return alternative(depth);
            case 7:
                expression(depth);
                out_.emit(Opcode::Dup);
                return store(any_variable());
            case 8:  // A sum that waits on the stack.
                expression(depth);
                return counting_loop([&](int, int) { out_.emit(Opcode::Add); }, [] {});
            case 9:
                if (callable_ > 0) return call(depth);
                [[fallthrough]];
            default: return operation(depth);
        }
    }

    void for_loop(int depth) {
        counting_loop(
            [&](int next, int end) {
                store(any_variable());
                if (below(3) == 0) test(0, below(2) == 0 ? next : end);
                block(depth);
            },
            [&] { block(-1); });
    }

    void while_loop(int depth) {
        const int variable = any_variable();
        const int top = out_.emit(Opcode::Label, out_.new_label()).operand;
        const int end = out_.new_label();
        const bool is_up = below(2) == 0;
        out_.emit(Opcode::Load, variable);
        expression(0);
        out_.jump_unless(is_up ? ir::Relation::Less : ir::Relation::Greater, end);
        block(depth);
        out_.emit(Opcode::Load, variable);
        out_.emit(Opcode::Push, 1 + below(40));
        out_.emit(is_up ? Opcode::Add : Opcode::Sub);
        store(variable);
        out_.emit(Opcode::Jump, top);
        out_.emit(Opcode::Label, end);
    }

    void statement(int depth) {
        switch (depth <= 0 ? below(5) : below(9)) {
            case 0:
                expression(2);
                return out_.print({.width = below(2) * 3, .ends_line = below(2) == 0});
            case 1: {
                const int list = below(2);
                expression(2);
                convert(out_.program.lists[list].type);
                index(1);
                out_.emit(Opcode::StoreItem, list);
                return;
            }
            case 2:  // `a, b = x, y`
                expression(1);
                expression(1);
                store(any_variable());
                return store(any_variable());
            case 3:
            case 4: expression(below(4)); return store(any_variable());
            case 5:
            case 6: return choice(1, [&] { block(depth - 1); });
            case 7: return for_loop(depth - 1);
            default: return while_loop(depth - 1);
        }
    }

    void block(int depth) {
        for (int i = depth < 0 ? 0 : below(3); i >= 0; --i) statement(depth);
    }

    std::mt19937 random_;
    Sketch out_;
    std::vector<int> variables_;  // Those in scope.
    int callable_ = 0;
};

TEST_CASE("random programs of whole numbers do the same as their byte IR") {
    const char* asked = std::getenv("ISKRA_RANDOM_PROGRAMS");
    const int programs = asked != nullptr ? std::atoi(asked) : 300;
    int compared = 0;
    for (int seed = 0; seed < programs; ++seed) {
        CAPTURE(seed);
        compared += check_narrowing(ProgramMaker(seed).make(), {{}});
    }
    CHECK(compared > programs / 2);
}

}  // namespace
}  // namespace ognivo::test
