// Writes one random program, statement by statement, using only what is defined by then.
//
// Each program draws on a few features only. That keeps it small enough for the machine, and makes
// those features meet each other far more often than an even mixture would.
//
// A `depth` is roughly how many more operators may nest. A `chance` is in percent.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tests/differential/generator/code.hpp"
#include "tests/differential/generator/idioms.hpp"
#include "tests/differential/generator/type.hpp"
#include "tests/differential/harness/dice.hpp"
#include "tests/differential/harness/sample.hpp"

namespace iskra::differential {

class Generator {
public:
    Generator(std::uint32_t seed, const Shape& shape);

    /// It has no name and no settings yet.
    [[nodiscard]] Sample program() &&;
    /// Likewise, for `Shape::is_crowded`.
    [[nodiscard]] Sample crowded_program() &&;

private:
    using Kind = Type::Kind;
    using Wanted = std::function<bool(const Type&)>;

    // clang-format off
    enum class Feature : std::uint8_t {
        Multiply, Loops, Plot,  // The core language has only these.
        Divide, Shift, Unary, Logic, MinMax, Arithmetic, Masks, Declared, Steps, Constants, Truths,
        Characters, Codes, Texts, Printing, Formats, Tables, Nesting, Sharing, Comprehensions,
        Walks, Searches, Totals, Ranges, LoopElse, Tuples, Walrus, Functions, Recursion, Keywords,
        Screen, Devices, Input, Chance, Traps, Guards, Assembly, Count,
    };
    // clang-format on

    /// What is settled about the expression that is being written.
    enum class Exactness : std::uint8_t {
        Open,
        Plain,  // It may have a Step, and so no declared number.
        Exact,  // It may have literals that are negative or above 255.
    };

    struct Variable {
        std::string name{};
        Type type{};
        bool is_writable = true;  // A loop's counter is not, so that the loop ends.
        bool may_be_constant = false;
    };
    /// A variable, or an item at any depth inside one.
    struct Place {
        Code code{};
        Type type{};
    };
    struct Parameter {
        std::string name{};
        Type type{};
        bool has_default = false;
    };
    struct Function {
        std::string name{};
        std::vector<Parameter> parameters{};
        std::optional<Type> result{};
        bool is_recursive = false;  // Its first parameter then counts down to 0.
        bool is_assembly = false;
        int rounds = 0;  // The most that any of its statements runs; 0 until it is written.
    };
    /// What follows `in`.
    struct Sequence {
        std::string text{};
        Type item{};
        int rounds = 0;
        bool is_range = false;
        bool must_unpack = false;
    };
    /// An idiom, and what stands in each of its blanks.
    struct Passage {
        Idiom idiom{};
        std::map<char, std::string> blanks{};

        [[nodiscard]] std::string filled(const std::string& pattern) const;
    };
    enum class Binding : std::uint8_t { AsHanded, Declaring };

    [[nodiscard]] bool uses(Feature feature) const { return features_.contains(feature); }
    [[nodiscard]] bool tries(Feature feature, int chance) {
        return uses(feature) && dice_.percent(chance);
    }
    [[nodiscard]] bool is_core() const { return dialect_ == Dialect::Core; }
    [[nodiscard]] bool is_all_declared() const { return dialect_ == Dialect::Declared; }
    [[nodiscard]] bool tries_full(int chance) { return !is_core() && dice_.percent(chance); }

    /// Writes an expression that stands alone, which may be inside another.
    template <typename Write>
    [[nodiscard]] auto apart(Exactness exactness, const Write& write) {
        const Exactness outer = std::exchange(exactness_, exactness);
        auto written = write();
        exactness_ = outer;
        return written;
    }

    // program.cpp
    void choose_features();
    [[nodiscard]] std::string new_name();
    void line(const std::string& text);
    void imports();
    void define_constant();
    void define_variable(const Type& type);
    void show_results();

    // values.cpp
    [[nodiscard]] Type number_type();
    [[nodiscard]] Type single_type();
    [[nodiscard]] Type any_type();
    [[nodiscard]] Code constant(const Type& type);
    [[nodiscard]] Code stored(const Type& type, int depth = 1);
    [[nodiscard]] std::optional<Code> existing(const Type& type, int depth);
    [[nodiscard]] Code fitted(NumberType type, int depth);

    // places.cpp
    [[nodiscard]] std::optional<Place> place(const Wanted& wanted, int depth = 1,
                                             bool is_written = false);
    [[nodiscard]] Place item_of(const Place& whole, int part, int depth);
    [[nodiscard]] Code index_into(const Place& table, int depth);
    [[nodiscard]] std::string bind(const Type& type, Binding binding, bool must_unpack);

    // numbers.cpp
    [[nodiscard]] Code alone(int depth = 2);
    [[nodiscard]] Code number(int depth);
    [[nodiscard]] Code literal(int value);
    [[nodiscard]] int edge_value(NumberType type);
    [[nodiscard]] Code constant_expression();
    [[nodiscard]] Code leaf();
    [[nodiscard]] bool can_take(const Type& type) const;
    [[nodiscard]] Code taken(const Place& place);
    [[nodiscard]] Code varying(const Code& code);
    [[nodiscard]] Code kept_exact(const Code& code);
    [[nodiscard]] Code below(int limit, int depth = 1);

    // operators.cpp
    [[nodiscard]] Code arithmetic(int depth);
    [[nodiscard]] std::string arithmetic_sign();
    [[nodiscard]] Code operand(const std::string& sign, int depth);
    [[nodiscard]] Code right_operand(const std::string& sign, int depth);
    [[nodiscard]] Code masked(int depth);
    [[nodiscard]] Code power(int depth);

    // builtins.cpp
    [[nodiscard]] std::optional<Code> builtin(int depth);
    [[nodiscard]] std::string input();
    [[nodiscard]] Code reading();
    [[nodiscard]] Code extreme(int depth);
    [[nodiscard]] Code random_number(int depth);
    [[nodiscard]] std::string divmod(int depth);

    // truths.cpp
    [[nodiscard]] Code condition(int depth = 1);
    [[nodiscard]] Code truth(int depth);
    [[nodiscard]] Code comparison(int depth);
    [[nodiscard]] std::optional<Code> comparison_of_others(int depth);
    [[nodiscard]] Code membership(int depth);

    // tables.cpp
    [[nodiscard]] Type table_type();
    [[nodiscard]] bool can_make(const Type& type) const;
    void define_table();
    [[nodiscard]] Code made(const Type& type, int depth);
    [[nodiscard]] std::string length_of(int length);
    [[nodiscard]] std::string new_item(const Type& item, int depth);
    [[nodiscard]] std::string comprehension(const Type& item, int length);
    [[nodiscard]] std::string clause(const Sequence& sequence, bool may_vary,
                                     const std::function<std::string()>& write_item);
    [[nodiscard]] std::optional<Code> total(int depth);
    [[nodiscard]] Code quantifier(int depth);

    // sequences.cpp
    [[nodiscard]] Sequence sequence(const Type& counter);
    [[nodiscard]] Sequence simple_sequence(const Type& counter);
    [[nodiscard]] Sequence literal_sequence(const Type& counter);
    [[nodiscard]] Sequence range(const Type& counter);
    [[nodiscard]] std::string exact_bounds(int rounds);
    [[nodiscard]] std::string bounds_near_edge(NumberType type, int rounds);

    // printing.cpp
    [[nodiscard]] bool can_show(const Type& type) const;
    void print();
    [[nodiscard]] std::string printed_value();
    [[nodiscard]] std::string joined_text();
    [[nodiscard]] std::string field();
    [[nodiscard]] std::string text();

    // statements.cpp
    void statement();
    void block(const std::string& first = {}, const std::string& last = {});
    void effect();
    void branch();
    void jump();

    // assignments.cpp
    void assignment();
    [[nodiscard]] std::optional<Place> target(const Wanted& wanted);
    void update(const Place& target);
    void multiple_assignment(const Place& first);
    [[nodiscard]] bool unpacking();
    void pass_table_on();

    // loops.cpp
    void while_loop();
    void counted_while(int rounds);
    void declared_while(int rounds);
    void run_while(const Variable& counter, const std::string& test, const std::string& step,
                   int rounds);
    void for_loop();
    void loop_body(int rounds, const std::string& first = {}, const std::string& last = {});
    void loop_else();

    // functions.cpp
    void define_functions();
    [[nodiscard]] Function signature(bool is_recursive);
    [[nodiscard]] std::string header(const Function& function);
    void write_function(Function& function);
    void write_body(const Function& function);
    /// Of a function whose result is wanted, or else of any. Nothing if none can be called here.
    [[nodiscard]] std::optional<Place> call(const Wanted& wanted, int depth);
    [[nodiscard]] std::string arguments_for(const Function& callee, int depth);

    // routines.cpp
    void define_routine();

    // guards.cpp
    void guarded_use();
    [[nodiscard]] std::string guard_for(const std::string& index, int length);
    [[nodiscard]] std::string any_number_name();

    // crowded.cpp
    void crowded_function();
    void crowded_call(const Function& callee);
    void crowded_statement();
    [[nodiscard]] Passage recurring_passage();
    [[nodiscard]] Passage new_passage(const Idiom& idiom);
    [[nodiscard]] std::string filling_for(char blank);
    void write_passage(const Passage& passage);

    Dice dice_;
    Dialect dialect_;
    int size_;
    int budget_;  // What is left of the size.
    std::set<Feature> features_;
    std::set<std::string> names_;
    std::string source_;
    std::string assembly_;
    std::vector<std::pair<std::string, std::string>> twins_;  // A declaration, and its definition.
    std::string random_prefix_;                               // "random.", after `import random`.

    std::vector<Variable> variables_;          // Those that can be read here.
    std::vector<std::string> wide_constants_;  // Names of numbers that are not bytes.
    std::string length_name_;                  // A named constant, whose value is `kNamedLength`.
    std::vector<Function> functions_;
    std::vector<Passage> passages_;  // Those that may recur.

    Exactness exactness_ = Exactness::Open;
    bool in_clause_ = false;  // Of a comprehension or a generator, where `:=` is not simple.
    int indent_ = 0;
    const Function* function_ = nullptr;  // The one being written.
    bool may_recurse_ = false;
    int recursive_calls_ = 0;
    int rounds_ = 1;       // How often this place may run, in one run of its function.
    int most_rounds_ = 1;  // The most that `rounds_` has been in this function.
    bool in_loop_ = false;
    bool may_continue_ = false;

    static constexpr int kNamedLength = 3;
    static constexpr int kRoundsAllowed = 600;
};

}  // namespace iskra::differential
