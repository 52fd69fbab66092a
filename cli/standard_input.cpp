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

Result<SourceFile> read_source_from_input(const std::string& name) {
    std::string text(limits::kSourceBytes + 1, '\0');
    text.resize(std::fread(text.data(), 1, text.size(), stdin));
    if (std::ferror(stdin) != 0) return cannot_read(kNameOfInput, describe_errno(errno));
    MemoryFiles alone;  // It refuses the byte too many, as for any other source.
    alone.put(name, std::move(text));
    return alone.read_source(name);
}

}  // namespace

Result<Sources> read_named_files(std::vector<std::string>& paths, const std::string& extension) {
    if (std::ranges::count(paths, "-") > 1) return Failure{say("'-' may be named only once")};
    Sources sources;
    for (std::string& path : paths) {
        const bool is_input = path == "-";
        if (is_input) path = kNameOfInput + extension;
        Result<SourceFile> source =
            is_input ? read_source_from_input(path) : disk().read_source(path);
        if (!source) return source.failure();
        sources.push_back(std::move(*source));
    }
    return sources;
}

bool is_standard_input(const SourceFile& source) {
    return with_extension(source.name(), "") == kNameOfInput;
}

Failure ask_for_image_name() {
    return {say("a source on standard input has no name, so give the image one with -o")};
}

}  // namespace iskra::cli
