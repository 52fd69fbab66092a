// Outlining: a run of instructions that occurs in several places becomes a routine. CALL and RET
// change no register and no flag, so any run will do that leaves the stack alone.
//
// The debugger steps over such a routine as over any of the library's, and shows the line on which
// the run began.
#include <algorithm>

#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {
namespace {

struct Spot {
    Block* block = nullptr;  // Null for the gap after a block.
    int position = 0;

    [[nodiscard]] Instruction& instruction() const { return block->code[position]; }
};

struct Repeat {
    std::vector<int> starts{};  // Among the spots. The runs do not overlap.
    int length = 0;
    double saving = 0;
};

class Outliner {
public:
    Outliner(Program& program, const opt::Module& module, const Prices& prices)
        : program_(program), module_(module), prices_(prices) {
        for (FunctionId id{0}; id < count_of(module.functions); ++id) {
            Function& fn = program.functions[id];
            if (fn.blocks.empty()) continue;
            for (const BlockId block : reachable_blocks(fn)) add_spots(fn.blocks[block]);
        }
    }

    bool outline_best() {
        if (count_of(spots_) > opt::kMostThatMayFit) return false;
        program_.functions[opt::kMain].meter.spend(spots_.size(), spots_.size());
        // A first routine also takes a byte of stack.
        Repeat best{.saving =
                        program_.functions.size() == module_.functions.size() ? prices_.byte : 0};
        for (int start = 0; start < count_of(spots_); ++start) find_repeats(start, best);
        if (best.length > 0) outline(best);
        return best.length > 0;
    }

private:
    // The debugger could not show a user's function as called from a routine, nor tell when one
    // half of a number has been stored and the other not yet.
    [[nodiscard]] bool may_move(const Instruction& instruction) const {
        if (instruction.op == Op::Push || instruction.op == Op::Pop) return false;
        const bool stores_variable =
            instruction.op == Op::StIndirect ||
            (instruction.op == Op::St && instruction.operand.kind == Value::Kind::Address);
        if (stores_variable && module_.stores_halves) return false;
        return instruction.op != Op::Call ||
               (instruction.callee < count_of(module_.functions) &&
                module_.functions[instruction.callee].kind == opt::Function::Kind::Library);
    }

    void add_spots(Block& block) {
        for (int position = 0; position <= count_of(block.code); ++position) {
            if (position < count_of(block.code) && may_move(block.code[position])) {
                spots_.push_back({&block, position});
            } else if (!spots_.empty() && spots_.back().block != nullptr) {
                spots_.emplace_back();
            }
        }
    }

    // A fault is reported on the line of the run's start, so it must be there.
    [[nodiscard]] bool may_extend(int start, int length) const {
        const Spot& next = spots_[start + length];
        return next.block != nullptr &&
               (!next.instruction().may_fault() || next.instruction().op == Op::Call ||
                are_on_one_line(module_, spots_[start].instruction(), next.instruction()));
    }

    // Lengthens the run at `start`, and keeps the spots where it still occurs.
    void find_repeats(int start, Repeat& best) const {
        std::vector<int> twins;
        for (int other = start + 1; other < count_of(spots_); ++other) twins.push_back(other);
        int bytes = 0;
        for (int length = 0; !twins.empty() && may_extend(start, length);) {
            const Instruction& last = spots_[start + length].instruction();
            std::erase_if(twins, [&](int twin) {
                return !may_extend(twin, length) ||
                       !spots_[twin + length].instruction().does_same(last);
            });
            bytes += iskra::size_of(last.op);
            ++length;

            Repeat repeat{{start}, length, -(bytes + iskra::size_of(Op::Ret)) * prices_.byte};
            for (const int twin : twins) {
                if (twin >= repeat.starts.back() + length) repeat.starts.push_back(twin);
            }
            for (const int site : repeat.starts) {  // Each pays a CALL, and a cycle for the RET.
                repeat.saving +=
                    bytes * prices_.byte - prices_.of(Op::Call, 2 * spots_[site].block->frequency);
            }
            if (repeat.saving > best.saving) best = std::move(repeat);
        }
    }

    [[nodiscard]] Function routine_for(const Repeat& repeat) const {
        Function routine{.blocks = {Block{}}, .clobbers = 0};
        routine.meter = program_.functions[opt::kMain].meter;
        Block& body = routine.blocks.front();
        for (int i = 0; i < repeat.length; ++i) {
            Instruction& copy = body.code.emplace_back(spots_[repeat.starts[0] + i].instruction());
            copy.claims.clear();
            routine.takes |= copy.reads() & ~routine.clobbers;
            routine.clobbers |= program_.written_by(copy);
            routine.gives = copy.op != Op::Call ? routine.gives | program_.written_by(copy)
                                                : (routine.gives & ~program_.written_by(copy)) |
                                                      program_.functions[copy.callee].gives;
        }
        body.exit = {
            .op = Op::Ret, .takes = target::kEverything, .origin = body.code.back().origin};
        for (const int site : repeat.starts) body.frequency += spots_[site].block->frequency;
        return routine;
    }

    void outline(const Repeat& repeat) {
        Function routine = routine_for(repeat);
        for (auto site = repeat.starts.rbegin(); site != repeat.starts.rend(); ++site) {
            const auto [block, position] = spots_[*site];
            const auto first = block->code.begin() + position;
            OriginId ends_in = kNone;
            for (const Instruction& moved : std::span(first, repeat.length)) {
                const bool has_statement = module_.origins[moved.origin].statement != kNone;
                if (has_statement && !moved.is_shared) ends_in = moved.origin;
            }
            *first = first->as_jump();
            first->ends_in = ends_in;
            first->op = Op::Call;
            first->callee = next_id<FunctionId>(program_.functions);
            first->takes = routine.takes;
            block->code.erase(first + 1, first + repeat.length);
        }
        program_.functions.push_back(std::move(routine));
    }

    Program& program_;
    const opt::Module& module_;
    const Prices& prices_;
    std::vector<Spot> spots_;
};

}  // namespace

bool outline(Program& program, const opt::Module& module, const Prices& prices) {
    bool changed = false;
    while (Outliner(program, module, prices).outline_best()) changed = true;
    return changed;
}

}  // namespace ognivo::lir
