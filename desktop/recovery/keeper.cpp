#include "desktop/recovery/keeper.hpp"

#include <cassert>

namespace iskra::desktop {
namespace {

// Half of the two seconds that the manual promises. The rest is for a busy machine.
constexpr std::chrono::seconds kKeepInterval{1};

}  // namespace

bool Keeper::tick(const Project& project, Clock::time_point now) {
    if (now < next_look_ && !project.unsaved().empty()) return false;
    next_look_ = now + kKeepInterval;
    const bool had_failed = failure_.has_value();
    keep_now(project);
    return failure_.has_value() != had_failed;
}

void Keeper::keep_now(const Project& project) {
    if (project.unsaved().empty()) {
        forget();
        return;
    }
    if (locker_ && !locker_->has_text()) forget();  // Someone has cleaned the folder out.
    KeptText kept = project.to_keep();
    failure_ = kept.documents == written_ ? std::nullopt : write(kept);
    if (!failure_) written_ = std::move(kept.documents);
}

std::optional<Failure> Keeper::write(const KeptText& kept) {
    if (!locker_) {
        Result<std::unique_ptr<Locker>> created = Locker::create(folder_);
        if (!created) return created.failure();
        locker_ = std::move(*created);
        assert(locker_ && "no other window tries a locker that has no text");
    }
    std::optional<Failure> failure = locker_->write(kept);
    if (!locker_->has_text()) locker_.reset();
    return failure;
}

void Keeper::forget() {
    // A copy that cannot be removed is offered at the next start, which does no harm.
    if (locker_) static_cast<void>(locker_->remove_text());
    locker_.reset();
    written_.clear();
}

void Keeper::adopt(std::unique_ptr<Locker> locker) {
    forget();
    locker_ = std::move(locker);
}

}  // namespace iskra::desktop
