#include "desktop/menus/file_menu.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "desktop/menus/menus.hpp"
#include "desktop/menus/restore.hpp"
#include "host/files.hpp"
#include "pictures/pictures.hpp"
#include "workbench/views/machine.hpp"

namespace iskra::desktop {
namespace {

using Extensions = std::vector<std::string>;

// With a `name` to suggest the file is to be written, and replacing one takes a further question.
void choose_file(Desk& desk, const Message& title, Extensions extensions, const std::string& name,
                 const std::function<void(const std::string&)>& use) {
    const auto accept = [&desk, use, is_saving = !name.empty()](const std::string& path) {
        if (!is_saving || !file_exists(path)) {
            use(path);
            return;
        }
        desk.dialogs.open({say("Replace the file?"),
                           Question{say("{file} already exists.", title_of(path)),
                                    {{say("Replace"), [use, path] { use(path); }}, {say("Cancel")}},
                                    /*selected=*/1}});
    };
    desk.dialogs.open(
        {title, FilePrompt{{folder_of(desk.project.path()), std::move(extensions), name}, accept}});
}

void write_document(Desk& desk, int file, const std::string& path, const Sequel& then) {
    if (const std::optional<Failure> failure = desk.project.save(file, path)) {
        desk.dialogs.report(say("Not saved"), *failure);
        return;
    }
    remember(desk.settings, desk.project.absolute_paths());
    desk.notice = say("saved {file}", title_of(path));
    then();
}

void save_as(Desk& desk, int file, const Sequel& then) {
    const Document& document = desk.project.documents()[file];
    choose_file(desk, say("Save as"),
                document.syntax() == Syntax::Ognivo ? Extensions{".py"} : Extensions{".asm", ".s"},
                document.title(), [&desk, file, then](const std::string& path) {
                    write_document(desk, file, path, then);
                });
}

void save(Desk& desk, int file, const Sequel& then) {
    const Document& document = desk.project.documents()[file];
    if (document.kind() == Document::Kind::Draft) {
        save_as(desk, file, then);
        return;
    }
    // Two looks, so that what another editor saved a moment ago is not overwritten unasked.
    desk.project.poll();
    desk.project.poll();
    if (!document.has_conflict()) write_document(desk, file, document.path(), then);
}

void save_all(Desk& desk, const Sequel& then) {
    if (const std::vector<int> files = desk.project.unsaved(); files.empty()) {
        then();
    } else {
        save(desk, files.front(), [&desk, then] { save_all(desk, then); });
    }
}

void ask_about_blank_picture(Desk& desk, const Sequel& export_it) {
    Question question{say("No lamp is lit yet. An edit or another level starts the program again."),
                      {{say("Export it blank"), export_it}, {say("Cancel")}}};
    if (const workbench::RunView run = desk.run(); run.can_go_on && !run.is_running) {
        question.answers.insert(question.answers.begin(), {say("Run it first"), [&desk] {
                                                               perform(desk, Action::RunOrPause);
                                                           }});
    } else {
        question.detail = say("No lamp is lit.");
    }
    desk.dialogs.open({say("The picture would be blank"), question});
}

// It is of the moment when it was asked for, though the program may run on behind the dialog.
void export_picture(Desk& desk, bool is_gif) {
    if (!desk.run().has_program) return;
    const Animation animation = is_gif ? animation_of(desk.session()) : Animation();
    const Screen screen = screen_view(desk.session()).rows;
    const Result<std::string> picture = is_gif ? to_gif(animation) : to_png(screen);
    const auto write = [&desk, picture,
                        is_cut = animation.is_cut_short()](const std::string& path) {
        std::optional<Failure> failure = check_output_paths(std::array{path}, {});
        if (!picture) failure = picture.failure();
        if (!failure) failure = write_files(std::array{OutputFile{path, *picture}});
        if (failure) {
            desk.dialogs.report(say("Not exported"), *failure);
        } else if (is_cut) {
            desk.notice = say_plural("exported {file}, with the first {count} picture",
                                     "exported {file}, with the first {count} pictures",
                                     title_of(path), Grouped{Animation::kMaxPictures});
        } else {
            desk.notice = say("exported {file}", title_of(path));
        }
    };
    const auto ask_where = [&desk, is_gif, write] {
        const std::string extension = is_gif ? ".gif" : ".png";
        choose_file(desk, is_gif ? say("Export the run") : say("Export the screen"), {extension},
                    with_extension(title_of(desk.project.path()), extension), write);
    };
    const auto is_dark = [](const Picture& shown) { return shown.screen == Screen{}; };
    if (is_gif ? std::ranges::all_of(animation.pictures(), is_dark) : is_dark({screen})) {
        ask_about_blank_picture(desk, ask_where);
    } else {
        ask_where();
    }
}

}  // namespace

void perform_file(Desk& desk, Action action) {
    using enum Action;
    const auto link = [&desk](const std::string& path) {
        if (const std::optional<Failure> failure = desk.project.link(path)) {
            desk.dialogs.report(say("Not linked"), *failure);
        }
        remember(desk.settings, desk.project.absolute_paths());
    };
    if (action == ExportPng || action == ExportGif) {
        desk.when_built([&desk, action] { export_picture(desk, action == ExportGif); });
        return;
    }
    if (!is_enabled(desk, desk.run(), action)) return;
    switch (action) {
        case NewOgnivo: open_draft(desk, workbench::new_program(Syntax::Ognivo)); break;
        case NewAssembly: open_draft(desk, workbench::new_program(Syntax::Assembly)); break;
        case Open:
            choose_file(desk, say("Open"), {".py", ".asm", ".s", ".bin"}, "",
                        [&desk](const std::string& path) { open_files(desk, {path}); });
            break;
        case OpenExample: offer_examples(desk); break;
        case RestoreText:
            offer_leftovers(desk, [] {});
            if (desk.dialogs.current() == nullptr) {
                desk.notice = say("no closed window has left unsaved text");
            }
            break;
        case LinkAssembly:
            choose_file(desk, say("Link an assembly file"), {".asm", ".s"}, "", link);
            break;
        case Save: save(desk, desk.project.shown_index(), [] {}); break;
        case SaveAs: save_as(desk, desk.project.shown_index(), [] {}); break;
        default:
            after_saving(desk, [&desk] {
                desk.keeper.forget();
                desk.has_quit = true;
            });
    }
}

void open_files(Desk& desk, const std::vector<std::string>& paths) {
    after_saving(desk, [&desk, paths] {
        if (Result<Project> project = Project::open(paths)) {
            desk.replace_project(std::move(*project));
        } else {
            desk.dialogs.report(say("Not opened"), project.failure());
        }
    });
}

void open_recent(Desk& desk, const ProgramPaths& paths) {
    if (!std::ranges::all_of(paths, file_exists)) std::erase(desk.settings.recent, paths);
    open_files(desk, paths);
}

void open_draft(Desk& desk, const SourceFile& draft) {
    after_saving(desk, [&desk, draft] { desk.replace_project(Project(draft)); });
}

void offer_examples(Desk& desk) {
    desk.dialogs.open({say("Open an example"),
                       example_menu([&desk](const SourceFile& file) { open_draft(desk, file); })});
}

void after_saving(Desk& desk, const Sequel& then) {
    desk.dialogs.close();  // Dropping a file and closing the window both pass an open dialog by.
    if (desk.project.unsaved().empty()) {
        then();
        return;
    }
    desk.dialogs.open(
        {say("Save your changes?"),
         Question{say("There is unsaved text in {files}.", desk.project.unsaved_titles()),
                  {{say("Save"), [&desk, then] { save_all(desk, then); }},
                   {say_in("unsaved changes", "Discard"), then},
                   {say("Cancel")}}}});
}

void ask_about_conflict(Desk& desk) {
    std::vector<Document>& documents = desk.project.documents();
    for (int file = 0; file < length_of(documents); ++file) {
        if (!documents[file].has_conflict()) continue;
        const auto reload = [&desk, file] { desk.project.documents()[file].reload(); };
        const auto keep = [&desk, file] { desk.project.documents()[file].keep_edits(); };
        desk.dialogs.open(
            {say("The file has changed"),
             Question{
                 say("Another program has changed {file}, and you have unsaved text in it here.",
                     documents[file].title()),
                 {{say("Reload"), reload}, {say("Keep my text"), keep}},
                 /*selected=*/1}});
        return;
    }
}

}  // namespace iskra::desktop
