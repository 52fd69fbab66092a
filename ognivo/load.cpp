#include "ognivo/load.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/debug_file.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"

namespace ognivo {
namespace {

using iskra::Failure;
using iskra::Result;

Result<Compilation> load_image(const std::string& path) {
    // Reading a little more than an image lets the refusal say how long the file is.
    const Result<std::string> contents = iskra::read_file(path, iskra::limits::kSourceBytes);
    if (!contents) return contents.failure();
    const Result<iskra::Image> image = iskra::parse_image(*contents);
    if (!image) {
        return Failure{fmt::format("'{}' is {} (a source's name ends in .py, .asm or .s)", path,
                                   image.failure().message)};
    }

    Compilation loaded{.program = iskra::Program{.image = *image}, .size = image->floor()};
    if (Result<iskra::DebugInfo> debug = iskra::read_debug_file(path, *image)) {
        loaded.sources = debug->sources;
        loaded.program->debug = std::move(*debug);
    } else {
        loaded.note = debug.failure().message + "; going on without source lines";
    }
    return loaded;
}

}  // namespace

bool is_source_path(const std::string& path) {
    const std::string extension = iskra::extension_of(path);
    return extension == ".py" || extension == ".asm" || extension == ".s";
}

Result<iskra::Sources> read_sources(std::span<const std::string> paths) {
    if (paths.empty()) return Failure{"no file was named"};
    iskra::Sources sources;
    for (const std::string& path : paths) {
        Result<iskra::SourceFile> source = iskra::read_source(path);
        if (!source) return source.failure();
        if (!is_source_path(path)) {
            return Failure{
                fmt::format("'{}' is not a source: its name must end in .py, .asm or .s", path)};
        }
        const bool is_ognivo = iskra::extension_of(path) == ".py";
        if (is_ognivo && !sources.empty() && iskra::extension_of(sources[0].name()) == ".py") {
            return Failure{fmt::format("a program has one .py file, not both '{}' and '{}'",
                                       sources[0].name(), path)};
        }
        sources.insert(is_ognivo ? sources.begin() : sources.end(), std::move(*source));
    }
    return sources;
}

Result<Compilation> load(std::span<const std::string> paths, const Options& options) {
    if (paths.size() == 1 && !is_source_path(paths[0])) return load_image(paths[0]);
    Result<iskra::Sources> sources = read_sources(paths);
    if (!sources) return sources.failure();
    return compile(std::move(*sources), options);
}

}  // namespace ognivo
