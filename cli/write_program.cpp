#include "cli/write_program.hpp"

#include <vector>

#include "common/debug_file.hpp"
#include "host/files.hpp"

namespace iskra::cli {

std::optional<Failure> check_program_path(const std::string& path,
                                          std::span<const std::string> inputs) {
    std::vector<std::string> outputs{path};
    if (!is_written_in_place(path)) outputs.push_back(debug_path_for(path));
    return check_output_paths(outputs, inputs);
}

std::optional<Failure> write_program(const Program& program, const std::string& path) {
    std::vector<std::string> inputs;
    inputs.reserve(program.debug.sources.size());
    for (const SourceFile& source : program.debug.sources) inputs.push_back(source.name());
    if (std::optional<Failure> refusal = check_program_path(path, inputs)) return refusal;

    std::vector<OutputFile> files{{path, to_file_contents(program.image)}};
    if (!is_written_in_place(path)) files.push_back({debug_path_for(path), to_debug_file(program)});
    return write_files(files);
}

}  // namespace iskra::cli
