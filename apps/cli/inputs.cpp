#include "cli/inputs.hpp"

#include "cli/files.hpp"
#include "hexwright/api/dispatcher.hpp"
#include "hexwright/dorf/formats/game_file.hpp"

namespace hexwright::cli {

InputGuard::InputGuard(const Json& request, const std::string& output_path) {
  for (const auto& item : request.items()) {
    if (!item.value().contains("name") || !would_replace(output_path, item.value()["name"])) {
      continue;
    }
    request_ = request;
    field_ = item.key();
  }
}

void InputGuard::check(std::string_view content) const {
  if (field_.empty()) return;
  // Whatever reads a game file reads a board file too, but the quests and the stack would be lost.
  const api::Request request(request_);
  if (dorf::is_game_file(request[api::file(field_, "")]) &&
      !dorf::is_game_file({.bytes = content})) {
    throw text::InputError("this game file is an input, and the result is not a game file",
                           {.source = request_[field_]["name"]},
                           "name another file after -o; nothing was changed");
  }
  // The operation itself knows best what it can read. It is stopped as soon as it starts to work.
  Json trial = request_;
  trial[field_]["text"] = content;
  try {
    api::Dispatcher().answer(trial, [](const search::Progress&) { return false; });
  } catch (const text::InputError& error) {
    if (error.place().field != field_) return;
    throw text::InputError("this file is an input, and the result would not read back in its place",
                           {.source = request_[field_]["name"]},
                           "name another file after -o; nothing was changed");
  }
}

}  // namespace hexwright::cli
