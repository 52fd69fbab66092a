// Offering the unsaved text of windows that are gone. Only "Discard", confirmed, loses any.
#include <algorithm>
#include <array>
#include <ctime>
#include <utility>

#include <fmt/core.h>

#include "common/text.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/workbench.hpp"

namespace iskra::workbench {
namespace {

std::string local_time_of(std::time_t time) {
    std::array<char, 32> text{};
    const std::tm* local = std::localtime(&time);
    if (local != nullptr) std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local);
    return text.data();
}

std::string about_restoring(const Document& document) {
    if (document.kind() == Document::Kind::Draft) {
        return fmt::format("{} has never been saved.", document.title());
    }
    const std::string path = to_printable(shown_text(document.path()));
    if (document.is_file_gone()) return fmt::format("The file {} is gone.", path);
    if (document.has_conflict()) return fmt::format("The file {} has changed since.", path);
    return fmt::format("The file {} stays as it is until you save.", path);
}

// All of an entry but its answers.
RecoveryOffer::Entry entry_for(const Leftover& leftover) {
    RecoveryOffer::Entry entry{.time = local_time_of(leftover.time)};
    if (!leftover.text) {
        entry.names = "(unreadable)";
        entry.question.detail = as_sentence(leftover.text.failure().message);
        return entry;
    }
    const Project project(*leftover.text);
    for (const int file : project.unsaved()) {
        const Document& document = project.documents()[file];
        const bool is_first = entry.names.empty();
        entry.names += (is_first ? "" : ", ") + document.title();
        entry.question.detail += (is_first ? "" : "\n") + about_restoring(document);
        if (is_first || file == project.shown_index()) {
            entry.preview.emplace(document.path(), document.text().contents());
            entry.preview_row = document.text().cursor().row;
        }
    }
    return entry;
}

bool is_all_in_its_files(const Leftover& leftover) {
    return leftover.text && Project(*leftover.text).unsaved().empty();
}

}  // namespace

void Workbench::keep_unsaved_text() {
    if (!has_quit_) keeper_.keep_now(project_);
}

Workbench::Leftovers Workbench::find_leftovers() const {
    Leftovers found;
    for (Leftover& leftover : take_leftovers(keeper_.folder())) {
        if (is_all_in_its_files(leftover)) {
            static_cast<void>(leftover.locker->remove_text());
        } else {
            found.push_back(std::make_shared<Leftover>(std::move(leftover)));
        }
    }
    return found;
}

// The answers hold the leftovers, so closing the dialog in any way hands them back untouched.
void Workbench::offer(const Leftovers& leftovers, const Action& otherwise, int selected) {
    if (leftovers.empty()) {
        otherwise();
        return;
    }
    RecoveryOffer list{.selected = std::min(selected, length_of(leftovers) - 1)};
    for (int index = 0; index < length_of(leftovers); ++index) {
        const Leftover& leftover = *leftovers[index];
        Question& question = list.entries.emplace_back(entry_for(leftover)).question;
        if (leftover.text) {
            question.answers.push_back({"Restore", [=, this] { restore(leftovers, index); }});
        }
        if (leftover.locker) {
            question.answers.push_back(
                {"Discard…", [=, this] { ask_to_discard(leftovers, index, otherwise); }});
        }
        question.answers.push_back({"Later", otherwise});
        if (!leftover.text) question.selected = length_of(question.answers) - 1;
    }
    dialogs_.open({"Restore unsaved text?", std::move(list)});
}

void Workbench::restore(const Leftovers& leftovers, int index) {
    after_saving([this, leftover = leftovers[index], has_more = leftovers.size() > 1] {
        replace_project(Project(*leftover->text));
        keeper_.adopt(std::move(leftover->locker));
        notice_ = has_more ? "restored; more unsaved text waits in the File menu"
                           : "restored; Ctrl+S saves it";
    });
}

void Workbench::ask_to_discard(const Leftovers& leftovers, int index, const Action& otherwise) {
    const auto discard = [=, this] {
        if (const std::optional<Failure> failure = leftovers[index]->locker->remove_text()) {
            dialogs_.report("Not discarded", *failure);
            return;
        }
        Leftovers rest = leftovers;
        rest.erase(rest.begin() + index);
        offer(rest, otherwise, index);
    };
    const auto go_back = [=, this] { offer(leftovers, otherwise, index); };
    dialogs_.open({"Discard the text?", Question{"It cannot be restored afterwards.",
                                                 {{"Discard", discard}, {"Cancel", go_back}},
                                                 /*selected=*/1}});
}

}  // namespace iskra::workbench
