#include "tests/ognivo/narrow/sketch.hpp"

#include <set>

#include "common/memory_map.hpp"
#include "common/trap_cause.hpp"
#include "ognivo/ir/interpreter.hpp"
#include "ognivo/ir/printer.hpp"
#include "ognivo/narrow/narrow.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {

using ir::Arithmetic;
using ir::Opcode;

ir::Instruction& Sketch::emit(Opcode opcode, int operand, Arithmetic arithmetic) {
    return program.functions[function].code.emplace_back(ir::Instruction{
        .opcode = opcode, .operand = operand, .arithmetic = arithmetic, .span = {.line = ++line_}});
}

int Sketch::new_variable(ir::NumberType type, bool is_temporary) {
    const int index = static_cast<int>(program.variables.size());
    program.variables.push_back({"v" + std::to_string(index), function, type, is_temporary});
    return index;
}

void Sketch::read(narrow::Range range) {
    emit(Opcode::ReadPort, iskra::port::kIn);
    emit(Opcode::Push, 256);
    emit(Opcode::Mul);
    emit(Opcode::ReadPort, iskra::port::kIn);
    emit(Opcode::Or);
    emit(Opcode::ReadPort, iskra::port::kIn);
    emit(Opcode::Push, 0);
    const int done = new_label();
    jump_unless(ir::Relation::NotEqual, done);
    emit(Opcode::Push, -1);
    emit(Opcode::Xor);
    emit(Opcode::Label, done);
    check(range);
}

void Sketch::check(narrow::Range bounds, bool shares_line) {
    program.texts = {std::string(iskra::kOverflow.english)};
    program.bounds.push_back({static_cast<int>(bounds.low), static_cast<int>(bounds.high), 0});
    if (shares_line) --line_;
    emit(Opcode::CheckBounds, static_cast<int>(program.bounds.size()) - 1);
}

void Sketch::print(const ir::NumberFormat& format) {
    program.formats.push_back(format);
    emit(Opcode::PrintNumber, static_cast<int>(program.formats.size()) - 1);
}

void Sketch::jump_unless(ir::Relation relation, int label) {
    emit(Opcode::JumpUnless, label).relation = relation;
}

ir::Operand Sketch::keep() {
    return {emit(Opcode::Store, new_variable(ir::NumberType::Exact, true)).operand};
}

void Sketch::count(ir::Operand stop, ir::Operand step,
                   const std::function<void(int next, int end)>& body, const Code& otherwise) {
    const int counter = *keep().variable;
    const int index = static_cast<int>(program.counts.size());
    program.counts.push_back({counter, stop, step});
    const int top = emit(Opcode::Label, new_label()).operand;
    const int next = new_label();
    const int ran_out = new_label();
    const int end = new_label();
    emit(Opcode::CountTest, ran_out).count = index;
    emit(Opcode::Load, counter);
    body(next, end);
    emit(Opcode::Label, next);
    emit(Opcode::CountOn).count = index;
    emit(Opcode::Jump, top);
    emit(Opcode::Label, ran_out);
    otherwise();
    emit(Opcode::Label, end);
}

Input input_for(const std::vector<Integer>& numbers) {
    Input input;
    for (const Integer n : numbers) {
        const Integer bits = n < 0 ? ~n : n;
        input.insert(input.end(), {iskra::to_byte(bits >> 8), iskra::to_byte(bits),
                                   iskra::to_byte(n < 0 ? 1 : 0)});
    }
    return input;
}

std::vector<Integer> edges_of(narrow::Range range) {
    std::set<Integer> edges{range.low, range.high};
    for (const Integer n :
         {-257, -256, -129, -128, -1, 0, 1, 2, 7, 127, 128, 255, 256, 32767, 32768}) {
        if (range.contains(n)) edges.insert(n);
    }
    return {edges.begin(), edges.end()};
}

namespace {

std::string listing_of(const ir::Program& program) {
    std::string text;
    for (const StageLine& line : ir::print(program)) text += line.text + "\n";
    return text;
}

bool is_byte_ir(const ir::Program& program) {
    return std::ranges::all_of(program.functions, [](const ir::Function& function) {
        return std::ranges::all_of(function.code, [](const ir::Instruction& instruction) {
            return instruction.opcode < Opcode::Abs && instruction.arithmetic == Arithmetic::Byte;
        });
    });
}

int value_in(const narrow::Bytes& bytes, const std::function<int(int)>& read) {
    const int limit = bytes.high ? 65536 : 256;
    const int value = read(bytes.low) + (bytes.high ? 256 * read(*bytes.high) : 0);
    return bytes.is_signed && value >= limit / 2 ? value - limit : value;
}

// All that can be seen of a run, or nothing if it takes too long. With `narrowed`, that is run.
std::string outcome_of(const ir::Program& whole, const narrow::Narrowed* narrowed,
                       const Input& input) {
    const ir::Program& program = narrowed != nullptr ? narrowed->program : whole;
    const iskra::RunSettings settings{.input = input};
    iskra::Devices devices(settings);
    ir::Interpreter interpreter(program, devices);
    const iskra::Status status = interpreter.run(narrowed != nullptr ? 50'000'000 : 6'000);
    if (status == iskra::Status::CycleLimit) return "";

    std::string text = std::string(devices.output()) + "\n";
    if (const ir::Instruction* last = interpreter.instruction()) {
        text += "stopped on line " + std::to_string(last->span.line) + ": ";
        text += status == iskra::Status::Trap ? ir::trap_cause(*last, program) : "no trap";
    }
    const auto show = [&](int value) { text += " " + std::to_string(value); };
    for (const iskra::Byte row : interpreter.screen()) show(row);
    for (int i = 0; i < std::ssize(whole.variables); ++i) {
        if (whole.variables[i].is_temporary || whole.variables[i].function != ir::kMain) continue;
        const auto read = [&](int variable) { return interpreter.variable(variable); };
        show(narrowed != nullptr ? value_in(*narrowed->variables[i], read) : read(i));
    }
    for (int i = 0; i < std::ssize(whole.lists); ++i) {
        for (std::size_t place = 0; place < whole.lists[i].initial.size(); ++place) {
            const auto read = [&](int list) { return interpreter.list(list)[place]; };
            show(narrowed != nullptr ? value_in(narrowed->lists[i], read) : read(i));
        }
    }
    return text;
}

}  // namespace

int check_narrowing(const ir::Program& whole, const std::vector<Input>& inputs) {
    std::vector<narrow::Narrowed> versions;
    for (const auto back_end : {narrow::BackEnd::Course, narrow::BackEnd::Optimiser}) {
        narrow::Narrowed narrowed = narrow::narrow(whole, back_end);
        REQUIRE(is_byte_ir(narrowed.program));
        if (versions.empty() || narrowed.program != versions.back().program)
            versions.push_back(std::move(narrowed));
    }
    int compared = 0;
    for (const Input& input : inputs) {
        const std::string expected = outcome_of(whole, nullptr, input);
        if (expected.empty()) continue;
        ++compared;
        for (const narrow::Narrowed& narrowed : versions) {
            const std::string found = outcome_of(whole, &narrowed, input);
            if (found == expected) continue;
            INFO(listing_of(whole) << "\nbecame\n" << listing_of(narrowed.program));
            CAPTURE(std::vector<int>(input.begin(), input.end()));
            REQUIRE(found == expected);
        }
    }
    return compared;
}

}  // namespace ognivo::test
