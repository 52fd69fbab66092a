#include "driver/load.hpp"

#include <utility>

#include "common/debug_file.hpp"
#include "common/limits.hpp"
#include "common/paths.hpp"

namespace iskra::driver {
namespace {

using ognivo::Compilation;

Result<DebugInfo> read_debug_file(const FileSystem& files, const std::string& image_path,
                                  const Image& image) {
    const std::string path = debug_path_for(image_path);
    const auto unusable = [&](const Message& reason) {
        return Failure{say("cannot use the debug file '{path}': {reason}", path, reason)};
    };
    if (files.is_special(path)) return unusable(say("it is not a regular file"));
    const Result<std::string> contents = files.read(path, limits::kDebugFileBytes);
    if (!contents) return contents.failure();
    Result<DebugInfo> info = parse_debug_file(*contents, image);
    if (!info) return unusable(info.failure().message);
    return info;
}

// Reading a little more than an image lets a refusal say how long the file is.
constexpr std::size_t kImageFileBytes = limits::kSourceBytes;

Failure not_an_image(const std::string& path, const Failure& reason) {
    return {say("'{path}' is not an Iskra-8 image: {reason}", path, reason.message)};
}

Result<Compilation> load_image(const FileSystem& files, const std::string& path) {
    const Result<std::string> contents = files.read(path, kImageFileBytes);
    if (!contents) return contents.failure();
    const Result<Image> image = parse_image(*contents);
    if (!image) {
        return Failure{say("{complaint} (a source's name ends in .py, .asm or .s)",
                           not_an_image(path, image.failure()).message)};
    }

    Compilation loaded{.program = Program{.image = *image}, .size = image->floor()};
    if (Result<DebugInfo> debug = read_debug_file(files, path, *image)) {
        loaded.sources = debug->sources;
        loaded.program->debug = std::move(*debug);
    } else {
        loaded.note = say("{complaint}; going on without source lines", debug.failure().message);
    }
    return loaded;
}

}  // namespace

bool is_source_path(const std::string& path) {
    const std::string extension = extension_of(path);
    return extension == ".py" || extension == ".asm" || extension == ".s";
}

std::optional<Failure> add_source(Sources& sources, SourceFile source) {
    const std::string& path = source.name();
    if (!is_source_path(path)) {
        return Failure{say("'{path}' is not a source: its name must end in .py, .asm or .s", path)};
    }
    const bool is_ognivo = extension_of(path) == ".py";
    if (is_ognivo && !sources.empty() && extension_of(sources[0].name()) == ".py") {
        return Failure{say("a program has one .py file, not both '{first}' and '{second}'",
                           sources[0].name(), path)};
    }
    sources.insert(is_ognivo ? sources.begin() : sources.end(), std::move(source));
    return std::nullopt;
}

Result<Sources> read_sources(const FileSystem& files, std::span<const std::string> paths) {
    if (paths.empty()) return Failure{say("no file was named")};
    Sources sources;
    for (const std::string& path : paths) {
        Result<SourceFile> source = files.read_source(path);
        if (!source) return source.failure();
        if (const auto misfit = add_source(sources, std::move(*source))) return *misfit;
    }
    return sources;
}

Result<Sources> read_assembly(const FileSystem& files, std::span<const std::string> paths) {
    Sources sources;
    for (const std::string& path : paths) {
        Result<SourceFile> source = files.read_source(path);
        if (!source) return source.failure();
        sources.push_back(std::move(*source));
    }
    return sources;
}

Result<Image> read_image(const FileSystem& files, const std::string& path) {
    const Result<std::string> contents = files.read(path, kImageFileBytes);
    if (!contents) return contents.failure();
    const Result<Image> image = parse_image(*contents);
    return image ? image : not_an_image(path, image.failure());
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

Compilation build(const FileSystem& files, Sources sources, const ognivo::Options& options,
                  ognivo::Stage last) {
    return ognivo::compile(std::move(sources), options, last, includes_from(files));
}

Compilation assemble(const FileSystem& files, Sources sources) {
    Compilation built{.sources = std::move(sources)};
    built.program =
        assembler::assemble_program(built.sources, built.diagnostics, includes_from(files));
    return built;
}

Result<Compilation> load(const FileSystem& files, std::span<const std::string> paths,
                         const ognivo::Options& options) {
    if (paths.size() == 1 && !is_source_path(paths[0])) return load_image(files, paths[0]);
    Result<Sources> sources = read_sources(files, paths);
    if (!sources) return sources.failure();
    return build(files, std::move(*sources), options);
}

}  // namespace iskra::driver
