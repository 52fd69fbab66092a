// What the window can ask the user, and how the keyboard answers.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/result.hpp"
#include "desktop/files/file_chooser.hpp"
#include "desktop/keyboard.hpp"
#include "desktop/text/reference_browser.hpp"
#include "desktop/text/text_buffer.hpp"
#include "workbench/examples.hpp"

namespace iskra::desktop {

struct Question {
    struct Answer {
        Message label{};
        std::function<void()> act{};  // May be empty.
    };

    Message detail{};               // It is shown as a sentence, so a Failure's message will do.
    std::vector<Answer> answers{};  // The last is the harmless one, which Escape gives.
    int selected = 0;
};

/// One line of text. It stays open for as long as `accept` fails.
struct Prompt {
    using Accept = std::function<std::optional<Failure>(const std::string&)>;

    Message detail{};
    Accept accept{};
    TextBuffer text{};
    Message problem{};
};

struct FilePrompt {
    FileChooser chooser;
    std::function<void(const std::string&)> accept{};
};

struct ExampleMenu {
    std::vector<workbench::ExampleGroup> groups{};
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
        Message names{};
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
    Message title{};
    std::variant<ShortcutList, Question, Prompt, FilePrompt, ExampleMenu, RecoveryOffer,
                 ReferenceBrowser>
        content{};
};

/// At most one dialog is open. It is closed before its action runs, which may open the next.
class Dialogs {
public:
    [[nodiscard]] Dialog* current() { return dialog_ ? &*dialog_ : nullptr; }
    [[nodiscard]] const Dialog* current() const { return dialog_ ? &*dialog_ : nullptr; }

    void open(Dialog dialog);
    void close() { dialog_.reset(); }
    void report(const Message& title, const Failure& failure);

    /// Where typing goes in the open dialog. May be null.
    [[nodiscard]] TextBuffer* field();

    /// These require an open dialog.
    void press(KeyStroke stroke);
    void accept();
    void cancel();

private:
    std::optional<Dialog> dialog_;
};

}  // namespace iskra::desktop
