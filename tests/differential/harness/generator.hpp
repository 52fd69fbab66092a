// Writes one random program, statement by statement, using only what is defined by then.
//
// Each program draws on a few features only. That keeps it small enough for the machine, and makes
// those features meet each other far more often than an even mixture would.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tests/differential/harness/dice.hpp"
#include "tests/differential/harness/sample.hpp"

namespace iskra::differential {

class Generator {
public:
    Generator(std::uint32_t seed, const Shape& shape);

    /// It has no name and no settings yet.
    [[nodiscard]] Sample program() &&;

private:
    // clang-format off
    enum class Feature : std::uint8_t {
        Multiply, Loops, Plot,  // The core language has only these.
        Divide, Shift, Unary, Logic, MinMax, Functions, Recursion, Lists, Screen, Devices, Text,
        Traps, Tuples, Guards, Assembly, Count,
    };
    /// Python's precedence.
    enum Level : std::uint8_t {
        kConditional, kOr, kAnd, kNot, kComparison, kBitOr, kBitXor, kBitAnd, kShift, kSum,
        kProduct, kUnary, kAtom,
    };
    // clang-format on

    struct Code {
        std::string text{};
        Level level = kAtom;
        /// The compiler may know its value, and so refuse it as a divisor, an index or a bound.
        bool may_be_constant = false;
    };
    struct Variable {
        std::string name{};
        bool is_writable = true;  // A loop's counter is not, so that the loop ends.
        bool may_be_constant = false;
    };
    struct List {
        std::string name{};
        int length = 0;
    };
    struct Function {
        std::string name{};
        int parameters = 0;
        bool returns_value = false;
        bool is_recursive = false;  // Its first parameter then counts down to 0.
        int rounds = 0;  // The most that any of its statements runs; 0 until it is written.
    };

    [[nodiscard]] bool uses(Feature feature) const { return features_.contains(feature); }
    [[nodiscard]] bool tries(Feature feature, int chance) {
        return uses(feature) && dice_.percent(chance);
    }
    [[nodiscard]] bool tries_full(int chance) { return !core_only_ && dice_.percent(chance); }

    // generate_program.cpp
    [[nodiscard]] std::string new_name();
    void line(const std::string& text);
    void define_variable();
    void define_list();
    void define_functions();
    void write_function(Function& function);
    void show_results();

    // generate_routines.cpp
    void define_routine();

    // generate_guards.cpp
    void guarded_use();
    [[nodiscard]] std::string guard_for(const std::string& index, int length);

    // generate_statements.cpp
    void statement();
    void block(const std::string& first = {}, const std::string& last = {});
    void assignment();
    [[nodiscard]] std::string target();
    void print();
    [[nodiscard]] std::string text();
    void effect();
    void branch();
    void jump();
    void loop();
    void while_loop(int most_rounds);
    void for_loop(int most_rounds);
    [[nodiscard]] std::string range_arguments(int most_rounds, int& rounds);
    void loop_body(int rounds, const std::string& first = {}, const std::string& last = {});

    // generate_expressions.cpp
    [[nodiscard]] std::string at_level(const Code& code, int level);
    [[nodiscard]] Code combine(const Code& left, const std::string& op, Level level,
                               const Code& right);
    [[nodiscard]] Code literal(int value);
    [[nodiscard]] Code value(int depth = 2);
    [[nodiscard]] Code leaf();
    [[nodiscard]] Code arithmetic(int depth);
    [[nodiscard]] std::pair<std::string, Level> arithmetic_operator();
    [[nodiscard]] Code right_operand(const std::string& op, int depth);
    [[nodiscard]] Code below(int limit, int depth = 1);
    [[nodiscard]] Code condition(int depth = 1);
    [[nodiscard]] Code comparison(int depth);
    [[nodiscard]] Code item(int depth);
    [[nodiscard]] std::string call(bool needs_value, int depth);

    Dice dice_;
    bool core_only_;
    int size_;
    int budget_;  // What is left of the size.
    std::set<Feature> features_;
    std::set<std::string> names_;
    std::string source_;
    std::string assembly_;
    std::vector<std::pair<std::string, std::string>> twins_;  // A declaration, and its definition.

    std::vector<Variable> variables_;  // Those that can be read here.
    std::vector<List> lists_;
    std::vector<Function> functions_;

    int indent_ = 0;
    const Function* function_ = nullptr;  // The one being written.
    std::string countdown_;               // Its first parameter, once it may call itself.
    int recursive_calls_ = 0;
    int rounds_ = 1;       // How often this place may run, in one run of its function.
    int most_rounds_ = 1;  // The most that `rounds_` has been in this function.
    bool in_loop_ = false;
    bool may_continue_ = false;

    static constexpr int kRoundsAllowed = 600;
};

}  // namespace iskra::differential
