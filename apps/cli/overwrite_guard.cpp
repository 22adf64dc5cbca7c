#include "cli/overwrite_guard.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "hexwright/api/dispatcher.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"

namespace hexwright::cli {
namespace {

bool holds_draft(std::string_view content) {
  try {
    return ti4::is_draft({content});
  } catch (const text::InputError&) {
    return false;  // It is not text, or it is too long for a draft.
  }
}

/// map.txt gives map-stopped.txt, or map-stopped-2.txt if that is taken.
std::string name_for_stopped_work(const std::string& path) {
  for (int number = 1;; ++number) {
    std::string name =
        with_suffix(path, number == 1 ? "-stopped" : fmt::format("-stopped-{}", number));
    if (!has_content(name)) return name;
  }
}

}  // namespace

OverwriteGuard::OverwriteGuard(const Json& request, std::string path) : path_(std::move(path)) {
  for (const auto& item : request.items()) {
    if (!item.value().contains("name") || !would_replace(path_, item.value()["name"])) continue;
    request_ = request;
    input_field_ = item.key();
  }
}

void OverwriteGuard::write(std::string_view content) const {
  const FolderLock lock(path_);
  if (!has_content(path_)) return write_file(path_, content);
  if (interrupted()) {
    const std::string beside = name_for_stopped_work(path_);
    write_file(beside, content);
    return warn(fmt::format("{} is unchanged; what was done so far is in {}", path_, beside));
  }
  const std::string old_content = read_file(path_);
  if (!input_field_.empty()) {
    if (request_[input_field_]["text"] != old_content) {
      throw text::InputError("another command changed this file while this one ran",
                             {.source = path_}, "run it again; nothing was changed");
    }
    check_reads_back(content);
  }
  check_kind(old_content, content);
  write_file(path_, content);
}

/// Their readers take a board or a map too, but the quests or the picks would be lost.
void OverwriteGuard::check_kind(std::string_view old_content, std::string_view content) const {
  if (dorf::is_game_file({old_content}) && !dorf::is_game_file({content})) {
    throw refusal("this is a game file, and the result is not a game file");
  }
  if (holds_draft(old_content) && !holds_draft(content)) {
    throw refusal("this file is a draft, and the result is not");
  }
}

/// The operation itself knows best what it can read. It is stopped as soon as it starts to work.
void OverwriteGuard::check_reads_back(std::string_view content) const {
  Json trial = request_;
  trial[input_field_]["text"] = content;
  try {
    api::Dispatcher().answer(trial, [](const search::Progress&) { return false; });
  } catch (const text::InputError& error) {
    if (error.place().field != input_field_) return;
    throw refusal("this file is an input, and the result would not read back in its place");
  }
}

text::InputError OverwriteGuard::refusal(std::string cause) const {
  return text::InputError(std::move(cause), {.source = path_},
                          "name another file after -o; nothing was changed");
}

}  // namespace hexwright::cli
