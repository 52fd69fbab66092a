#include "common/source.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"

namespace iskra {

SourceFile::SourceFile(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    std::size_t start = text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    while (start < text_.size()) {
        const std::size_t end = std::min(text_.find_first_of("\r\n", start), text_.size());
        lines_.push_back({start, end - start});
        start = end + (text_.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
}

std::string_view SourceFile::line(int number) const {
    if (number < 1 || number > line_count()) return {};
    const Extent& extent = lines_[number - 1];
    return std::string_view(text_).substr(extent.start, extent.length);
}

int column_of(const Span& span, const Sources& sources) {
    const std::string_view before = sources[span.file].line(span.line).substr(0, span.offset);
    return static_cast<int>(to_code_points(before).size()) + 1;
}

}  // namespace iskra
