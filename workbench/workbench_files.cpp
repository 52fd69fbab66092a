// The File menu. Every way to lose unsaved text leads through `after_saving` or
// `ask_about_conflict`.
#include <array>
#include <utility>

#include "emulator/pictures.hpp"
#include "host/files.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/workbench.hpp"

namespace iskra::workbench {

void Workbench::execute_file(Command command) {
    using enum Command;
    const auto link = [this](const std::string& path) {
        if (const std::optional<Failure> failure = project_.link(path)) {
            dialogs_.report("Not linked", *failure);
        }
    };
    if (command == ExportPng || command == ExportGif) {
        when_built([this, command] { export_picture(command == ExportPng ? ".png" : ".gif"); });
        return;
    }
    if (!is_enabled(command)) return;
    switch (command) {
        case NewOgnivo: open_draft(new_program(Syntax::Ognivo)); break;
        case NewAssembly: open_draft(new_program(Syntax::Assembly)); break;
        case Open:
            choose_file("Open", {".py", ".asm", ".s", ".bin"}, "",
                        [this](const std::string& path) { open({path}); });
            break;
        case OpenExample:
            dialogs_.open({"Open an example",
                           example_menu([this](const SourceFile& file) { open_draft(file); })});
            break;
        case RestoreText:
            offer(find_leftovers(), [] {});
            if (dialogs_.current() == nullptr) notice_ = "no closed window has left unsaved text";
            break;
        case LinkAssembly: choose_file("Link an assembly file", {".asm", ".s"}, "", link); break;
        case Save: save(project_.shown_index(), [] {}); break;
        case SaveAs: save_as(project_.shown_index(), [] {}); break;
        default:
            after_saving([this] {
                keeper_.forget();
                has_quit_ = true;
            });
    }
}

void Workbench::open(const std::vector<std::string>& paths) {
    after_saving([this, paths] {
        if (Result<Project> project = Project::open(paths)) {
            replace_project(std::move(*project));
        } else {
            dialogs_.report("Not opened", project.failure());
        }
    });
}

void Workbench::open_draft(const SourceFile& draft) {
    after_saving([this, draft] { replace_project(Project(draft)); });
}

void Workbench::after_saving(const Action& action) {
    dialogs_.close();  // Dropping a file and closing the window both pass an open dialog by.
    std::string names;
    for (const int file : project_.unsaved()) {
        names += (names.empty() ? "" : ", ") + project_.documents()[file].title();
    }
    if (names.empty()) {
        action();
        return;
    }
    dialogs_.open({"Save your changes?", Question{"There is unsaved text in " + names + ".",
                                                  {{"Save", [this, action] { save_all(action); }},
                                                   {"Discard", action},
                                                   {"Cancel"}}}});
}

void Workbench::save_all(const Action& then) {
    if (const std::vector<int> files = project_.unsaved(); files.empty()) {
        then();
    } else {
        save(files.front(), [this, then] { save_all(then); });
    }
}

void Workbench::save(int file, const Action& then) {
    const Document& document = project_.documents()[file];
    if (document.kind() == Document::Kind::Draft) {
        save_as(file, then);
        return;
    }
    // Two looks, so that what another editor saved a moment ago is not overwritten unasked.
    project_.poll();
    project_.poll();
    if (!document.has_conflict()) write(file, document.path(), then);
}

void Workbench::save_as(int file, const Action& then) {
    const Document& document = project_.documents()[file];
    using Extensions = std::vector<std::string>;
    choose_file("Save as",
                document.syntax() == Syntax::Ognivo ? Extensions{".py"} : Extensions{".asm", ".s"},
                document.title(),
                [this, file, then](const std::string& path) { write(file, path, then); });
}

void Workbench::write(int file, const std::string& path, const Action& then) {
    if (const std::optional<Failure> failure = project_.save(file, path)) {
        dialogs_.report("Not saved", *failure);
        return;
    }
    notice_ = "saved " + title_of(path);
    then();
}

// With a `name` to suggest the file is to be written, and replacing one takes a further question.
void Workbench::choose_file(const std::string& title, std::vector<std::string> extensions,
                            const std::string& name,
                            const std::function<void(const std::string&)>& use) {
    const auto accept = [this, use, is_saving = !name.empty()](const std::string& path) {
        if (!is_saving || !file_exists(path)) {
            use(path);
            return;
        }
        dialogs_.open(
            {"Replace the file?", Question{title_of(path) + " already exists.",
                                           {{"Replace", [use, path] { use(path); }}, {"Cancel"}},
                                           /*selected=*/1}});
    };
    dialogs_.open(
        {title, FilePrompt{{folder_of(project_.path()), std::move(extensions), name}, accept}});
}

// It is of the moment when it was asked for, though the program may run on behind the dialog.
void Workbench::export_picture(const std::string& extension) {
    if (!has_program()) return;
    const bool is_gif = extension == ".gif";
    const Animation& animation = debugger().animation();
    const Result<std::string> picture =
        is_gif ? to_gif(animation) : to_png(debugger().visible_screen());
    const std::string remark =
        is_gif && animation.is_cut_short()
            ? ", with the first " + with_commas(Animation::kMaxPictures) + " pictures"
            : "";
    const auto write_picture = [this, picture, remark](const std::string& path) {
        std::optional<Failure> failure = check_output_paths(std::array{path}, {});
        if (!picture) failure = picture.failure();
        if (!failure) failure = write_files(std::array{OutputFile{path, *picture}});
        if (failure) {
            dialogs_.report("Not exported", *failure);
        } else {
            notice_ = "exported " + title_of(path) + remark;
        }
    };
    choose_file(is_gif ? "Export the run" : "Export the screen", {extension},
                with_extension(title_of(project_.path()), extension), write_picture);
}

void Workbench::ask_about_conflict() {
    for (int file = 0; file < length_of(project_.documents()); ++file) {
        if (!project_.documents()[file].has_conflict()) continue;
        const auto reload = [this, file] { project_.documents()[file].reload(); };
        const auto keep = [this, file] { project_.documents()[file].keep_edits(); };
        dialogs_.open(
            {"The file has changed",
             Question{"Another program has changed " + project_.documents()[file].title() +
                          ", and you have unsaved text in it here.",
                      {{"Reload", reload}, {"Keep my text", keep}},
                      /*selected=*/1}});
        return;
    }
}

}  // namespace iskra::workbench
