#include "ognivo/narrow/temporaries.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

namespace ognivo::narrow {
namespace {

using ir::Opcode;
using Code = std::vector<ir::Instruction>;

bool names_variable(const ir::Instruction& instruction) {
    return instruction.opcode == Opcode::Load || instruction.opcode == Opcode::Store;
}

// Takes instructions one by one, and cancels each against those just before it.
class Bypass {
public:
    Bypass(const Code& code, int first) : first_(first) {
        for (const ir::Instruction& instruction : code) {
            if (instruction.opcode == Opcode::Load) ++loads_[instruction.operand];
        }
        for (const ir::Instruction& instruction : code) add(instruction);
    }

    Code take() { return std::move(code_); }

private:
    void add(const ir::Instruction& instruction) {
        const bool is_ours = names_variable(instruction) && instruction.operand >= first_;
        if (is_ours && loads_[instruction.operand] == 0) return drop_in_place_of(instruction);
        if (is_ours && instruction.opcode == Opcode::Load && loads_[instruction.operand] == 1 &&
            !code_.empty() && code_.back().opcode == Opcode::Store &&
            code_.back().operand == instruction.operand) {
            return code_.pop_back();
        }
        code_.push_back(instruction);
    }

    void drop_in_place_of(const ir::Instruction& store) {
        const Opcode last = code_.empty() ? Opcode::Label : code_.back().opcode;
        if (last != Opcode::Push && last != Opcode::Load && !ir::is_arithmetic(last))
            return add({.opcode = Opcode::Drop, .span = store.span, .statement = store.statement});
        code_.pop_back();
        if (!ir::is_arithmetic(last)) return;
        drop_in_place_of(store);
        drop_in_place_of(store);
    }

    const int first_;
    std::unordered_map<int, int> loads_;
    Code code_;
};

// The positions, in order, at which a variable is stored, loaded, or needed later.
using Lifetime = std::vector<int>;

std::map<int, Lifetime> lifetimes_in(const Code& code, int first_variable) {
    std::map<int, Lifetime> lifetimes;
    std::unordered_map<int, std::vector<int>> jumps_to;
    for (int i = 0; i < std::ssize(code); ++i) {
        if (ir::is_jump(code[i].opcode)) jumps_to[code[i].operand].push_back(i);
        if (names_variable(code[i]) && code[i].operand >= first_variable)
            lifetimes[code[i].operand].push_back(i);
    }

    std::vector<int> visited_for(code.size(), -1);
    for (auto& [variable, life] : lifetimes) {
        // Goes back from each load, along every path, as far as a store.
        for (std::vector<int> pending = std::exchange(life, {}); !pending.empty();) {
            const int i = pending.back();
            pending.pop_back();
            if (std::exchange(visited_for[i], variable) == variable) continue;
            life.push_back(i);
            if (code[i].opcode == Opcode::Store && code[i].operand == variable) continue;
            if (i > 0 && ir::falls_through(code[i - 1].opcode)) pending.push_back(i - 1);
            if (code[i].opcode != Opcode::Label) continue;
            const std::vector<int>& jumps = jumps_to[code[i].operand];
            pending.insert(pending.end(), jumps.begin(), jumps.end());
        }
        std::ranges::sort(life);
    }
    return lifetimes;
}

// Where one temporary is copied to another and the two are never needed together, one does for
// both.
void merge_copies(Code& code, std::map<int, Lifetime>& lifetimes) {
    std::unordered_map<int, int> merged_into;
    const auto survivor = [&](int variable) {
        while (merged_into.contains(variable)) variable = merged_into.at(variable);
        return variable;
    };
    for (std::size_t i = 0; i + 1 < code.size(); ++i) {
        if (code[i].opcode != Opcode::Load || code[i + 1].opcode != Opcode::Store) continue;
        const auto from = lifetimes.find(survivor(code[i].operand));
        const auto to = lifetimes.find(survivor(code[i + 1].operand));
        if (from == lifetimes.end() || to == lifetimes.end()) continue;
        Lifetime both;
        std::ranges::set_union(from->second, to->second, std::back_inserter(both));
        if (both.size() < from->second.size() + to->second.size()) continue;
        from->second = std::move(both);
        merged_into[to->first] = from->first;
        lifetimes.erase(to);
    }
    for (ir::Instruction& instruction : code) {
        if (names_variable(instruction)) instruction.operand = survivor(instruction.operand);
    }
}

// Merging leaves a temporary copied to itself.
Code without_idle_copies(const Code& code, int first_variable) {
    Code kept;
    for (const ir::Instruction& next : code) {
        if (next.opcode == Opcode::Store && next.operand >= first_variable && !kept.empty() &&
            kept.back().opcode == Opcode::Load && kept.back().operand == next.operand) {
            kept.pop_back();
        } else {
            kept.push_back(next);
        }
    }
    return kept;
}

}  // namespace

void bypass_temporaries(ir::Program& program, int first) {
    constexpr int kMostRounds = 8;
    for (ir::Function& function : program.functions) {
        for (int round = 0; round < kMostRounds; ++round) {
            Code shorter = Bypass(function.code, first).take();
            if (shorter == function.code) break;
            function.code = std::move(shorter);
        }
    }
}

void share_temporaries(ir::Program& program, int first) {
    const std::vector<ir::Variable> old = program.variables;
    program.variables.resize(first);
    std::set<std::string> taken;
    for (const ir::Variable& variable : program.variables) taken.insert(variable.name);
    for (const ir::List& list : program.lists) taken.insert(list.name);
    int number = 0;
    const auto add = [&](ir::Variable variable) {
        while (variable.name.empty()) {
            variable.name = "tmp" + std::to_string(++number);
            if (taken.contains(variable.name)) variable.name.clear();
        }
        program.variables.push_back(std::move(variable));
        return static_cast<int>(program.variables.size()) - 1;
    };

    std::vector<int> renamed(old.size(), -1);
    for (ir::Function& function : program.functions) {
        std::map<int, Lifetime> lifetimes = lifetimes_in(function.code, first);
        for (int& parameter : function.parameters) {
            lifetimes.erase(parameter);
            if (parameter >= first) parameter = renamed[parameter] = add(old[parameter]);
        }
        merge_copies(function.code, lifetimes);

        std::multimap<int, int> by_start;
        for (const auto& [variable, life] : lifetimes) by_start.emplace(life.front(), variable);
        std::multimap<int, int> busy_until;
        std::set<int> free;
        for (const auto& [start, variable] : by_start) {
            while (!busy_until.empty() && busy_until.begin()->first < start)
                free.insert(busy_until.extract(busy_until.begin()).mapped());
            renamed[variable] =
                free.empty() ? add(old[variable]) : free.extract(free.begin()).value();
            busy_until.emplace(lifetimes.at(variable).back(), renamed[variable]);
        }
        for (ir::Instruction& instruction : function.code) {
            if (names_variable(instruction) && instruction.operand >= first)
                instruction.operand = renamed[instruction.operand];
        }
        function.code = without_idle_copies(function.code, first);
    }
}

}  // namespace ognivo::narrow
