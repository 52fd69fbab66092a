// What the workbench can ask the user, and how the keyboard answers.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/result.hpp"
#include "workbench/files/examples.hpp"
#include "workbench/files/file_chooser.hpp"
#include "workbench/keyboard.hpp"
#include "workbench/text/text_buffer.hpp"

namespace iskra::workbench {

struct Question {
    struct Answer {
        std::string label{};
        std::function<void()> act{};  // May be empty.
    };

    std::string detail{};
    std::vector<Answer> answers{};  // The last is the harmless one, which Escape gives.
    int selected = 0;
};

/// One line of text. It stays open for as long as `accept` fails.
struct Prompt {
    std::string detail{};
    std::function<std::optional<Failure>(const std::string&)> accept{};
    TextBuffer text{};
    std::string problem{};
};

struct FilePrompt {
    FileChooser chooser;
    std::function<void(const std::string&)> accept{};
};

struct ExampleMenu {
    std::vector<ExampleGroup> groups{};
    std::function<void(const SourceFile&)> accept{};
    int group = 0;
    int program = 0;

    [[nodiscard]] const SourceFile& selected() const { return groups[group].programs[program]; }
};

/// With Sierpinski's triangle selected.
[[nodiscard]] ExampleMenu example_menu(std::function<void(const SourceFile&)> accept);

/// The unsaved text of windows that are gone. The question shown is the selected entry's.
struct RecoveryOffer {
    struct Entry {
        std::string names{};
        std::string time{};
        std::optional<SourceFile> preview{};
        int preview_row = 0;  // Where the user was typing.
        Question question{};
    };

    std::vector<Entry> entries{};
    int selected = 0;
};

struct ShortcutList {};

struct Dialog {
    std::string title{};
    std::variant<ShortcutList, Question, Prompt, FilePrompt, ExampleMenu, RecoveryOffer> content{};
};

/// At most one dialog is open. It is closed before its action runs, which may open the next.
class Dialogs {
public:
    [[nodiscard]] Dialog* current() { return dialog_ ? &*dialog_ : nullptr; }
    [[nodiscard]] const Dialog* current() const { return dialog_ ? &*dialog_ : nullptr; }

    void open(Dialog dialog);
    void close() { dialog_.reset(); }
    void report(const std::string& title, const Failure& failure);

    /// Where typing goes in the open dialog. May be null.
    [[nodiscard]] TextBuffer* field();

    /// These require an open dialog.
    void press(KeyStroke stroke);
    void accept();
    void cancel();

private:
    std::optional<Dialog> dialog_;
};

/// A message of the libraries as a sentence: with a capital and a full stop.
[[nodiscard]] std::string as_sentence(const std::string& message);

}  // namespace iskra::workbench
