#include "ognivo/opt/ssa/build.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/ir/calls.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/opt/ssa/library.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

using ir::Opcode;

// Which object each of the stack IR's lists and variables has, if any.
struct Objects {
    std::vector<ObjectId> of_list{};
    std::vector<ObjectId> of_variable{};
};

Objects add_objects(const ir::Program& program, Module& module) {
    const auto add = [&](Object object) {
        module.objects.push_back(std::move(object));
        return count_of(module.objects) - 1;
    };
    add({.kind = Object::Kind::Screen, .name = "screen"});
    add({.kind = Object::Kind::Table, .name = "tables"});

    Objects objects{.of_variable = std::vector<ObjectId>(program.variables.size(), kNone)};
    for (int i = 0; i < count_of(program.lists); ++i) {
        const ir::List& list = program.lists[i];
        if (list.is_screen) module.objects[kScreenObject].source = i;
        objects.of_list.push_back(
            list.is_screen ? kScreenObject
                           : add({Object::Kind::List, list.name, ir::bytes_of(list), i}));
    }
    for (int i = 0; i < count_of(program.variables); ++i) {
        const ir::Variable& variable = program.variables[i];
        if (variable.function != ir::kMain) continue;
        objects.of_variable[i] = add({Object::Kind::Global, variable.name, {0}, i});
    }
    for (const ir::Function& function : program.functions) {
        for (int i = kMostArguments; i < count_of(function.parameters); ++i) {
            const int parameter = function.parameters[i];
            objects.of_variable[parameter] =
                add({Object::Kind::Argument, program.variables[parameter].name, {0}, parameter});
        }
    }
    return objects;
}

Op operation_for(Opcode opcode) {
    switch (opcode) {
        case Opcode::Add: return Op::Add;
        case Opcode::Sub: return Op::Sub;
        case Opcode::Mul: return Op::Mul;
        case Opcode::Div: return Op::Div;
        case Opcode::Mod: return Op::Mod;
        case Opcode::And: return Op::And;
        case Opcode::Or: return Op::Or;
        case Opcode::Xor: return Op::Xor;
        case Opcode::Shl: return Op::Shl;
        case Opcode::Shr: return Op::Shr;
        case Opcode::Min: return Op::Min;
        default: return Op::Max;
    }
}

// Runs a function's code on a stack of operands in place of bytes, writing down each operation.
class Builder {
public:
    Builder(const ir::Program& program, const Objects& objects, Module& module, FunctionId id)
        : program_(program),
          objects_(objects),
          module_(module),
          id_(id),
          source_(program.functions[id]),
          fn_(module.functions[id]),
          writer_(fn_, kEntry, 0) {}

    void build() {
        fn_.variable_count = count_of(program_.variables);
        set_origin(source_.span, kNone);
        fn_.origin = origin_;
        receive_parameters();
        for (auto at = source_.code.begin(); at != source_.code.end(); ++at) {
            // Falling into a label belongs to the code that follows it.
            const auto real = std::find_if(at, source_.code.end(), [](const ir::Instruction& next) {
                return next.opcode != Opcode::Label;
            });
            if (real != source_.code.end()) track_origin(*real, real == at);
            translate(*at);
        }
        set_origin(source_.code.empty() ? source_.span : source_.code.back().span, kNone);
        writer_.finish({.kind = Exit::Kind::Halt});
        promote_variables(fn_);
        guess_chances(fn_);
    }

private:
    struct Label {
        BlockId block = kNone;
        int depth = 0;  // Of the stack.
    };

    void set_origin(iskra::Span span, int statement) {
        origin_ = count_of(module_.origins);
        module_.origins.push_back({.span = span,
                                   .statement = statement,
                                   .function = id_,
                                   .in_library = source_.is_routine});
        writer_.set_origin(origin_);
    }

    void track_origin(const ir::Instruction& instruction, bool has_begun) {
        if (!has_begun) {
            // A hidden loop's set-up is part of its statement, so that no round starts it afresh.
            set_origin(instruction.span, is_under_way(instruction) ? statement_ : kNone);
        } else if (source_.is_routine ||
                   (instruction.opcode == Opcode::Jump && !instruction.starts_statement)) {
            set_origin(instruction.span, kNone);
        } else if (instruction.starts_statement || instruction.span.line != statement_line_) {
            statement_ = count_of(module_.origins);
            statement_line_ = instruction.span.line;
            set_origin(instruction.span, statement_);
        } else if (module_.origins[origin_].statement != statement_) {
            set_origin(instruction.span, statement_);
        }
    }

    [[nodiscard]] bool is_under_way(const ir::Instruction& instruction) const {
        return !source_.is_routine && !instruction.starts_statement &&
               instruction.statement.line != 0 && instruction.span.line == statement_line_;
    }

    void receive_parameters() {
        if (id_ == kMain) return;
        fn_.meter.spend(program_.variables.size());
        for (int variable = 0; variable < count_of(program_.variables); ++variable) {
            if (program_.variables[variable].function == id_) mark_assignment(variable, {});
        }
        for (const int parameter : source_.parameters) {
            const ObjectId cell = objects_.of_variable[parameter];
            store(parameter, cell == kNone ? add_parameter(fn_, kEntry)
                                           : writer_.emit(Op::Load, address_of(cell), {}, cell));
        }
    }

    void push(Value value) { stack_.push_back(value); }

    Value pop() {
        const Value top = stack_.back();
        stack_.pop_back();
        return top;
    }

    std::vector<Value> pop(int count) {
        std::vector<Value> values(stack_.end() - count, stack_.end());
        stack_.resize(stack_.size() - count);
        return values;
    }

    void translate(const ir::Instruction& instruction) {
        const int operand = instruction.operand;
        switch (instruction.opcode) {
            case Opcode::Push: push(number(operand)); break;
            case Opcode::Load: push(load(operand)); break;
            case Opcode::Store: store(operand, pop()); break;
            case Opcode::LoadItem:
                push(writer_.emit(Op::Load, pop_item(operand), {}, objects_.of_list[operand]));
                break;
            case Opcode::StoreItem: {
                const Value address = pop_item(operand);
                writer_.emit(Op::Store, address, pop(), objects_.of_list[operand]);
                break;
            }
            case Opcode::Dup: push(stack_.back()); break;
            case Opcode::Drop: pop(); break;
            case Opcode::CheckIndex:
                check({Test::Less, stack_.back(), number(operand)}, instruction);
                break;
            case Opcode::CheckDivisor:
                check({Test::Less, number(0), stack_.back()}, instruction);
                break;
            case Opcode::Trap:
                leave({.kind = Exit::Kind::Trap, .cause = ir::trap_cause(instruction, program_)});
                break;
            case Opcode::Label: arrive_at(operand); break;
            case Opcode::Jump:
                leave({.kind = Exit::Kind::Jump, .edges = {Edge{depart_for(operand)}, Edge{}}});
                break;
            case Opcode::JumpUnless: jump_unless(instruction.relation, operand); break;
            case Opcode::Call: call(FunctionId(operand)); break;
            case Opcode::Return:
                leave({.kind = Exit::Kind::Return, .result = fn_.returns_value ? pop() : Value{}});
                break;
            case Opcode::Plot: call_routine(Routine::Plot, 2); break;
            case Opcode::Unplot: call_routine(Routine::Unplot, 2); break;
            case Opcode::Pixel: push(call_routine(Routine::Pixel, 2)); break;
            case Opcode::Clear: call_routine(Routine::Clear, 0); break;
            case Opcode::ReadPort: push(writer_.emit(Op::In, {}, {}, operand)); break;
            case Opcode::WritePort: writer_.emit(Op::Out, pop(), {}, operand); break;
            case Opcode::PrintText: writer_.emit(Op::Print, {}, {}, operand); break;
            default: {
                const std::vector<Value> operands = pop(2);
                push(writer_.emit(operation_for(instruction.opcode), operands[0], operands[1]));
            }
        }
    }

    [[nodiscard]] bool is_in_memory(int variable) const {
        const ir::Variable& source = program_.variables[variable];
        return source.function == ir::kMain && !source.is_temporary;
    }

    Value load(int variable) {
        const ObjectId cell = objects_.of_variable[variable];
        return is_in_memory(variable) ? writer_.emit(Op::Load, address_of(cell), {}, cell)
                                      : writer_.get(variable);
    }

    void store(int variable, Value value) {
        if (is_in_memory(variable)) {
            const ObjectId cell = objects_.of_variable[variable];
            writer_.emit(Op::Store, address_of(cell), value, cell);
        } else {
            writer_.set(variable, value);
            mark_assignment(variable, value);
        }
    }

    void mark_assignment(int variable, Value value) {
        if (program_.variables[variable].is_temporary) return;
        writer_.emit(Op::Assign, value, number(0), variable);
    }

    // The address of the item whose index is on the stack.
    Value pop_item(int list) {
        const ObjectId object = objects_.of_list[list];
        return writer_.emit(Op::Add, pop(),
                            object == kScreenObject ? number(iskra::kScreen) : address_of(object));
    }

    void check(Condition condition, const ir::Instruction& instruction) {
        const BlockId passed = writer_.new_block();
        const BlockId failed = writer_.new_block();
        writer_.branch(condition, passed, failed);
        writer_.enter(failed);
        writer_.finish({.kind = Exit::Kind::Trap, .cause = ir::trap_cause(instruction, program_)});
        writer_.enter(passed);
    }

    // Ends the block. What follows goes in one that nothing reaches, until the next label.
    void leave(Exit exit) {
        writer_.finish(std::move(exit));
        writer_.enter(writer_.new_block());
        falls_through_ = false;
    }

    // The stack crosses to a label in variables, one for each depth.
    BlockId depart_for(int label_number) {
        Label& label = labels_[label_number];
        if (label.block == kNone) label.block = writer_.new_block();
        label.depth = count_of(stack_);
        while (stack_variables_.size() < stack_.size()) {
            stack_variables_.push_back(writer_.new_variable());
        }
        for (int depth = 0; depth < label.depth; ++depth) {
            writer_.set(stack_variables_[depth], stack_[depth]);
        }
        return label.block;
    }

    void arrive_at(int label_number) {
        if (!falls_through_) stack_.resize(labels_[label_number].depth, number(0));
        const BlockId block = depart_for(label_number);
        writer_.jump(block);
        writer_.enter(block);
        for (int depth = 0; depth < count_of(stack_); ++depth) {
            stack_[depth] = writer_.get(stack_variables_[depth]);
        }
        falls_through_ = true;
    }

    void jump_unless(ir::Relation relation, int label_number) {
        using enum ir::Relation;
        const std::vector<Value> operands = pop(2);
        Condition condition{relation == Equal || relation == NotEqual ? Test::Equal : Test::Less,
                            operands[0], operands[1]};
        if (relation == Greater || relation == LessEqual) std::swap(condition.a, condition.b);
        const bool is_negated =
            relation == NotEqual || relation == LessEqual || relation == GreaterEqual;

        const BlockId otherwise = depart_for(label_number);
        const BlockId next = writer_.new_block();
        writer_.branch(condition, is_negated ? otherwise : next, is_negated ? next : otherwise);
        writer_.enter(next);
    }

    void call(FunctionId callee) {
        const ir::Function& target = program_.functions[callee];
        std::vector<Value> arguments = pop(count_of(target.parameters));
        while (count_of(arguments) > kMostArguments) {
            const ObjectId cell = objects_.of_variable[target.parameters[arguments.size() - 1]];
            writer_.emit(Op::Store, address_of(cell), arguments.back(), cell);
            arguments.pop_back();
        }
        const Value result = writer_.call(callee, arguments);
        if (target.returns_value) push(result);
    }

    Value call_routine(Routine routine, int argument_count) {
        return writer_.call(library_routine(module_, routine, origin_), pop(argument_count));
    }

    const ir::Program& program_;
    const Objects& objects_;
    Module& module_;
    FunctionId id_;
    const ir::Function& source_;
    Function& fn_;
    Writer writer_;

    std::vector<Value> stack_;
    std::vector<int> stack_variables_;
    std::unordered_map<int, Label> labels_;
    bool falls_through_ = true;

    OriginId origin_ = 0;
    int statement_ = kNone;
    int statement_line_ = 0;
};

}  // namespace

Module build_module(const ir::Program& program, Meter meter) {
    const CallGraph calls = ir::call_graph_of(program);
    Module module{.texts = program.texts};
    const Objects objects = add_objects(program, module);
    for (const ir::Function& source : program.functions) {
        module.functions.push_back({.name = source.name,
                                    .kind = source.is_assembly  ? Function::Kind::Assembly
                                            : source.is_routine ? Function::Kind::Library
                                                                : Function::Kind::User,
                                    .returns_value = source.returns_value,
                                    .meter = meter});
    }
    for (const int index : calls.reachable_callees_first()) {
        const FunctionId id{index};
        Function& fn = module.functions[id];
        if (fn.kind == Function::Kind::Assembly) continue;
        if (calls.is_recursive(id)) fn.cycle = calls.cycle_of(id);
        fn.blocks.emplace_back();
        module.callees_first.push_back(id);
        Builder(program, objects, module, id).build();
    }
    return module;
}

}  // namespace ognivo::opt
