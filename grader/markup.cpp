#include "grader/markup.hpp"

#include "common/isa.hpp"
#include "common/text.hpp"

namespace iskra::grader {

std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : to_valid_utf8(text)) {
        switch (c) {
            case '&': result += "&amp;"; break;
            case '<': result += "&lt;"; break;
            case '>': result += "&gt;"; break;
            case '"': result += "&quot;"; break;
            default: result += c;
        }
        if (to_byte(c) < 0x20 && c != '\n' && c != '\t') {
            result.replace(result.size() - 1, 1, "\uFFFD");
        }
    }
    for (const std::string_view forbidden : {"\uFFFE", "\uFFFF"}) {
        for (std::size_t at = 0; (at = result.find(forbidden, at)) != std::string::npos;) {
            result.replace(at, forbidden.size(), "\uFFFD");
        }
    }
    return result;
}

}  // namespace iskra::grader
