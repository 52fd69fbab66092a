#include "assembler/flow/walk.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "assembler/flow/knowledge.hpp"
#include "assembler/flow/stops.hpp"

namespace iskra::assembler::flow {
namespace {

using Role = Cell::Role;
using enum Mishap::Kind;

constexpr int kMostSteps = 30'000;  // Nested calls can multiply the paths without end.

struct PendingCall {
    int site;
    int slot;  // Where it pushed its return address.

    [[nodiscard]] int next() const { return site + size_of(Op::Call); }
    auto operator<=>(const PendingCall&) const = default;
};

struct Path {
    Knowledge known;
    int pc = 0;
    int from = 0;  // As in `Mishap`.
    std::vector<PendingCall> calls{};
};

/// How a path gets to an address. A jump to a label with no bytes after it is like running on.
enum class Way : std::uint8_t { Start, RunOn, PastEnd, Jump, ChangedReturn };

class Walk {
public:
    Walk(const Image& image, const Plan& plan) : image_(image), plan_(plan) {}

    std::vector<Mishap> run() {
        if (plan_.routines) {
            call_routines(Knowledge(image_));
        } else {
            go({Knowledge(image_)}, 0, Way::Start);
        }
        for (; !pending_.empty() && steps_ < kMostSteps; pending_.pop_front()) {
            follow(std::move(pending_.front()));
        }
        if (!pending_.empty()) coverage_.is_complete = false;
        for (const Stop& stop : stops_) {
            if (const auto mishap = judge(stop, coverage_, image_, plan_)) found_.insert(*mishap);
        }

        std::map<int, Mishap> first_by_place;
        for (const Mishap& mishap : found_) {
            if (!is_excused(mishap)) first_by_place.try_emplace(mishap.from, mishap);
        }
        std::vector<Mishap> mishaps;
        mishaps.reserve(first_by_place.size());
        for (const auto& [from, mishap] : first_by_place) mishaps.push_back(mishap);
        return mishaps;
    }

private:
    [[nodiscard]] Cell cell(int address) const { return plan_.cell(address); }

    [[nodiscard]] bool is_users(int address) const {
        return cell(address).role == Role::Code || cell(address).role == Role::Data;
    }

    // ---- Instructions

    // Up to the next jump, call or return.
    void follow(Path path) {
        for (bool after_push = false;; ++steps_) {
            const int pc = path.pc;
            coverage_.reached.set(pc);
            if (is_users(pc)) path.from = pc;

            const Value first = path.known.ram[pc];
            if (!first) return pass_unknown(std::move(path));
            const std::optional<Instruction> instruction = decode(*first);
            if (!instruction) return;
            const Op op = instruction->op;
            const int next = pc + size_of(op);
            const Value operand = path.known.load(to_byte(pc + 1));
            if (op == Op::Hlt || op == Op::Trap || next > kRamSize) return;
            if (op == Op::Ret) return leave(std::move(path), after_push);
            if (op == Op::Call) return call(std::move(path), operand);
            if (info(op).form == Form::Address) return jump(std::move(path), op, operand);

            if (!execute(*instruction, operand, path.known) || !arrive(path, next, Way::RunOn)) {
                return;
            }
            after_push = op == Op::Push;
        }
    }

    // False if the machine faults.
    bool execute(const Instruction& instruction, Value operand, Knowledge& known) {
        Value& a = known.reg[instruction.a];
        const Value b = known.reg[instruction.b];
        switch (instruction.op) {
            case Op::Nop: break;
            case Op::Ldi: a = operand; break;
            case Op::Mov: a = b; break;
            case Op::Ld: a = known.load(operand); break;
            case Op::LdIndirect: a = known.load(b); break;
            case Op::St: store(a, operand, known); break;
            case Op::StIndirect: store(a, b, known); break;
            case Op::Push: return push(a, known);
            case Op::Pop:
                if (known.sp == kRamSize) return false;
                a = known.ram[known.sp++];
                break;
            default: known.compute(instruction);
        }
        return true;
    }

    // An unknown address is taken to lie in the data, not in the code or the stack.
    void store(Value value, Value address, Knowledge& known) {
        if (!address) {
            for (int i = 0; i < kRamSize; ++i) {
                if (plan_.cells[i].role == Role::Data) known.ram[i].reset();
            }
        } else if (*address < kRamSize) {
            known.ram[*address] = value;
            written_.set(*address);
        }
    }

    bool push(Value value, Knowledge& known) const {
        if (known.sp <= image_.floor()) return false;
        known.ram[--known.sp] = value;
        return true;
    }

    void forget(Knowledge& known) const {
        known.forget_registers();
        for (int i = 0; i < image_.floor(); ++i) {
            if (written_[i]) known.ram[i].reset();
        }
    }

    // An instruction that the program has made, or a call to where it has worked out, is taken to
    // lead to the next instruction if there is one.
    void pass_unknown(Path path) {
        coverage_.is_complete = false;
        int next = path.pc + 1;
        if (cell(next).role == Role::Code && !cell(next).starts_instruction) ++next;
        forget(path.known);
        if (plan_.is_instruction_beside(next, path.pc)) go(std::move(path), next, Way::RunOn);
    }

    // ---- Jumps, calls and returns

    void jump(Path path, Op op, Value target) {
        const std::bitset<4> taken = path.known.flags_that_take(op);
        if (taken != path.known.flags) {
            Path other = path;
            other.known.flags &= ~taken;
            go(std::move(other), path.pc + size_of(op), Way::RunOn);
        }
        if (taken.any()) {
            path.known.flags = taken;
            go_to_operand(std::move(path), target);
        } else if (target && *target < kRamSize) {
            // Never taken with these constants, but aiming at data is a slip all the same.
            coverage_.reached.set(*target);
            if (is_barred(*target)) note(JumpsToData, path, *target);
        }
    }

    // A recursion is followed twice: as it comes, and then with any arguments.
    void call(Path path, Value target) {
        const int site = path.pc;
        if (!target) {
            go_to_operand(path, target);
            return pass_unknown(std::move(path));
        }
        const auto depth = std::ranges::count(path.calls, site, &PendingCall::site);
        if (depth == 1) forget(path.known);
        if (depth > 1 || !push(to_byte(site + size_of(Op::Call)), path.known)) return;
        path.calls.push_back({site, path.known.sp});
        coverage_.called.set(*target);
        go_to_operand(std::move(path), target);
    }

    void go_to_operand(Path path, Value target) {
        if (!target) return go_anywhere(path);
        const bool is_past_end =
            cell(path.pc).aims_at_nothing && *target == image_.bytes[path.pc + 1];
        go(std::move(path), *target, is_past_end ? Way::PastEnd : Way::Jump);
    }

    // A computed jump may lead to any instruction whose address the program holds.
    void go_anywhere(const Path& path) {
        coverage_.is_complete = false;
        for (int address = 0; address < kRamSize; ++address) {
            const Cell target = cell(address);
            if (target.is_pointed_at && target.role == Role::Code) go(path, address, Way::Jump);
        }
    }

    void leave(Path path, bool after_push) {
        if (path.known.sp == kRamSize) return;
        const int slot = path.known.sp++;
        const Value target = path.known.ram[slot];

        // A routine may have dropped its return address, or moved it over its arguments.
        std::optional<PendingCall> ended;
        while (!ended && !path.calls.empty() && path.calls.back().slot <= slot) {
            const PendingCall last = path.calls.back();
            if (last.slot == slot || target == last.next()) ended = last;
            path.calls.pop_back();
        }
        if (ended) return return_to(std::move(path), *ended, target);

        // Anything else on top of the stack is meant for RET only if it looks so. The walk may have
        // left a loop of POPs too early.
        if (target && (after_push || cell(*target).starts_instruction)) {
            go(std::move(path), *target, Way::Jump);
        } else if (after_push) {
            go_anywhere(path);
        } else {
            coverage_.is_complete = false;
        }
    }

    void return_to(Path path, const PendingCall& call, Value target) {
        if (is_users(call.site)) path.from = call.site;
        if (target == call.next()) return go(std::move(path), *target, Way::RunOn);
        if (target) return go(std::move(path), *target, Way::ChangedReturn);

        // A routine that reads the data after its CALL goes on where that data ends.
        coverage_.is_complete = false;
        returns_anywhere_.set(call.site);
        int next = call.next();
        while (cell(next).role == Role::Data) ++next;
        if (plan_.is_instruction_beside(next, call.site)) go(std::move(path), next, Way::Jump);
    }

    // Compiled code calls the routines in any order, and leaves their memory alone in between.
    void call_routines(Knowledge known) {
        known.forget_registers();
        known.sp = kRamSize - 1;
        known.ram[known.sp] = 0;  // Compiled code starts there.
        Path path{known};
        if (!plan_.routines || !is_news(path)) return;
        for (const int routine : *plan_.routines) {
            path.from = routine;
            go(path, routine, Way::Jump);
        }
    }

    // ---- Where a path gets to

    void go(Path path, int to, Way way) {
        ++steps_;
        if (arrive(path, to, way) && is_news(path)) pending_.push_back(std::move(path));
    }

    // Paths that meet become one, which goes on only if it then knows less than before. They do not
    // meet if their calls or flags differ, since those decide where they go next.
    bool is_news(Path& path) {
        const auto [seen, is_first] = seen_.try_emplace(
            {path.pc, path.known.sp, path.known.flags.to_ulong(), path.calls}, path.known);
        if (!is_first && !seen->second.merge(path.known)) return false;
        path.known = seen->second;
        return true;
    }

    // Returns whether the path goes on. Leaving RAM is a fault that the machine reports.
    bool arrive(Path& path, int to, Way way) {
        if (to >= kRamSize) return false;
        path.pc = to;
        const Cell there = cell(to);
        const bool is_padding = there.role == Role::Data && !there.has_label &&
                                path.known.ram[to] == 0 && (way == Way::Start || way == Way::RunOn);
        if (there.role == Role::Compiled) {
            call_routines(path.known);
        } else if (there.is_runnable) {
            return true;
        } else if (there.role == Role::Empty || is_padding) {
            arrive_in_empty_memory(path, way);
        } else if (there.role == Role::Data) {
            note(way == Way::Start           ? StartsInData
                 : way == Way::RunOn         ? RunsIntoData
                 : way == Way::ChangedReturn ? ReturnsIntoData
                                             : JumpsToData,
                 path, to);
        } else {
            return arrive_in_code(path, way);
        }
        return false;
    }

    bool arrive_in_code(const Path& path, Way way) {
        const int to = path.pc;
        if (cell(to).role == Role::Library) {
            if (way == Way::PastEnd) {
                note(JumpsToNothing, path, to);
            } else if (way == Way::RunOn && cell(to - 1).role != Role::Library) {
                note(RunsIntoLibrary, path, to);
            } else if (path.known.sp == kRamSize && path.calls.empty() && way == Way::Jump) {
                note(JumpsToLibrary, path, to);
            } else {
                return true;
            }
            return false;
        }
        if (way == Way::PastEnd && plan_.routines) {
            note(JumpsToNothing, path, to);
        } else if (way == Way::RunOn && cell(to).unit != cell(path.from).unit) {
            note(RunsIntoNextFile, path, to);
        } else if (way == Way::RunOn && plan_.routines &&
                   std::ranges::count(*plan_.routines, to) > 0) {
            note(RunsIntoRoutine, path, to);
        }
        return true;
    }

    // That is a HLT, and a fair way to end a program, but not a routine of a compiled one.
    void arrive_in_empty_memory(const Path& path, Way way) {
        const int to = path.pc;
        if (path.known.ram[to] != 0) {
            coverage_.is_complete = false;  // The program has put code there.
        } else if (plan_.routines) {
            note(way == Way::RunOn ? NeverReturns : JumpsToNothing, path, to);
        } else if (way == Way::Start) {
            if (plan_.next_code(0) < kRamSize) note(StartsBeforeCode, path, to);
        } else if (way != Way::RunOn || cell(to - 1).role != Role::Empty) {
            const Stop::Cause cause = way == Way::RunOn     ? Stop::Cause::RunsOn
                                      : way == Way::PastEnd ? Stop::Cause::BareLabel
                                                            : Stop::Cause::Jump;
            stops_.insert(
                {cause, path.from, to,
                 is_in_call(path) ? std::optional(path.calls.back().next()) : std::nullopt});
        }
    }

    [[nodiscard]] bool is_barred(int address) const {
        return cell(address).role == Role::Data && !cell(address).is_runnable;
    }

    [[nodiscard]] bool is_in_call(const Path& path) const {
        return plan_.routines || std::ranges::any_of(path.calls, [&](const PendingCall& call) {
                   return call.slot >= path.known.sp;
               });
    }

    void note(Mishap::Kind kind, const Path& path, int to) {
        found_.insert({kind, path.from, to, is_in_call(path)});
    }

    // ---- What can be judged only when every path is known

    [[nodiscard]] bool is_excused(const Mishap& mishap) const {
        switch (mishap.kind) {
            // An operand that the program overwrites only keeps a place.
            case JumpsToData:
                return written_[mishap.from + 1] && mishap.to == image_.bytes[mishap.from + 1];
            // The walk has guessed at where the data after the CALL ends.
            case ReturnsIntoData: return returns_anywhere_[mishap.from];
            // A program may be cut into files anywhere, so only a routine must not be run into.
            case RunsIntoNextFile: return !plan_.routines && !coverage_.called[mishap.to];
            default: return false;
        }
    }

    using Meeting = std::tuple<int, int, unsigned long, std::vector<PendingCall>>;

    const Image& image_;
    const Plan& plan_;
    std::deque<Path> pending_;
    std::map<Meeting, Knowledge> seen_;
    int steps_ = 0;
    Coverage coverage_;
    std::bitset<kMemorySize> written_;
    std::bitset<kMemorySize> returns_anywhere_;  // Of CALLs.
    std::set<Stop> stops_;
    std::set<Mishap> found_;
};

}  // namespace

std::vector<Mishap> find_mishaps(const Image& image, const Plan& plan) {
    return Walk(image, plan).run();
}

}  // namespace iskra::assembler::flow
