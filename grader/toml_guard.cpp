#include "grader/toml_guard.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string_view>

#include "common/limits.hpp"
#include "common/text.hpp"

namespace iskra::grader {
namespace {

constexpr std::size_t kMostHeadings = 1000;  // Different ones. A right file has only [[case]].

// Follows the quotes and comments, so as to count only the brackets and dots outside them.
class Scanner {
public:
    // The offset at which the line passes the limit, if it does.
    std::optional<std::size_t> scan(std::string_view line) {
        const std::size_t indent = line.find_first_not_of(" \t");
        const bool is_heading =
            closing_.empty() && brackets_ == 0 && indent != line.npos && line[indent] == '[';
        std::size_t i = 0;
        while (i < line.size()) {
            const std::string_view rest = line.substr(i);
            if (closing_.empty() && rest[0] == '#') break;
            const std::size_t step = closing_.empty() ? step_outside(rest) : step_inside(rest);
            if (brackets_ > limits::kNesting || dots_ > limits::kNesting) return i;
            i += step;
        }
        if (is_heading) headings_.insert(line.substr(0, i));
        return std::nullopt;
    }

    [[nodiscard]] bool has_too_many_headings() const { return headings_.size() > kMostHeadings; }

private:
    std::size_t step_outside(std::string_view rest) {
        for (const std::string_view quote : {R"(""")", "'''", "\"", "'"}) {
            if (!rest.starts_with(quote)) continue;
            closing_ = quote;
            return quote.size();
        }
        if (rest[0] == '[' || rest[0] == '{') ++brackets_;
        if (rest[0] == ']' || rest[0] == '}') --brackets_;
        if (rest[0] == '.') ++dots_;  // Over the whole file: a right one has none at all.
        return 1;
    }

    std::size_t step_inside(std::string_view rest) {
        if (rest[0] == '\\' && closing_[0] == '"') return 2;
        if (!rest.starts_with(closing_)) return 1;
        // Up to two quotes before the closing three are part of the text.
        const std::size_t longest = closing_.size() == 3 ? 5 : 1;
        const std::size_t length =
            std::min(rest.substr(0, longest).find_first_not_of(closing_[0]), longest);
        closing_ = {};
        return length;
    }

    std::string_view closing_;  // The quotes that end the text that is open, if one is.
    int brackets_ = 0;
    int dots_ = 0;
    std::set<std::string_view> headings_;
};

}  // namespace

bool check_toml_shape(const SourceFile& source, Diagnostics& diagnostics) {
    Scanner scanner;
    for (int number = 1; number <= source.line_count(); ++number) {
        const std::string_view line = source.line(number);
        if (!is_valid_utf8(line)) {
            diagnostics.error({0, number}, say("this line is not UTF-8"),
                              say("save the file as UTF-8"));
            return false;
        }
        if (const std::optional<std::size_t> offset = scanner.scan(line)) {
            diagnostics.error(
                {0, number, static_cast<int>(*offset), 1},
                say("brackets or dotted keys are nested deeper than the limit of {limit}",
                    limits::kNesting),
                say("or is a quote or a closing bracket missing above?"));
            return false;
        }
        if (scanner.has_too_many_headings()) {
            diagnostics.error(
                {0, number},
                say("there are more different headings than the limit of {limit}", kMostHeadings),
                say("every case starts with the same line, [[case]]"));
            return false;
        }
    }
    return true;
}

}  // namespace iskra::grader
