#include "emulator/debug/value_text.hpp"

#include <cstddef>
#include <string_view>

#include <fmt/core.h>

#include "common/text.hpp"

namespace iskra {
namespace {

constexpr std::size_t kLongestTableText = 200;

// With Python's escapes.
std::string in_quotes(std::string_view text, char quote) {
    const bool is_readable = is_valid_utf8(text);
    std::string written(1, quote);
    for (const char c : text) {
        const Byte code = to_byte(c);
        if (c == quote || c == '\\') {
            written += {'\\', c};
        } else if (c == '\n') {
            written += "\\n";
        } else if (c == '\t') {
            written += "\\t";
        } else if (code < ' ' || code == 0x7F || (code > 0x7F && !is_readable)) {
            written += fmt::format("\\x{:02x}", code);
        } else {
            written += c;
        }
    }
    return to_printable(written + quote);
}

class ValueWriter {
public:
    explicit ValueWriter(const NumberWriter& write_number) : write_number_(write_number) {}

    std::optional<std::string> whole(const Value& value) {
        write(value);
        return has_unknown_ && !has_known_ ? std::nullopt : std::optional(text_);
    }

private:
    void write(const Value& value) {
        if (is_table(value.kind()) && value.length()) return write_table(value);
        const std::optional<std::string> text =
            is_table(value.kind()) ? std::nullopt : part_text(value);
        (text ? has_known_ : has_unknown_) = true;
        text_ += text.value_or("?");
    }

    void write_table(const Value& table) {
        const bool is_tuple = table.kind() == ValueKind::Tuple;
        const int length = *table.length();
        text_ += is_tuple ? '(' : '[';
        for (int i = 0; i < length && !is_cut_; ++i) {
            if (i > 0) text_ += ", ";
            is_cut_ = text_.size() > kLongestTableText;
            if (is_cut_) {
                text_ += "…";
            } else {
                write(table.item(i));
            }
        }
        text_ += !is_tuple ? "]" : length == 1 ? ",)" : ")";
    }

    [[nodiscard]] std::optional<std::string> part_text(const Value& part) const {
        if (part.kind() == ValueKind::Text) {
            const std::optional<std::string> text = part.characters();
            return text ? std::optional(in_quotes(*text, '"')) : std::nullopt;
        }
        const std::optional<int> number = part.number();
        if (!number) return std::nullopt;
        if (part.kind() == ValueKind::Character) return character_text(to_byte(*number));
        // An edit of memory can leave any number in a truth value.
        if (part.kind() == ValueKind::Truth && *number == 0) return "False";
        if (part.kind() == ValueKind::Truth && *number == 1) return "True";
        return write_number_ ? write_number_(*number, part.shape().type) : std::to_string(*number);
    }

    const NumberWriter& write_number_;
    std::string text_;
    bool has_known_ = false;
    bool has_unknown_ = false;
    bool is_cut_ = false;
};

}  // namespace

std::optional<std::string> to_text(const Value& value, const NumberWriter& write_number) {
    if (value.is_half_assigned()) return std::nullopt;
    return ValueWriter(write_number).whole(value);
}

std::string character_text(Byte code) {
    return in_quotes(std::string(1, static_cast<char>(code)), '\'');
}

}  // namespace iskra
