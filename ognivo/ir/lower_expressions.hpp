// Lowering's part for expressions. Operands are evaluated in Python's order, each once.
#pragma once

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/ir/lower_builder.hpp"
#include "ognivo/options.hpp"

namespace ognivo::ir {

class ExpressionLowering {
public:
    ExpressionLowering(Builder& builder, const check::Facts& facts, const Options& options)
        : builder_(builder), facts_(facts), options_(options) {}

    /// -- value
    void push(const front::Expression& expression);
    /// -- [result]. Returns whether there is a result.
    bool call(const front::Expression& call);
    /// a -- `a op right`
    void apply(const front::OperatorUse& use, const front::Expression& right);
    /// -- index, which is sure to lie within the item's list
    void push_index(const front::Expression& item);
    /// Jumps if the condition's truth is `truth`, and otherwise goes on. No 0 or 1 is made.
    void jump_if(const front::Expression& condition, bool truth, int label);

    /// The variable or list that a Name or an Item names.
    [[nodiscard]] int index_of(const front::Expression& name) {
        return builder_.index_of(facts_.symbol_index(name));
    }
    /// Whether the expression calls a function of the program, which may change anything global.
    [[nodiscard]] bool calls_function(const front::Expression& expression) const;

private:
    void push_unary(const front::Expression& chain);
    void push_truth(const front::Expression& condition);
    void push_logical(const front::Expression& chain);
    void push_conditional(const front::Expression& chain);
    void jump_on_comparison(const front::Expression& chain, bool truth, int label);
    void jump_on_logical(const front::Expression& chain, bool truth, int label);
    void call_builtin(const front::Expression& call, check::Builtin builtin);
    [[nodiscard]] bool needs_check(const front::Expression& operand) const;

    // lower_print.cpp
    void print(const front::Expression& call);
    [[nodiscard]] bool has_effects(const front::Expression& expression) const;

    Builder& builder_;
    const check::Facts& facts_;
    const Options& options_;
};

}  // namespace ognivo::ir
