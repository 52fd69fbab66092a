// Each rule of the grammar is parsed into a function that evaluates it.
#include "emulator/debug/condition.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "common/text.hpp"
#include "emulator/debug/variables.hpp"

namespace iskra {
namespace {

constexpr std::size_t kLongestCondition = 200;  // In bytes. It also bounds the recursion.

struct Operator {
    std::string_view spelling;
    int precedence;
    int (*apply)(int left, int right);
};

constexpr int kOr = 1;
constexpr int kAnd = 2;
constexpr int kNot = 3;
constexpr int kComparison = 4;
constexpr int kUnary = 11;

constexpr std::array kOperators{
    Operator{"or", kOr, [](int, int b) { return b; }},
    Operator{"and", kAnd, [](int, int b) { return b; }},
    Operator{"==", kComparison, [](int a, int b) -> int { return a == b; }},
    Operator{"!=", kComparison, [](int a, int b) -> int { return a != b; }},
    Operator{"<=", kComparison, [](int a, int b) -> int { return a <= b; }},
    Operator{">=", kComparison, [](int a, int b) -> int { return a >= b; }},
    Operator{"<", kComparison, [](int a, int b) -> int { return a < b; }},
    Operator{">", kComparison, [](int a, int b) -> int { return a > b; }},
    Operator{"|", 5, [](int a, int b) { return a | b; }},
    Operator{"^", 6, [](int a, int b) { return a ^ b; }},
    Operator{"&", 7, [](int a, int b) { return a & b; }},
    Operator{"<<", 8, [](int a, int b) { return b < 8 ? a << b : 0; }},
    Operator{">>", 8, [](int a, int b) { return b < 8 ? a >> b : 0; }},
    Operator{"+", 9, [](int a, int b) { return a + b; }},
    Operator{"-", 9, [](int a, int b) { return a - b; }},
    Operator{"*", 10, [](int a, int b) { return a * b; }},
    Operator{"//", 10, [](int a, int b) { return a / b; }},
    Operator{"%", 10, [](int a, int b) { return a % b; }},
};

const Operator* find_operator(std::string_view spelling) {
    for (const Operator& candidate : kOperators) {
        if (candidate.spelling == spelling) return &candidate;
    }
    return nullptr;
}

Condition constant(int value) {
    return [value](const Scope&) { return to_byte(value); };
}

Condition binary(std::string_view spelling, Condition left, Condition right) {
    return [op = find_operator(spelling), left = std::move(left),
            right = std::move(right)](const Scope& scope) -> Result<Byte> {
        Result<Byte> a = left(scope);
        if (!a || (op->precedence == kOr && *a != 0) || (op->precedence == kAnd && *a == 0)) {
            return a;
        }
        Result<Byte> b = right(scope);
        if (!b) return b;
        const bool divides = op->spelling == "//" || op->spelling == "%";
        if (divides && *b == 0) return Failure{"division by zero"};
        return to_byte(op->apply(*a, *b));
    };
}

struct Comparison {
    const Operator* op;
    Condition right;
};

/// `a < b < c` is `a < b and b < c`.
Condition chain(Condition first, std::vector<Comparison> links) {
    return
        [first = std::move(first), links = std::move(links)](const Scope& scope) -> Result<Byte> {
            Result<Byte> left = first(scope);
            if (!left) return left;
            for (const Comparison& link : links) {
                Result<Byte> right = link.right(scope);
                if (!right) return right;
                if (link.op->apply(*left, *right) == 0) return Byte{0};
                left = right;
            }
            return Byte{1};
        };
}

Condition memory_at(Condition address) {
    return [address = std::move(address)](const Scope& scope) -> Result<Byte> {
        Result<Byte> found = address(scope);
        return found ? scope.machine.memory[*found] : found;
    };
}

/// An empty function if the machine has nothing of that name.
Condition machine_value(std::string name) {
    for (char& c : name) c = static_cast<char>(std::toupper(to_byte(c)));
    if (name == "PC") return [](const Scope& scope) { return scope.machine.cpu.pc; };
    if (name == "SP") return [](const Scope& scope) { return scope.machine.cpu.sp; };
    if (name == "ZF") return [](const Scope& scope) { return to_byte(scope.machine.cpu.z); };
    if (name == "CF") return [](const Scope& scope) { return to_byte(scope.machine.cpu.c); };
    if (name == "NF") return [](const Scope& scope) { return to_byte(scope.machine.cpu.n); };
    for (Byte number = 0; number < kRegisterCount; ++number) {
        if (name != name_of(register_place(number))) continue;
        return [number](const Scope& scope) { return scope.machine.cpu.reg[number]; };
    }
    return {};
}

/// `index` is an empty function for a plain name.
Condition variable_value(const DebugInfo& debug, std::string name, Condition index) {
    return [&debug, name = std::move(name),
            index = std::move(index)](const Scope& scope) -> Result<Byte> {
        const Variable* variable = find_variable(debug, name, scope.function);
        if (variable == nullptr) return Failure{fmt::format("there is no '{}' here", name)};
        if (variable->length > 0 && !index) return Failure{fmt::format("'{}' is a list", name)};
        Result<Byte> item = index ? index(scope) : Byte{0};
        if (!item) return item;
        if (*item >= std::max(variable->length, 1)) return Failure{"index out of range"};
        if (const std::optional<Byte> value = value_of(*variable, *item, scope.machine)) {
            return *value;
        }
        return Failure{fmt::format("'{}' is optimised out", name)};
    };
}

bool is_word_character(char c) {
    return std::isalnum(to_byte(c)) != 0 || c == '_' || c == '.' || to_byte(c) >= 0x80;
}

std::vector<std::string> split_into_tokens(std::string_view text) {
    std::vector<std::string> tokens;
    while (!text.empty()) {
        std::size_t length = 1;
        if (is_word_character(text[0])) {
            while (length < text.size() && is_word_character(text[length])) ++length;
        } else if (text.size() >= 2 && find_operator(text.substr(0, 2)) != nullptr) {
            length = 2;
        }
        if (std::isspace(to_byte(text[0])) == 0) tokens.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return tokens;
}

/// After the first mistake it takes no more tokens, and what it returns is never evaluated.
class Parser {
public:
    Parser(std::string_view text, const DebugInfo& debug)
        : tokens_(split_into_tokens(text)), debug_(debug) {}

    Result<Condition> parse() {
        Condition condition = expression(kOr);
        if (!peek().empty()) unexpected();
        if (failure_) return *failure_;
        return condition;
    }

private:
    // expression = ("not" expression | unary) (operator expression)*
    Condition expression(int lowest) {
        Condition left =
            lowest <= kNot && accept("not") ? binary("==", expression(kNot), constant(0)) : unary();
        while (const Operator* op = find_operator(peek())) {
            if (op->precedence < lowest) break;
            if (op->precedence == kComparison) {
                left = comparisons(left);
            } else {
                ++next_;
                left = binary(op->spelling, left, expression(op->precedence + 1));
            }
        }
        return left;
    }

    // comparisons = expression (comparison expression)+
    Condition comparisons(const Condition& first) {
        std::vector<Comparison> links;
        while (const Operator* op = find_operator(peek())) {
            if (op->precedence != kComparison) break;
            ++next_;
            links.push_back({op, expression(kComparison + 1)});
        }
        return chain(first, links);
    }

    // unary = ("-" | "~") unary | "(" expression ")" | "[" expression "]" | number | name
    Condition unary() {
        if (accept("-")) return binary("-", constant(0), expression(kUnary));
        if (accept("~")) return binary("^", constant(0xFF), expression(kUnary));
        if (accept("(")) return enclosed(")");
        if (accept("[")) return memory_at(enclosed("]"));
        const std::string word(peek());
        if (word.empty() || !is_word_character(word[0]) || find_operator(word) != nullptr) {
            return unexpected();
        }
        ++next_;
        return std::isdigit(to_byte(word[0])) != 0 ? number(word) : name(word);
    }

    Condition enclosed(std::string_view closer) {
        Condition inside = expression(kOr);
        return accept(closer) ? inside : fail(fmt::format("a '{}' is missing", closer));
    }

    Condition number(const std::string& word) {
        const int prefix = word.size() > 2 && word[0] == '0' ? std::tolower(to_byte(word[1])) : 0;
        const int base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
        const char* last = word.data() + word.size();
        Byte value = 0;
        const auto [end, error] = std::from_chars(&word[base == 10 ? 0 : 2], last, value, base);
        if (error == std::errc() && end == last) return constant(value);
        return fail(fmt::format("'{}' is not a number from 0 to 255", to_printable(word)));
    }

    // name = word ("[" expression "]")?
    Condition name(const std::string& word) {
        const Condition index = accept("[") ? enclosed("]") : Condition();
        for (const Variable& variable : debug_.variables) {
            if (variable.name == word) return variable_value(debug_, word, index);
        }
        if (index) {
            if (word == "mem") return memory_at(index);
            if (word == "screen") return memory_at(binary("+", constant(kScreen), index));
            return fail(fmt::format("there is no list '{}'", to_printable(word)));
        }
        if (word == "True" || word == "False") return constant(word == "True" ? 1 : 0);
        if (Condition value = machine_value(word)) return value;
        for (const Symbol& symbol : debug_.symbols) {
            if (symbol.name == word) return constant(symbol.value);
        }
        for (const auto& [known, address] : kNamedAddresses) {
            if (known == word) return constant(address);
        }
        return fail(
            fmt::format("there is no variable, label or register '{}'", to_printable(word)));
    }

    [[nodiscard]] std::string_view peek() const {
        return failure_ || next_ == tokens_.size() ? std::string_view() : tokens_[next_];
    }

    bool accept(std::string_view token) {
        if (peek() != token) return false;
        ++next_;
        return true;
    }

    Condition unexpected() {
        if (peek().empty()) return fail("the condition is incomplete");
        if (peek() == "=") return fail("write '==' to compare");
        return fail(fmt::format("unexpected '{}'", to_printable(peek())));
    }

    Condition fail(std::string message) {
        if (!failure_) failure_ = Failure{std::move(message)};
        return constant(0);
    }

    std::vector<std::string> tokens_;
    const DebugInfo& debug_;
    std::size_t next_ = 0;
    std::optional<Failure> failure_;
};

}  // namespace

Result<Condition> parse_condition(std::string_view text, const DebugInfo& debug) {
    if (text.size() > kLongestCondition) {
        return Failure{fmt::format("a condition may have up to {} characters", kLongestCondition)};
    }
    return Parser(text, debug).parse();
}

}  // namespace iskra
