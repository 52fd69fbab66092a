#include "driver/load.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/debug_file.hpp"
#include "common/limits.hpp"
#include "common/paths.hpp"

namespace iskra::driver {
namespace {

using ognivo::Compilation;

Result<DebugInfo> read_debug_file(const FileSystem& files, const std::string& image_path,
                                  const Image& image) {
    const std::string path = debug_path_for(image_path);
    const auto unusable = [&](std::string_view reason) {
        return Failure{fmt::format("cannot use the debug file '{}': {}", path, reason)};
    };
    if (files.is_special(path)) return unusable("it is not a regular file");
    const Result<std::string> contents = files.read(path, limits::kDebugFileBytes);
    if (!contents) return contents.failure();
    Result<DebugInfo> info = parse_debug_file(*contents, image);
    if (!info) return unusable(info.failure().message);
    return info;
}

Result<Compilation> load_image(const FileSystem& files, const std::string& path) {
    // Reading a little more than an image lets the refusal say how long the file is.
    const Result<std::string> contents = files.read(path, limits::kSourceBytes);
    if (!contents) return contents.failure();
    const Result<Image> image = parse_image(*contents);
    if (!image) {
        return Failure{fmt::format(
            "'{}' is not an Iskra-8 image: {} (a source's name ends in .py, .asm or .s)", path,
            image.failure().message)};
    }

    Compilation loaded{.program = Program{.image = *image}, .size = image->floor()};
    if (Result<DebugInfo> debug = read_debug_file(files, path, *image)) {
        loaded.sources = debug->sources;
        loaded.program->debug = std::move(*debug);
    } else {
        loaded.note = debug.failure().message + "; going on without source lines";
    }
    return loaded;
}

}  // namespace

bool is_source_path(const std::string& path) {
    const std::string extension = extension_of(path);
    return extension == ".py" || extension == ".asm" || extension == ".s";
}

Result<Sources> read_sources(const FileSystem& files, std::span<const std::string> paths) {
    if (paths.empty()) return Failure{"no file was named"};
    Sources sources;
    for (const std::string& path : paths) {
        Result<SourceFile> source = files.read_source(path);
        if (!source) return source.failure();
        if (!is_source_path(path)) {
            return Failure{
                fmt::format("'{}' is not a source: its name must end in .py, .asm or .s", path)};
        }
        const bool is_ognivo = extension_of(path) == ".py";
        if (is_ognivo && !sources.empty() && extension_of(sources[0].name()) == ".py") {
            return Failure{fmt::format("a program has one .py file, not both '{}' and '{}'",
                                       sources[0].name(), path)};
        }
        sources.insert(is_ognivo ? sources.begin() : sources.end(), std::move(*source));
    }
    return sources;
}

assembler::FileReader includes_from(const FileSystem& files) {
    return [&files](const assembler::Include& include) -> Result<SourceFile> {
        const std::string& path = include.path;
        if (path.find('\0') != std::string::npos || files.is_special(path)) {
            return Failure{say("cannot include '{path}': it is not a regular file", path)};
        }
        return files.read_source(path);
    };
}

Result<Compilation> load(const FileSystem& files, std::span<const std::string> paths,
                         const ognivo::Options& options) {
    if (paths.size() == 1 && !is_source_path(paths[0])) return load_image(files, paths[0]);
    Result<Sources> sources = read_sources(files, paths);
    if (!sources) return sources.failure();
    return ognivo::compile(std::move(*sources), options, ognivo::Stage::Listing,
                           includes_from(files));
}

}  // namespace iskra::driver
