#include "ognivo/check/format_spec.hpp"

namespace ognivo::check {

std::optional<FormatSpec> parse_format_spec(std::string_view text) {
    const auto is_at = [&](std::size_t place, std::string_view choices) {
        return place < text.size() && choices.find(text[place]) != std::string_view::npos;
    };
    const auto take = [&] {
        const char first = text.front();
        text.remove_prefix(1);
        return first;
    };

    FormatSpec spec;
    const bool has_fill = is_at(1, "<>^=");
    if (has_fill) spec.fill = take();
    if (is_at(0, "<>^=")) spec.align = take();
    spec.has_zero = is_at(0, "0");
    if (spec.has_zero && !has_fill) spec.fill = '0';
    while (is_at(0, "0123456789")) {
        spec.width = spec.width * 10 + (take() - '0');
        if (spec.width > 255) return std::nullopt;
    }
    if (is_at(0, "dbxXs")) spec.type = take();
    const bool is_printable = spec.fill >= ' ' && spec.fill <= '~';
    return text.empty() && is_printable ? std::optional(spec) : std::nullopt;
}

}  // namespace ognivo::check
