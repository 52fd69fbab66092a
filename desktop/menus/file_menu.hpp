// The File menu. Every way to lose unsaved text leads through `after_saving` or
// `ask_about_conflict`.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "desktop/actions.hpp"
#include "desktop/desk.hpp"

namespace iskra::desktop {

/// What to go on with once the user has answered.
using Sequel = std::function<void()>;

void perform_file(Desk& desk, Action action);

void open_files(Desk& desk, const std::vector<std::string>& paths);

/// One that has gone from the disk leaves the list.
void open_recent(Desk& desk, const ProgramPaths& paths);

void open_draft(Desk& desk, const SourceFile& draft);
void offer_examples(Desk& desk);

/// Asks about unsaved text, if there is any, and goes on unless the user cancels.
void after_saving(Desk& desk, const Sequel& then);

/// If a file with unsaved text has changed on the disk.
void ask_about_conflict(Desk& desk);

}  // namespace iskra::desktop
