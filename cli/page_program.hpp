// A program as a link to the page holds it; docs/formats.md has the format.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/isa.hpp"
#include "common/result.hpp"
#include "ognivo/options.hpp"

namespace iskra::cli {

/// The JSON of an image with its debug file, or of sources with what they include. Their names are
/// relative to the first one's folder. A source with mistakes goes too, to be mended there.
[[nodiscard]] Result<std::string> format_page_program(std::span<const std::string> paths,
                                                      const std::optional<ognivo::Options>& options,
                                                      std::span<const Byte> input);

}  // namespace iskra::cli
