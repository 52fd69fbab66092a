#include "wasm/project.hpp"

#include <set>
#include <string>
#include <vector>

#include "assembler/statement.hpp"
#include "common/debug_file.hpp"
#include "common/paths.hpp"
#include "driver/load.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::wasm {
namespace {

std::set<std::string> included_by(const Sources& files) {
    using namespace assembler;
    std::set<std::string> included;
    for (const SourceFile& file : files) {
        if (syntax_of(file.name()) != Syntax::Assembly) continue;
        for (int number = 1; number <= file.line_count(); ++number) {
            const Line line = lex(file.line(number), {});
            const Statement statement = split_statement(line.tokens, UseId::None);
            if (statement.directive != Directive::Include || statement.operands.empty()) continue;
            if (const Token& name = statement.operands[0]; name.kind == Token::Kind::String) {
                included.insert(normalised(beside(file.name(), contents_of(name))));
            }
        }
    }
    return included;
}

}  // namespace

MemoryFiles files_of(const Project& project) {
    MemoryFiles memory;
    for (const SourceFile& file : project.files) memory.put(file.name(), file.text());
    if (project.image_name.empty()) return memory;
    if (!project.debug_file.empty())
        memory.put(debug_path_for(project.image_name), project.debug_file);
    memory.put(project.image_name, {project.image.begin(), project.image.end()});
    return memory;
}

Result<Sources> sources_among(const Sources& files) {
    const auto included = files.size() > 1 ? included_by(files) : std::set<std::string>();
    std::vector<std::string> paths;
    for (const SourceFile& file : files) {
        if (driver::is_source_path(file.name()) && !included.contains(normalised(file.name()))) {
            paths.push_back(file.name());
        }
    }
    // The driver or the assembler then says what is wrong with it.
    if (paths.empty() && !files.empty()) paths.push_back(files.front().name());
    return driver::read_sources(files_of({.files = files}), paths);
}

std::optional<Failure> check_for_strays(const Sources& files) {
    const std::set<std::string> included = included_by(files);
    for (const SourceFile& file : files) {
        const std::string& path = file.name();
        if (driver::is_source_path(path) || extension_of(path) == ".inc" ||
            included.contains(normalised(path)))
            continue;
        return Failure{say("'{path}' is not a source: its name must end in .py, .asm or .s", path)};
    }
    return std::nullopt;
}

}  // namespace iskra::wasm
