#include "tests/differential/generator/code.hpp"

#include <map>

namespace iskra::differential {
namespace {

Precedence precedence_of(const std::string& sign) {
    static const std::map<std::string, Precedence> signs{
        {"or", kOr},     {"and", kAnd},    {"|", kBitOr}, {"^", kBitXor}, {"&", kBitAnd},
        {"<<", kShift},  {">>", kShift},   {"+", kSum},   {"-", kSum},    {"*", kProduct},
        {"%", kProduct}, {"//", kProduct}, {"**", kPower}};
    return signs.contains(sign) ? signs.at(sign) : kComparison;
}

}  // namespace

Code combine(const Operation& operation) {
    const auto& [left, sign, right] = operation;
    const Precedence own = precedence_of(sign);
    const bool groups_from_left = own != kPower && own != kComparison;
    const bool may_skip_right = own == kOr || own == kAnd;
    return {left.at(groups_from_left ? own : own + 1) + " " + sign + " " +
                right.at(own == kPower ? kUnary : own + 1),
            own, left.may_be_constant && (right.may_be_constant || may_skip_right)};
}

Code conditional(const Code& test, const Code& if_true, const Code& if_false) {
    return {if_true.at(kOr) + " if " + test.at(kOr) + " else " + if_false.text, kConditional,
            test.may_be_constant};
}

Code decimal(int value) {
    return {std::to_string(value), value < 0 ? kUnary : kAtom, true};
}

}  // namespace iskra::differential
