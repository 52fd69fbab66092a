#include "ognivo/check/scopes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;

int find_in(const Scope& scope, const std::string& name) {
    const auto found = scope.find(name);
    return found == scope.end() ? kNone : found->second;
}

bool is_plain_assignment(const Statement& statement) {
    return statement.kind == Statement::Kind::Assign && statement.targets.size() == 1 &&
           statement.targets[0].kind == Expression::Kind::Name;
}

// In `max = max(a, b)` the right side still means the built-in.
bool is_surely_unbound(const Symbol& global, const Viewpoint& from) {
    if (from.function != kTopLevel || global.is_assigned_by_function) return false;
    return from.statement < global.first_statement ||
           (from.statement == global.first_statement && from.is_before_binding);
}

}  // namespace

std::vector<Viewpoint> viewpoints_of(const front::Module& module, const Facts& facts) {
    std::vector<Viewpoint> viewpoints;
    viewpoints.reserve(module.body.size());
    for (int index = 0; index < std::ssize(module.body); ++index)
        viewpoints.push_back({kTopLevel, index, is_plain_assignment(module.body[index])});
    for (int function = kTopLevel + 1; function < std::ssize(facts.functions); ++function)
        viewpoints[facts.functions[function].statement].function = function;
    return viewpoints;
}

int look_up(const std::string& name, const Viewpoint& from, const Facts& facts) {
    if (from.function != kTopLevel) {
        if (const int local = find_in(facts.scopes[from.function], name); local != kNone)
            return local;
    }
    const int global = find_in(facts.scopes[kTopLevel], name);
    const int builtin = find_in(facts.builtins, name);
    if (global == kNone) return builtin;
    return builtin != kNone && is_surely_unbound(facts.symbols[global], from) ? builtin : global;
}

std::string signature_of(const Symbol& function, const Facts& facts) {
    constexpr std::size_t kLongestNames = 80;
    std::string names;
    for (const int parameter : facts.functions[function.function].parameters) {
        names += names.empty() ? "" : ", ";
        if (names.size() > kLongestNames) {
            names += "...";
            break;
        }
        names += facts.symbols[parameter].name;
    }
    return function.name + "(" + names + ")";
}

}  // namespace ognivo::check
