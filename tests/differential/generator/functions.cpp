// Functions, and calls of them.

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

// The recursive functions come last, and may all call each other.
void Generator::define_functions() {
    const int recursive = !uses(Feature::Recursion) ? 0 : dice_.percent(25) ? 2 : 1;
    const int plain =
        dice_.between(recursive == 0 ? 1 : 0, recursive == 0 ? 1 + size_ / 16 : size_ / 16);
    for (int i = 0; i < plain + recursive; ++i) functions_.push_back(signature(i >= plain));

    const int share = budget_ * 2 / 3 / (plain + recursive);
    int kept = budget_;
    for (Function& function : std::span(functions_).last(plain + recursive)) {
        budget_ = share;
        write_function(function);
        kept -= share - budget_ + 2;
    }
    budget_ = kept;
    for (Function& function : functions_) {
        if (function.is_recursive) function.rounds = kRoundsAllowed / 8;
    }
}

Generator::Function Generator::signature(bool is_recursive) {
    Function function{.name = new_name(), .is_recursive = is_recursive};
    if (is_recursive) function.parameters.push_back({new_name(), number_type()});
    const int others = is_recursive ? dice_.between(0, 2) : dice_.pick({0, 1, 1, 1, 2, 2, 3, 5});
    for (int i = 0; i < others; ++i) function.parameters.push_back({new_name(), any_type()});
    for (int i = 1; i <= others; ++i) {
        Parameter& parameter = function.parameters.end()[-i];
        const bool is_single = !parameter.type.is_table() && parameter.type.kind != Kind::Record;
        if (!is_single || !tries(Feature::Keywords, 65)) break;
        parameter.has_default = true;
    }
    // The first parameter may hide the first global, and then takes its place.
    if (!function.parameters.empty() && function.parameters[0].type.is_number() &&
        dice_.percent(15)) {
        function.parameters[0].name = variables_[0].name;
    }
    if (dice_.percent(70)) function.result = any_type();
    return function;
}

std::string Generator::header(const Function& function) {
    const bool annotates_all = dice_.percent(10);
    Listing parameters;
    for (const auto& [name, type, has_default] : function.parameters) {
        parameters.add(
            join({name, annotates_all || type.is_declared() ? ": " + type.annotation() : "",
                  has_default ? " = " + constant(type).text : ""}));
    }
    const bool shows_result = annotates_all || (function.result && function.result->is_declared());
    const std::string result = function.result ? function.result->annotation() : "None";
    return fmt::format("def {}({}){}:", function.name, parameters.text,
                       shows_result ? " -> " + result : "");
}

void Generator::write_function(Function& function) {
    std::vector<Variable> globals = variables_;
    Listing assigned;
    const std::vector<Parameter>& parameters = function.parameters;
    const bool hides = !parameters.empty() && parameters[0].name == variables_[0].name;
    if (hides) variables_[0].is_writable = false;
    for (Variable& variable : variables_) {
        variable.is_writable = variable.is_writable && dice_.percent(45);
        if (variable.is_writable) assigned.add(variable.name);
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        (i == 0 && hides ? variables_[0] : variables_.emplace_back()) = {
            parameters[i].name, parameters[i].type, i > 0 || !function.is_recursive};
    }
    line(header(function));

    ++indent_;
    function_ = &function;
    most_rounds_ = 1;
    if (dice_.percent(5)) line("'''What it does.'''");
    if (!assigned.text.empty()) line("global " + assigned.text);
    write_body(function);
    if (!function.is_recursive) function.rounds = most_rounds_;
    may_recurse_ = false;
    function_ = nullptr;
    --indent_;
    variables_ = std::move(globals);
}

void Generator::write_body(const Function& function) {
    if (function.is_recursive) {
        line(join({"if ", function.parameters[0].name, dice_.pick({" == 0", " < 1"}), ": return ",
                   function.result ? stored(*function.result, 0).text : ""}));
        may_recurse_ = true;
        recursive_calls_ = 0;
    }
    if (!function.result) effect();
    while (budget_ > (function.result ? 3 : 0)) statement();
    if (function.is_recursive && recursive_calls_ == 0) {
        line(call({}, 1)->code.text);
        if (dice_.percent(50)) print();
    }
    if (function.result) line("return " + stored(*function.result, 2).text);
}

// A function with no result is said to give a Step, which nothing may print.
std::optional<Generator::Place> Generator::call(const Wanted& wanted, int depth) {
    const bool may_recurse = may_recurse_ && recursive_calls_ < 2 && rounds_ <= 3;
    std::vector<const Function*> callable;
    for (const Function& function : functions_) {
        const bool is_in_reach = function.rounds > 0 ? function.rounds * rounds_ <= kRoundsAllowed
                                                     : function.is_recursive && may_recurse;
        if (is_in_reach && (!wanted || (function.result && wanted(*function.result))))
            callable.push_back(&function);
    }
    if (callable.empty()) return std::nullopt;

    const Function& callee = dice_.percent(50) ? *callable.back() : *dice_.pick(callable);
    most_rounds_ = std::max(most_rounds_, callee.rounds * rounds_);
    if (callee.rounds == 0) ++recursive_calls_;
    --budget_;
    return Place{{callee.name + "(" + arguments_for(callee, depth) + ")"},
                 callee.result.value_or(Type{Kind::Step})};
}

std::string Generator::arguments_for(const Function& callee, int depth) {
    std::vector<std::string> arguments;
    std::size_t positional = 0;
    for (std::size_t i = 0; i < callee.parameters.size(); ++i) {
        const Parameter& parameter = callee.parameters[i];
        if (parameter.has_default && dice_.percent(50)) continue;
        Code value;
        if (i == 0 && callee.is_recursive) {
            const Exactness start =
                parameter.type.is_declared() ? Exactness::Exact : Exactness::Open;
            value = callee.rounds == 0 ? Code{function_->parameters[0].name + " - 1"}
                                       : apart(start, [&] { return below(4, depth); });
        } else if (callee.is_assembly) {
            value = apart(Exactness::Plain, [&] { return number(depth); });
        } else {
            value = stored(parameter.type, depth);
        }
        if (positional == i && (callee.is_assembly || !tries(Feature::Keywords, 40))) {
            arguments.push_back(value.text);
            ++positional;
        } else {
            const int at =
                dice_.between(static_cast<int>(positional), static_cast<int>(arguments.size()));
            arguments.insert(arguments.begin() + at, parameter.name + "=" + value.text);
        }
    }
    Listing all;
    for (const std::string& argument : arguments) all.add(argument);
    return all.text;
}

}  // namespace iskra::differential
