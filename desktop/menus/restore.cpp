#include "desktop/menus/restore.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <utility>

#include "common/text.hpp"

namespace iskra::desktop {
namespace {

using Leftovers = std::vector<std::shared_ptr<Leftover>>;

std::string local_time_of(std::time_t time) {
    std::array<char, 32> text{};
    const std::tm* local = std::localtime(&time);
    if (local != nullptr) std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local);
    return text.data();
}

Message about_restoring(const Document& document) {
    if (document.kind() == Document::Kind::Draft) {
        return say("{file} has never been saved.", document.title());
    }
    const std::string path = to_printable(shown_text(document.path()));
    if (document.is_file_gone()) return say("The file {path} is gone.", path);
    if (document.has_conflict()) return say("The file {path} has changed since.", path);
    return say("The file {path} stays as it is until you save.", path);
}

// All of an entry but its answers.
RecoveryOffer::Entry entry_for(const Leftover& leftover) {
    RecoveryOffer::Entry entry{.time = local_time_of(leftover.time)};
    if (!leftover.text) {
        entry.names = say("(unreadable)");
        entry.question.detail = leftover.text.failure().message;
        return entry;
    }
    const Project project(*leftover.text);
    std::vector<Message> details;
    for (const int file : project.unsaved()) {
        const Document& document = project.documents()[file];
        details.push_back(about_restoring(document));
        if (!entry.preview || file == project.shown_index()) {
            entry.preview.emplace(document.path(), document.text().contents());
            entry.preview_row = document.text().cursor().row;
        }
    }
    entry.names = verbatim(project.unsaved_titles());
    entry.question.detail = lines_of(details);
    return entry;
}

void restore(Desk& desk, const Leftovers& leftovers, int index) {
    after_saving(desk, [&desk, leftover = leftovers[index], has_more = leftovers.size() > 1] {
        desk.replace_project(Project(*leftover->text));
        desk.keeper.adopt(std::move(leftover->locker));
        desk.notice = has_more ? say("restored; more unsaved text waits in the File menu")
                               : say("restored; Ctrl+S saves it");
    });
}

void offer(Desk& desk, const Leftovers& leftovers, const Sequel& otherwise, int selected);

void ask_to_discard(Desk& desk, const Leftovers& leftovers, int index, const Sequel& otherwise) {
    const auto discard = [=, &desk] {
        if (const std::optional<Failure> failure = leftovers[index]->locker->remove_text()) {
            desk.dialogs.report(say("Not discarded"), *failure);
            return;
        }
        Leftovers rest = leftovers;
        rest.erase(rest.begin() + index);
        offer(desk, rest, otherwise, index);
    };
    const auto go_back = [=, &desk] { offer(desk, leftovers, otherwise, index); };
    desk.dialogs.open(
        {say("Discard the text?"), Question{say("It cannot be restored afterwards."),
                                            {{say("Discard"), discard}, {say("Cancel"), go_back}},
                                            /*selected=*/1}});
}

// The answers hold the leftovers, so closing the dialog in any way hands them back untouched.
void offer(Desk& desk, const Leftovers& leftovers, const Sequel& otherwise, int selected) {
    if (leftovers.empty()) {
        otherwise();
        return;
    }
    RecoveryOffer list{.selected = std::min(selected, length_of(leftovers) - 1)};
    for (int index = 0; index < length_of(leftovers); ++index) {
        const Leftover& leftover = *leftovers[index];
        Question& question = list.entries.emplace_back(entry_for(leftover)).question;
        if (leftover.text) {
            question.answers.push_back(
                {say("Restore"), [=, &desk] { restore(desk, leftovers, index); }});
        }
        if (leftover.locker) {
            question.answers.push_back({say("Discard…"), [=, &desk] {
                                            ask_to_discard(desk, leftovers, index, otherwise);
                                        }});
        }
        question.answers.push_back({say("Later"), otherwise});
        if (!leftover.text) question.selected = length_of(question.answers) - 1;
    }
    desk.dialogs.open({say("Restore unsaved text?"), std::move(list)});
}

}  // namespace

void offer_leftovers(Desk& desk, const Sequel& otherwise) {
    Leftovers found;
    for (Leftover& leftover : take_leftovers(desk.keeper.folder())) {
        const bool is_all_in_its_files = leftover.text && Project(*leftover.text).unsaved().empty();
        if (is_all_in_its_files) {
            static_cast<void>(leftover.locker->remove_text());
        } else {
            found.push_back(std::make_shared<Leftover>(std::move(leftover)));
        }
    }
    offer(desk, found, otherwise, 0);
}

}  // namespace iskra::desktop
