// The file dialog without its looks: a folder, what it holds, and the name being typed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/message.hpp"
#include "desktop/text/text_buffer.hpp"

namespace iskra::desktop {

class FileChooser {
public:
    struct Entry {
        std::string name{};
        bool is_folder = false;
    };

    /// Lists the files with these extensions. To save, give a `name` to suggest: the choice may
    /// then be a new file, and gets the first extension unless it has one of them.
    FileChooser(const std::string& folder, std::vector<std::string> extensions,
                const std::string& name = "");

    [[nodiscard]] bool is_saving() const { return is_saving_; }
    [[nodiscard]] const std::string& folder() const { return folder_; }

    /// `..`, the folders, and then the files, each by name. Hidden ones are left out.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// A file or folder, relative to `folder()` or absolute. `~/` is the home folder.
    [[nodiscard]] TextBuffer& name() { return name_; }
    [[nodiscard]] const Message& problem() const { return problem_; }

    /// -1 for none.
    [[nodiscard]] int selected() const { return selected_; }

    /// Puts an entry's name in `name()`.
    void select(int index);

    /// Acts on `name()`: goes into a folder, sets `problem()`, or returns the file's whole path.
    [[nodiscard]] std::optional<std::string> accept();

private:
    [[nodiscard]] bool has_wanted_extension(const std::string& name) const;
    void enter(const std::string& folder);
    void suggest(const std::string& name);

    std::vector<std::string> extensions_;
    bool is_saving_;
    std::string file_name_;  // To come back to, after a folder's name stood in its place.
    std::string folder_;
    std::vector<Entry> entries_;
    TextBuffer name_;
    int selected_ = -1;
    Message problem_;
};

/// The folder that a file is in, as an absolute path.
[[nodiscard]] std::string folder_of(const std::string& path);

[[nodiscard]] bool file_exists(const std::string& path);

}  // namespace iskra::desktop
