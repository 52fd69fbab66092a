#include "cli/standard_input.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>

#include "common/limits.hpp"
#include "host/files.hpp"
#include "host/system_error.hpp"

namespace iskra::cli {
namespace {

constexpr const char* kNameOfInput = "<stdin>";

// A byte more than a source may have, so that whoever reads it as one can refuse it.
Result<std::string> read_whole_input() {
    std::string text(limits::kSourceBytes + 1, '\0');
    text.resize(std::fread(text.data(), 1, text.size(), stdin));
    if (std::ferror(stdin) == 0) return text;
    return Failure{say("cannot read '{path}': {reason}", kNameOfInput, describe_errno(errno))};
}

}  // namespace

Result<MemoryFiles> read_named_files(std::vector<std::string>& paths,
                                     const std::string& extension) {
    if (std::ranges::count(paths, "-") > 1) return Failure{say("'-' may be named only once")};
    MemoryFiles files;
    for (std::string& path : paths) {
        Result<std::string> text =
            path == "-" ? read_whole_input() : disk().read(path, limits::kSourceBytes);
        if (!text) return text.failure();
        if (path == "-") path = kNameOfInput + extension;
        files.put(path, std::move(*text));
    }
    return files;
}

bool is_standard_input(const SourceFile& source) {
    return with_extension(source.name(), "") == kNameOfInput;
}

Failure ask_for_image_name() {
    return {say("a source on standard input has no name, so give the image one with -o")};
}

}  // namespace iskra::cli
